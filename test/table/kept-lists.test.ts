/** Kept characters are saved apart from the state, and lose nothing by it. */

import { expect, test } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { UNDO_DEPTH } from "../../src/table/core/reducer/corrections.ts";
import { commit, prepare } from "../../src/table/core/storage/commit.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { labelsOf, openGame, startTestServer } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { newServices } from "./stored-match.ts";

const client = (server) => server.bot.store.db.$client;
const lists = (server) => client(server).prepare("SELECT position, kept FROM kept_lists").all();
const keptNames = ({ kept }) => kept.map(({ character }) => character.name);

/** A lobby in which Zeppelin and Submarine have left play. */
async function twoKept() {
  const server = await startTestServer();
  const [host, calico, manx] = server.players;
  await host.command("game start", { game: "laser-kittens" });
  await calico.command("join", { character: "random", name: "Zeppelin" });
  await manx.command("join", { character: "random", name: "Submarine" });
  for (const player of [calico, manx]) await player.command("leave");
  return server;
}

test("an action that leaves them alone saves none of them, even after a restart", async () => {
  const server = await twoKept();
  const before = lists(server);
  await server.restart();
  await server.players[0].command("join", { character: "random" });

  const { key, state } = server.bot.store.tables.latestIn(server.channel.id);
  expect(state + server.bot.store.log.lastSnapshot(key).state).not.toMatch(/Zeppelin|Submarine/);
  expect(lists(server)).toEqual(before);
  expect(keptNames(server.state)).toEqual(["Zeppelin", "Submarine"]);
});

test("undo finds the list of its day, and lists that nothing needs are let go", async () => {
  const server = await twoKept();
  const [host, calico] = server.players;
  for (let round = 0; round < UNDO_DEPTH + 5; round++)
    await (await calico.command("join", { character: "Zeppelin" })).command("leave");
  // One for each snapshot, the state's own and the one before it.
  expect(lists(server).length).toBeLessThanOrEqual(UNDO_DEPTH + 2);

  await calico.command("join", { character: "Zeppelin" });
  expect(keptNames(server.state)).toEqual(["Submarine"]);
  await server.restart();
  await (await host.command("undo")).press("Take it back");
  expect(keptNames(server.state)).toEqual(["Submarine", "Zeppelin"]);
});

test.each([
  ["sound", "SELECT 1"],
  ["without its lists", "DELETE FROM kept_lists"],
  ["damaged", "UPDATE tables SET state = substr(state, 1, 50)"],
])(
  "erasing from a game that is %s takes one kept character, and leaves the other",
  async (_, sql) => {
    const server = await twoKept();
    client(server).exec(sql);
    await server.restart();
    await server.players[1].erasesData();
    expect([onDisk(server, "Zeppelin"), keptNames(server.state)]).toEqual([false, ["Submarine"]]);
  },
);

test("erasing reaches the lists of a game that can be neither read nor replayed", async () => {
  const server = await twoKept();
  client(server).exec(
    "UPDATE tables SET state = state || '}'; UPDATE log SET draws = '[]' WHERE position = 1",
  );
  await server.players[1].erasesData();
  expect(onDisk(server, "Zeppelin")).toBe(false);
  expect(server.bot.store.tables.latestIn(server.channel.id).state).toContain("Submarine");
});

test("a kept character's emoji stays in plain text", async () => {
  const server = await openGame("laser-kittens");
  const guest = await server.addGuest("Korat");
  await server.players[0].command("game invite", { player: guest });
  await guest.command("join", { character: "random", name: "Sir 🎩 Tofu" });
  await (await guest.command("preferences")).press("Turn plain text on");
  await (await guest.command("leave")).command("join");
  expect(labelsOf(guest.screen)).toContain("Play Sir 🎩 Tofu again");
});

test("a new state format upgrades them once, and saves them as upgraded", async () => {
  const server = await twoKept();
  const knight = ({ kept, ...rest }) => ({
    ...rest,
    kept: kept.map((it) => ({
      ...it,
      character: { ...it.character, name: `Sir ${it.character.name}` },
    })),
  });
  const { rules } = laserKittens;
  const upgrades = { ...rules.upgrades, state: [...rules.upgrades.state, knight] };
  const { store } = server.bot;
  const services = {
    ...newServices(),
    store,
    games: [{ ...laserKittens, rules: { ...rules, upgrades } }],
  };
  const read = () => readTable(services, store.tables.latestIn(server.channel.id));

  const table = read();
  const actor = { player: "p1", moderator: false };
  commit(services, table, prepare(services, table, { actor, action: { type: "pause" } }));
  services.trustedStates.clear();
  expect(keptNames(read().match.state)).toEqual(["Sir Zeppelin", "Sir Submarine"]);
});
