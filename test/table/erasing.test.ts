import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { HOUSE } from "../../src/games/laser-kittens/content.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { pendingItems } from "../../src/table/core/storage/outbox.ts";
import { verify } from "../../src/table/history/verify.ts";
import { openGame, type TestServer } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import { playRandomly } from "../support/random-play.ts";
import { eraseAtOnce, StoredMatch } from "./stored-match.ts";

const DAY = 24 * 60 * 60 * 1000;

async function daysLater(server: TestServer, days: number) {
  server.now += days * DAY;
  server.bot.runDueTasks();
  await server.bot.idle();
  return server.bot.store.tables.latestIn(server.channel.id) ? "kept" : "erased";
}

test("/game delete asks first, and a week later leaves nothing of the game on the disk", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await calico.command("captain", { premise: "A purple zeppelin" });
  const board = structuredClone(server.board);
  expect((await calico.command("game delete")).reads).toContain("Only the host");
  await tabby.command("game delete");
  expect(onDisk(server, "zeppelin")).toBe(true);

  await tabby.press("Delete it");
  expect(server.said).toContain("Tabby deleted a game");
  await server.wait(7 * 24 - 1);
  expect(onDisk(server, "zeppelin")).toBe(true);
  await server.wait(1);
  expect(["zeppelin", calico.id].map((text) => onDisk(server, text))).toEqual([false, false]);
  expect((await calico.press("More", board)).reads).toContain("deleted");
});

test("/preferences erases a person's id, name and words, and the others play on", async () => {
  const server = await openGame("laser-kittens", { people: 4 });
  const [tabby, calico, manx, siamese] = server.players;
  await (await tabby.command("captain", { premise: "A purple zeppelin" })).press(/\(/);
  for (const player of [calico, manx, siamese]) await player.press("Pass");
  await (await tabby.command("preferences")).press("Turn reminders off");

  await (await tabby.press("Erase my data")).press("Erase it all");
  await server.restart();
  expect(
    ["zeppelin", "Tabby", tabby.id, tabby.person.dm.id].filter((text) => onDisk(server, text)),
  ).toEqual([]);
  await calico.press("Be the host");
  expect(server.state).toMatchObject({ host: "p2", phase: { captain: "p2", premise: "[erased]" } });
  await manx.command("scene join");
  expect(wordsOf(server.board)).toContain("Here: ");
});

test.each(cases(EVERY_GAME, "gray-city"))(
  "a random game of $title still plays, exports and replays after two erasures",
  (game) => {
    const options = { seed: "erase", people: 5, actions: 120, avoid: ["last-call"] };
    const table = playRandomly(game, options, new StoredMatch(game, "erase"));
    for (const person of ["102", "101"]) eraseAtOnce(table.services, person);
    table.reload();
    playRandomly(game, { ...options, actions: 30 }, table).attempt(table.state.host, {
      type: "end-now",
    });
    expect(table.journal).not.toMatch(/Cat 2|undefined/);
    expect(verify(table.record, EVERY_GAME)).toMatchObject({ ok: true, notReplayed: undefined });
  },
);

function begun() {
  const table = new StoredMatch(laserKittens, "terms");
  for (const player of ["p1", "p2", "p3", "p4"])
    table.act(player, { type: "join", kitten: "random" });
  return table.act("p1", { type: "begin" });
}

const describing = (description) => ({ type: "describe", description });

test("words that equal a term of the game, or what another wrote first, leave the game and the other player alone", () => {
  const table = begun().table("p1", { type: "house-rule", rule: "owners-look", value: "on" });
  table.act("p3", describing("Ginger"));
  for (const word of ["Ginger", "on", "choice", "Physics"]) table.act("p2", describing(word));
  table
    .act("p1", { type: "appoint", player: "p3" })
    .act("p4", { type: "enter" })
    .act("p4", { type: "fire" });
  eraseAtOnce(table.services, "102");

  const { state } = table.stored.match;
  expect(state.houseRules).toEqual({ "owners-look": "on" });
  expect(state.kittens.map(({ description }) => description)).toEqual(["", "Ginger", ""]);
  expect(table.journal).toContain("fires their laser");
  expect(table.journal).not.toMatch(/choice|Physics/);
});

test("the house keeps its own lines, and loses an erased host's even where a later host kept them", () => {
  const [situations, npcs] = [
    [...HOUSE.situations.map(String), "A purple zeppelin"],
    [...HOUSE.npcs.map(String)],
  ];
  const table = begun().act("p1", { type: "house", situations, npcs });
  table.handOver("p2").act("p2", { type: "house", situations, npcs });
  eraseAtOnce(table.services, "101");
  expect(table.stored.match.state.house).toEqual({
    situations: [...HOUSE.situations.map(String), "[erased]"],
    npcs,
  });
  expect(table.journal).not.toContain("zeppelin");
});

test("news that is still unsent loses the erased words", () => {
  const table = begun().act("p2", describing("A *purple* zeppelin"));
  eraseAtOnce(table.services, "102");
  const pending = JSON.stringify(pendingItems(table.services, table.key));
  expect(pending).toContain("[erased]");
  expect(pending).not.toContain("zeppelin");
});

test("a game that can't be replayed loses the words too, keeps its terms, and has its draws checked", () => {
  const table = begun().act("p2", describing("A purple zeppelin")).act("p2", describing("choice"));
  table
    .act("p1", { type: "appoint", player: "p3" })
    .act("p4", { type: "enter" })
    .act("p4", { type: "fire" });
  table.table("p1", { type: "end-now" });
  table.services.store.db.$client.exec(`UPDATE log SET rules = ${RULES_VERSION + 1}`);
  eraseAtOnce(table.services, "102");
  expect(JSON.stringify(table.documents())).not.toContain("zeppelin");
  expect(table.journal).not.toContain("choice");
  expect(table.journal).toContain("fires their laser");
  expect(verify(table.record, EVERY_GAME)).toMatchObject({
    ok: true,
    notReplayed: expect.stringContaining("erased"),
  });
});

test("a server's games are erased 30 days after the bot is removed, restarts or no", async () => {
  const server = await openGame("laser-kittens");
  server.discord.setPresence(server.guild, "removed");
  await server.discord.until(() => server.bot.store.guilds.isRemoved(server.guild.id));
  expect(await daysLater(server, 29)).toBe("kept");
  await server.restart();
  expect(await daysLater(server, 1)).toBe("erased");
});

test("a removal while the bot is offline is noticed at the next start", async () => {
  const server = await openGame("laser-kittens");
  await server.bot.stop();
  server.discord.setPresence(server.guild, "removed");
  await server.start();
  expect(await daysLater(server, 30)).toBe("erased");
});

test("an outage is not a removal, and nor is a removal that is taken back", async () => {
  const server = await openGame("laser-kittens");
  const { discord, guild } = server;
  discord.setPresence(guild, "unavailable");
  await discord.until(() => server.bot.client.guilds.cache.get(guild.id).available === false);
  await server.restart();
  expect(await daysLater(server, 60)).toBe("kept");

  discord.setPresence(guild, "removed");
  await discord.until(() => server.bot.store.guilds.isRemoved(guild.id));
  discord.setPresence(guild, "present");
  await discord.until(() => !server.bot.store.guilds.isRemoved(guild.id));
  expect(await daysLater(server, 60)).toBe("kept");
});

test.each([
  [
    "its author's data",
    1,
    async (by) =>
      (await (await by.command("preferences")).press("Erase my data")).press("Erase it all"),
  ],
  ["the game", 0, async (by) => (await by.command("game delete")).press("Delete it")],
])("erasing %s takes away a private panel that shows the words", async (_, who, erase) => {
  const server = await openGame("laser-kittens");
  const [, calico, manx] = server.players;
  await (await calico.command("sheet")).press("Describe my kitten");
  await calico.fill({ description: "A purple zeppelin" });
  expect((await manx.command("sheet", { player: calico })).reads).toContain("zeppelin");
  await erase(server.players[who]);
  expect(manx.screen).toBeUndefined();
});
