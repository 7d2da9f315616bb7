/** The scene card, counters, and a desk that keeps in step with play. */

import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { BOT } from "../../src/table/core/reducer/actions.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { greensOf } from "../support/green.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { GreenTable } from "./green-table.ts";
import { ADVENTURES, filesOf, reading } from "./support.ts";

const HEAD = "pack: 2\ngame: magical-kitties\n";
const MOON = `${HEAD}hook: {name: Moon, text: It is gone.}
scenes:
  - name: Roof
    text: Wet tiles.
    brings: [Okra, Glint]
    rolls:
      - {goal: Catch Glint, attribute: cute, against: Glint, success: He drops it., failure: He laughs.}
    next: [Cellar]
  - {name: Cellar, text: Dark., next: [ending]}
ending: {text: It rises.}
cast: [{name: Okra, text: A baker.}]
foes: [{name: Glint, cute: 3, owie-limit: 2, words: [Caws]}]
`;
const greens = (player) => greensOf(player.panel).map(({ label }) => label);

async function withPack(text) {
  const server = await startTestServer();
  const [gm, ...guests] = server.players;
  await gm.command("game start", { game: "magical-kitties" });
  await load(server, text);
  for (const guest of guests) await guest.command("join", { character: "random" });
  await gm.command("game begin");
  return server;
}

async function load(server, text) {
  const [gm] = server.players;
  await gm.command("pack load", { file: server.discord.upload("pack.yaml", Buffer.from(text)) });
  const preview = gm.reads;
  await gm.press("Load it");
  return preview;
}

async function tapGreen(gm, ...labels) {
  for (const label of labels) {
    expect(greens(gm)).toEqual([label]);
    await gm.press(label, gm.panel);
  }
}

async function packOf(server) {
  const [gm] = server.players;
  return reading(filesOf(server, await gm.command("pack export"))[0]).entries;
}

test("a new host's first step is an adventure or their own story, and is asked once", async () => {
  const server = await startTestServer();
  const [gm, player] = server.players;
  await gm.command("game start", { game: "magical-kitties" });
  await gm.press("My next step", server.board);
  expect(greens(gm)).toEqual(["Pick an adventure"]);
  await gm.press("Make up my own");
  await player.command("join", { character: "random" });
  await gm.press("My next step", server.board);
  expect(greens(gm)).toEqual(["Begin"]);
});

describe("the scene card", () => {
  test("opens with the hook, comes back after each tap, and asks for a roll that hurts", async () => {
    const server = await withPack(MOON);
    const [gm, player] = server.players;
    expect([server.said.includes("It is gone."), server.said.includes("Scene 1")]).toEqual([
      true,
      false,
    ]);
    await tapGreen(gm, "Start: Roof", "Bring on Okra", "Bring on Glint", "Ask: Catch Glint");
    expect(server.state.kitties.map(({ call }) => call.against)).toEqual([
      { foe: server.state.foes[0].id },
      { foe: server.state.foes[0].id },
    ]);
    expect(wordsOf(player.panel)).toContain("A success gives it an Owie");
  });

  test("names what is off stage before it moves on, and goes back with an undo", async () => {
    const server = await withPack(MOON);
    const [gm] = server.players;
    await tapGreen(gm, "Start: Roof");
    expect(wordsOf(gm.panel)).toMatch(/Wet tiles\..*Okra\*\* comes next/s);
    expect((await gm.press("Move on", gm.panel)).reads).toMatch(
      /Still off stage: \*\*Okra\*\* and \*\*Glint\*\*/,
    );
    await tapGreen(gm, "Start: Cellar");
    await (await gm.command("undo")).press("Take it back");
    await gm.press("My next step", server.board);
    expect(greens(gm)).toEqual(["Bring on Okra"]);
  });

  test("lets go of the players when its host hands over without the desk", async () => {
    const server = await withPack(MOON);
    const [gm, heir, player] = server.players;
    await tapGreen(gm, "Start: Roof");
    await player.press("My next step", server.board);
    expect(greens(player)).toEqual([]);
    await (await gm.command("game host", { player: heir })).press("Offer only the table");
    await heir.press("Be the GM");
    await heir.press("My next step", server.board);
    expect(heir.reads).not.toMatch(/Okra|Glint|Cellar/);
    await player.press("My next step", server.board);
    expect(greens(player)).toHaveLength(3);
  });

  test("runs a table's own scenes, written on the desk", async () => {
    const server = await openGame("magical-kitties");
    const [gm] = server.players;
    await gm.command("foe add", { name: "Moth", hidden: true });
    await (await (await gm.command("prep")).choose("Planned scene")).fill({
      name: "Attic",
      text: "Dust.",
    });
    await (await gm.press("Add a roll")).fill({
      goal: "Open the trunk",
      attribute: ["fierce"],
      success: "Creak.",
    });
    await gm.press("My next step", server.board);
    await tapGreen(gm, "Start: Attic", "Bring on Moth", "Ask: Open the trunk");
    expect(server.state.kitties[0].call).toMatchObject({
      attribute: "fierce",
      against: { difficulty: 4 },
    });
  });

  test.each(GAMES.slice(0, 3))(
    "runs a first-version pack of $title, and brings on those whom its notes name",
    (game) => {
      const { entries } = reading(
        `pack: 1\ngame: ${game.id}\nhook: {text: Once}\nscenes: [{name: A, secret: Reveal Mrs. Okra.}, {name: B}]\nending: {text: Fin}\ncast: [{name: Mrs. Okra}, {name: Spare}]`,
      );
      const table = new GreenTable(game, "first").load(entries).play(4);
      expect(table.desk.flatMap(({ shown, entry }) => (shown ? [] : entry.name))).toEqual([
        "Spare",
      ]);
    },
    60_000,
  );

  test("leaves a road not taken on a sequel's desk, and does not lead to it", async () => {
    const server = await withPack(
      `${HEAD}scenes: [{name: A, next: [ending, B]}, {name: B}]\nending: {text: Fin}`,
    );
    const [gm, player] = server.players;
    await tapGreen(gm, "Start: A");
    await gm.press("Read the ending", gm.panel);
    await gm.command("game end", { now: true });
    await (await gm.command("game sequel")).press("Open the sequel");
    await player.command("join", { character: "random" });
    await gm.command("game begin");
    expect(greens(gm)).toEqual(["Ask for Cute", "Ask for Cunning", "Ask for Fierce"]);
    expect((await packOf(server)).map(({ name }) => name)).toEqual(["B"]);
  });

  test("counts extra seats, the GM's own too, and plays on through a restore in another language", () => {
    const { game, read } = ADVENTURES.find(({ value }) => value === "the-sock-tide");
    const { entries } = read("de");
    const table = new GreenTable(game, "seats")
      .table("p1", { type: "language", language: "de" })
      .load(entries);
    table.act("p2", { type: "join" });
    for (const seat of ["p1a", "p2a"])
      table.table(seat.slice(0, 2), { type: "play", seat, action: { type: "join" } });
    table.play(2, () => table.state.plan?.trying !== undefined);
    expect(table.state.plan.trying.awaited).toEqual(["p2", "p1a", "p2a"]);
    table.apply(BOT, { type: "restore", salt: "0".repeat(32) });
    table.play(2);
    // The nest has a size of 1, and 2 more for each of three kitties.
    expect(table.told.find(({ type }) => type === "counted").size).toBe(7);
    expect(table.told.map(({ text }) => text)).toContain(
      entries.find(({ kind }) => kind === "ending").text,
    );
    expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  }, 60_000);

  test("plays to the end after its writer has erased their data", () => {
    const { game, entries } = reading(MOON);
    const table = new GreenTable(game, "erased").load(entries);
    table.play(4, () => table.state.plan !== undefined);
    table
      .table("p1", { type: "offer-host", player: "p2", withDesk: true })
      .table("p2", { type: "take-host" });
    eraseAtOnce(table.services, "101");
    table.reload().play(4);
    expect(JSON.stringify([table.record, table.state])).not.toMatch(/Glint|Okra|tiles|laughs/);
  }, 60_000);
});

describe("the desk", () => {
  test("takes a second adventure in place of the first, and keeps the host's notes and whoever was met", async () => {
    const server = await withPack(MOON);
    const [gm] = server.players;
    await tapGreen(gm, "Start: Roof", "Bring on Okra");
    await (await (await gm.command("prep")).choose("Note")).fill({ name: "Snacks" });
    expect(
      await load(server, `${HEAD}hook: {name: Sun, text: Too hot.}\nscenes: [{name: Beach}]`),
    ).toMatch(/leave your desk: Moon, Roof, Cellar, Ending, Glint/);
    await tapGreen(gm, "Read the hook", "Start: Beach");
    expect((await packOf(server)).map(({ name }) => name)).toEqual([
      "Sun",
      "Beach",
      "Okra",
      "Snacks",
    ]);

    await (await (await gm.command("prep")).press("Clear the desk")).press("Clear it");
    expect((await packOf(server)).map(({ name }) => name)).toEqual(["Okra"]);
    expect(server.state.plan).toBeUndefined();
  });

  test("holds the same foe as the fight, wherever it is changed, and scenes follow its name", async () => {
    const server = await withPack(MOON);
    const [gm] = server.players;
    await tapGreen(gm, "Start: Roof", "Bring on Okra", "Bring on Glint");
    await (await (await (await gm.command("prep")).choose("✓ Glint (told)")).press("Numbers")).fill(
      {
        cute: ["6"],
      },
    );
    expect(server.state.foes[0].difficulties.cute).toBe(6);
    await gm.command("foe edit", { foe: "Glint", name: "Gleam", fierce: 5 });
    await gm.command("adjust", { counter: `f${server.state.foes[0].id}.limit`, value: 7 });
    await (await gm.command("foe remove", { foe: "Gleam" })).press("Remove it");
    const entries = await packOf(server);
    expect(entries.at(-1)).toMatchObject({ name: "Gleam", cute: 6, fierce: 5, "owie-limit": 7 });
    expect(entries[1]).toMatchObject({ brings: ["Okra", "Gleam"], rolls: [{ against: "Gleam" }] });
    await gm.command("game end", { now: true });
    expect(verify(JSON.parse((await exported(server, gm)).json), GAMES)).toMatchObject({
      ok: true,
      notReplayed: undefined,
    });
  });
});

describe.each(["magical-kitties", "gray-city", "laser-kittens"])("a counter in %s", (game) => {
  test("shows on the board and in the book if it is public, and nowhere if it is secret", async () => {
    const server = await openGame(game);
    const [host, player] = server.players;
    await (await (await host.command("prep")).press("Counters")).press("New secret counter");
    await (await host.fill({ name: "Suspicion", size: ["9"] })).press("Add one");
    await (await host.press("All counters")).press("New public counter");
    await (await host.fill({ name: "*Flood*", size: ["2"], text: "Glug." })).press("Add one");
    expect(server.board.embeds[0].description).toContain("**\\*Flood\\***: 1 of 2");
    await (await host.press("Add one")).press("Tell what follows");
    await host.press("Put it away");
    expect(server.board.embeds[0].description).not.toContain("Flood");
    expect(host.reads).toMatch(/Suspicion\*\*: 1 of 9 · secret/);

    await host.command("game end", { now: true });
    await exported(server, host);
    const files = await exported(server, player);
    expect(files.md).toMatch(/1 of 2.*2 of 2.*Glug\./s);
    expect(server.transcript(player) + files.md + files.json).not.toContain("Suspicion");
    const record = JSON.parse(files.json);
    expect(
      record.entries.flatMap(({ action }) => (action.prep?.isSecret ? action.prep.value : [])),
    ).toEqual([0]);
    expect(verify(record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  });
});

test("a public counter stays for a new host to change, and loses its name when its maker is erased", async () => {
  const server = await openGame("gray-city");
  const [mc, heir] = server.players;
  await (await (await mc.command("prep")).press("Counters")).press("New public counter");
  await mc.fill({ name: "Floodwater", size: ["3"] });
  await (await mc.command("game host", { player: heir })).press("Offer only the table");
  await heir.press("Be the MC");
  await (await (await (await heir.command("prep")).press("Counters")).choose("Floodwater")).press(
    "Add one",
  );
  await mc.erasesData();
  expect(server.state.desk[0].count).toMatchObject({ value: 1, face: { size: 3 } });
  const { md, json } = await exported(server, heir);
  expect(JSON.stringify(server.state) + wordsOf(server.board) + md + json).not.toContain(
    "Floodwater",
  );
});

describe("checking a pack", () => {
  test.each([
    [
      "scenes: [{name: A, brings: [Nobody]}]",
      "scenes[1].brings[1]: This pack has nobody and nothing called “Nobody”",
    ],
    [
      "scenes: [{name: A, rolls: [{goal: Go, attribute: cute, success-fills: Tide}]}]",
      "scenes[1].rolls[1].success-fills: This pack has no counter called “Tide”",
    ],
    [
      "scenes: [{name: A}]\ncounters: [{name: Tide, next: B}]",
      "counters[1].next: This pack has no scene or ending called “B”",
    ],
    [
      "scenes: [{name: A, rolls: [{goal: Go, attribute: cute, against: Okra}]}]\ncast: [{name: Okra}]",
      "against: A roll can be against only a foe or a Disaster",
    ],
    [
      "scenes: [{name: A, next: [C]}, {name: B}, {name: C}]",
      "scenes[2].name: No scene leads to this one",
    ],
    [
      "scenes: [{name: A}, {name: B, next: [A]}]",
      "scenes[1].next: From here the scenes go round in a circle",
    ],
  ])("%s", (body, mistake) => {
    expect(reading(HEAD + body)[0]).toContain(mistake);
  });

  test("names a homebrew move's missing sheet", () => {
    expect(reading("pack: 2\ngame: gray-city\nmoves: [{name: Leap, sheet: Owl}]")).toEqual([
      "Line 3, moves[1].sheet: This pack has nothing of that kind called “Owl”.",
    ]);
  });

  test("finds a name however it is typed, and takes a scene that only a counter leads to", () => {
    const body =
      "scenes: [{name: A, counters: [TIDE], next: [c]}, {name: B}, {name: C}]\ncounters: [{name: Tide, next: b}]";
    expect(reading(HEAD + body).entries).toHaveLength(4);
  });

  test("leaves a first-version text alone whose line starts like a later field", () => {
    const { entries } = reading(
      "pack: 1\ngame: gray-city\nscenes:\n  - name: A\n    secret: |\n      Rain.\n      next: the van",
    );
    expect(entries[0].secret).toBe("Rain.\nnext: the van");
  });
});
