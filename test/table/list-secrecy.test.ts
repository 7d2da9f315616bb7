import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { buttonsOf, menusOf } from "../../src/practice/loopback/index.ts";
import { type Player, startTestServer, type TestServer } from "../support/discord.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { seeds } from "../support/random-play.ts";

/** Presses at random from a message, and gives all that is shown on the way. */
async function wander(player: Player, from, chance, presses: number) {
  const shown = [];
  for (let message = from, left = presses; message && left > 0; message = player.screen, left--) {
    shown.push(message);
    // What destroys would leave nothing to keep secret.
    const controls = [
      ...buttonsOf(message).filter(({ style }) => style !== 4),
      ...menusOf(message),
    ];
    if (controls.length === 0) break;
    const control = chance.pick(controls);
    await player.does(
      control.options
        ? player.person.choose(message, [chance.pick(control.options).value], control)
        : player.person.press(message, control),
    );
    shown.push(player.last.messages(), player.last.form);
  }
  return shown;
}

/** A game that begins in the open, and then goes on where only its table can see. */
async function hiddenGame(server: TestServer, game: string, fate: string) {
  const { discord, guild } = server;
  const [host, player, leaver, kicked, invited, offered] = server.players;
  const open = discord.addChannel(guild, "open");
  const holder = discord.addChannel(guild, "Zholderz");
  const hidden =
    fate === "thread" ? discord.addThread(holder, "Zplacez") : discord.addChannel(guild, "Zplacez");
  const role = discord.addRole(host, player);
  for (const channel of fate === "thread" ? [holder] : [holder, hidden])
    discord.makePrivate(channel, [role]);
  server.channel = open;
  await host.command("game start", { game });
  for (const each of [leaver, kicked]) await each.command("join", { character: "random" });
  await leaver.command("leave");
  await host.command("game kick", { player: kicked });
  await host.command("game invite", { player: invited });
  const { board } = server;
  await (await host.command("game move", { table: game.slice(0, 4) }, hidden)).press(
    "Move it here",
  );
  expect(server.boardIn(hidden)).toBeDefined();

  server.channel = hidden;
  await (await (await host.command("game settings")).press("Pitch, time and seats")).press(
    "Write the pitch",
  );
  await host.fill({ pitch: "Zpitchz" });
  await player.command("join", { character: "random", name: "Zkittyz" });
  await player.command("say", { text: "Zlinez" });
  await host.command("game host", { player: offered });
  if (fate === "finished") await host.command("game end", { now: true });
  if (fate === "deleted") await (await host.command("game delete")).press("Delete it");
  if (fate === "idle") await server.wait(15 * 24);
  if (fate === "no channel") discord.deleteChannel(hidden);
  await discord.quiet();
  return { open, board, secrets: new RegExp(`Z[a-z]+z|${hidden.id}|${holder.id}`, "g") };
}

const FATES = ["running", "thread", "finished", "deleted", "idle", "no channel"];
const GAME_IDS = ["magical-kitties", "laser-kittens", "gray-city"];

test.each(
  cases(
    seeds(1, "lists").flatMap((seed) =>
      FATES.map((fate, at) => ({ seed, fate, game: GAME_IDS[at % 3] })),
    ),
  ),
)(
  "no list, suggestion or old button shows an outsider the channel or story of a hidden game ($fate, $seed)",
  async ({ seed, fate, game }) => {
    const server = await startTestServer({ people: 7 });
    // A mention of someone who can't see the channel, and a press on a board that is gone.
    server.expectsHazards = true;
    const chance = chanceAt(`${seed} ${fate}`, 0);
    const { open, board, secrets } = await hiddenGame(server, game, fate);
    const [host, player, ...outsiders] = server.players;
    const manager = server.addPlayer("Korat", { moderator: true });
    const [table] = server.bot.store.tables
      .allKeys()
      .map((key) => server.bot.store.tables.evenIfDeleted(key).id);

    async function seenBy(person: Player) {
      const seen = [server.discord.messages(open).filter(({ onlyFor }) => !onlyFor), person.dms];
      const from = async (asked) =>
        seen.push(...(await wander(person, (await asked).screen, chance, runLength(6, 3))));
      for (const where of [open, person.person.dm]) {
        await from(person.command("tables", {}, where));
        for (const command of ["game export", "game sequel", "game move"]) {
          for (const typed of ["", "Z"])
            seen.push(
              (await person.person.autocomplete(where, command, "table", { table: typed })).choices,
            );
          if (person !== player)
            seen.push((await person.command(command, { table }, where)).last.messages());
        }
      }
      await from(person.command("game status", {}, open));
      for (const message of [board, server.boardIn(open)])
        seen.push(...(await wander(person, message, chance, 3)));
      if (person === manager)
        for (const list of ["Moderation log", "People kept out", "All tables"])
          await from((await person.command("server", {}, open)).press(list));
      return JSON.stringify(seen).match(secrets) ?? [];
    }

    // The same look finds them for someone at the table.
    expect(await seenBy(player)).not.toEqual([]);
    for (const outsider of [...outsiders, manager])
      expect(await seenBy(outsider), outsider.name).toEqual([]);
    expect((await host.command("tables", {}, open)).reads).toContain("**1.**");
  },
);
