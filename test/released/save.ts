/** Saves games as this version stores them: `npx tsx test/released/save.ts`. Run it once for a release. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startBot } from "../../src/bot.ts";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { createLog } from "../../src/log.ts";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { VERSION } from "../../src/program/version.ts";
import { shipped } from "../../src/root.ts";
import { TestServer } from "../support/discord.ts";
import { followGreen } from "../support/green.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

/** A bid is sealed, dice wait to be assigned, a reroll is on offer. */
const MID_QUESTION = {
  "laser-kittens": ({ phase }) => phase.conflict?.bidders.some(({ bid }) => bid),
  "gray-city": ({ cats }) => cats.some(({ roll }) => roll),
  "magical-kitties": ({ kitties, foes }) =>
    foes.length > 0 && kitties.some(({ check }) => check?.awaits === "reroll"),
};

const folder = shipped("test", "fixtures", VERSION);
// A release's files are never written again.
mkdirSync(folder);
const discord = await startLoopback({ keep: { messages: 2 } });
const { token, apiUrl } = discord;
const bot = await startBot({
  token,
  apiUrl,
  databasePath: ":memory:",
  actionsPerSecond: 10_000,
  doubleTapMs: 0,
  log: createLog("warn"),
});
const server = Object.assign(new TestServer(), {
  discord,
  bot,
  guild: discord.addGuild(),
  players: [],
});
const [host, guest] = ["Tabby", "Calico", "Manx", "Siamese"].map((name) => server.addPlayer(name));

for (const {
  id,
  seats: { hostPlays },
} of GAMES) {
  server.channel = discord.addChannel(server.guild, id);
  for (const isLast of [false, true]) {
    const [{ value: pack }] = (
      await host.person.autocomplete(server.channel, "game start", "pack", { game: id })
    ).choices;

    await (await host.command("game start", { game: id, pack, pitch: "A quiet evening" })).press(
      "Load it",
    );
    for (const player of server.players.slice(hostPlays ? 0 : 1))
      await player.command("join", { character: "random" });
    await host.command("game begin");
    if (id === "magical-kitties")
      await host.command("foe add", { name: "The Vacuum", cute: 5, cunning: 4, fierce: 4 });
    await (await (await host.command("prep")).press("Counters")).press("New public counter");
    await (await host.fill({ name: "The clock", size: ["6"] })).press("Add one");
    if (id === "gray-city")
      await (await (await host.command("prep")).choose("Homebrew sheet")).fill({ name: "Sweep" });
    await host.command("pack export");
    const [saved] = host.last.messages().flatMap(({ attachments }) => attachments);
    writeFileSync(join(folder, saved.filename), discord.uploads.get(saved.id));
    // One of each thing that is kept beside the game's own state.
    await guest.command("leave");
    await (await guest.command("join")).press(/ again$/);
    await guest.command("say", { text: `Is anyone there, <@${host.id}>?` });
    await host.command("whisper", { player: guest, text: "Look behind the stove." });
    await (await host.command("game settings")).choose("I approve each player");
    if (!isLast) {
      // So the record holds stock text in two languages.
      await (await (await host.command("game settings")).press("Language")).choose("Deutsch");
      await (await guest.command("leave")).command("join", { character: "random" });
    }
    await playAsNewcomers(
      server,
      chanceAt(id, Number(isLast)),
      () => server.position > 15 && MID_QUESTION[id](server.state),
    );
    if (isLast) continue;
    await (await host.command("game end", { now: true })).command("game export");
    const files = host.last.messages().flatMap(({ attachments }) => attachments);
    const record = files.find(({ filename }) => filename.endsWith(".json"));
    writeFileSync(join(folder, record.filename), discord.uploads.get(record.id));
  }
}
// A guided game with a stand-in and a lent seat: one finished, and one under way.
const [keeper, lender] = server.players.slice(2);
server.channel = discord.addChannel(server.guild, "guided");
for (const isLast of [false, true]) {
  await keeper.command("game start", { game: "gray-city", guided: true, pack: "the-last-tram" });
  await keeper.press("Load it");
  await keeper.command("join", { character: "random" });
  await keeper.command("game begin", { "stand-ins": true });
  await keeper.command("game invite", { player: lender });
  await lender.command("join", { character: "random" });
  await (await lender.command("preferences")).press("Let a stand-in play for me");
  await (await (await keeper.press("My next step", server.board)).press("Ask the oracle")).press(
    "Ask a question",
  );
  await keeper.fill({ question: "Is the tram late?" });
  const chance = chanceAt("guided", 0);
  while (isLast ? server.state.scenes < 2 : server.state.stage !== "over")
    await followGreen(server, keeper, chance);
  if (isLast) continue;
  await keeper.command("game export");
  const record = keeper.last
    .messages()
    .flatMap(({ attachments }) => attachments)
    .find(({ filename }) => filename.endsWith(".json"));
  writeFileSync(join(folder, "guided-record.json"), discord.uploads.get(record.id));
}
bot.store.db.$client.prepare("VACUUM INTO ?").run(join(folder, "clowder.db"));
writeFileSync(join(folder, "discord.json"), JSON.stringify(discord.snapshot()));
await bot.stop();
await discord.close();
rmSync(server.directory, { recursive: true });
