import { describe, expect, test } from "vitest";
import { goto } from "../../src/engine/controls.ts";
import { isBot, isStandIn } from "../../src/engine/seats.ts";
import { TEMPERAMENTS, temperamentOf } from "../../src/engine/stand-ins.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { REMARKS } from "../../src/table/core/board/remarks.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { participants, standInsAt } from "../../src/table/core/reducer/state.ts";
import { regulars } from "../../src/table/core/reducer/vote.ts";
import { prepare } from "../../src/table/core/storage/commit.ts";
import { undoneIn } from "../../src/table/core/storage/log.ts";
import { verify } from "../../src/table/history/verify.ts";
import { labelsOf, startTestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { SoloTable } from "./support.ts";

const standIns = (table) => standInsAt(table.game, table.state);
const names = (table) => table.game.rules.characters(table.state).map(({ name }) => name);
const isAt = (position) => (table) => () => table.position >= position;

function expectToVerify(table) {
  if (table.state.stage !== "over") table.table("p1", { type: "end-now" }, true);
  expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
}

/** A GM with one person's kitty and a stand-in's. */
function episode(name) {
  return new SoloTable(magicalKitties, name)
    .act("p2", { type: "join" })
    .table("p1", { type: "add-stand-in" })
    .act("p1", { type: "start-episode" });
}

describe("beginning", () => {
  test.each([
    [laserKittens, 2],
    [grayCity, 2],
    [magicalKitties, 1],
  ])("a host who is alone begins $0.id with the $1 stand-ins that it lacks", (game, lacking) => {
    const table = new SoloTable(game, "alone").begun();
    expect(standIns(table)).toHaveLength(lacking);
    expect(new Set(standIns(table).map(temperamentOf)).size).toBe(lacking);
  });

  test("/game begin offers them in one tap, and its option needs none", async () => {
    const server = await startTestServer();
    const [host, friend] = server.players;
    await host.command("game start", { game: "laser-kittens" });
    await host.command("game begin", { "stand-ins": true });
    expect(host.reads).toContain("Someone has to play");
    await host.command("join", { character: "random" });
    await friend.command("join", { character: "random" });
    await host.command("game begin");
    await host.press("Begin with a stand-in");
    expect(server.state).toMatchObject({ stage: "playing", kittens: [{}, {}, {}] });
    expect(server.said).toContain("as a stand-in");

    server.channel = server.discord.addChannel(server.guild);
    await host.command("game start", { game: "magical-kitties" });
    await friend.command("join", { character: "random" });
    await friend.command("game begin", { "stand-ins": true });
    expect(server.state.stage).toBe("lobby");
    await host.command("game begin", { "stand-ins": true });
    expect(server.state).toMatchObject({ stage: "playing", kitties: [{ player: "p2" }] });
  });
});

describe("a stand-in", () => {
  test("is no participant, voter or host", () => {
    const table = episode("rights");
    const [standIn] = standIns(table);
    expect(participants(table.game, table.state)).toEqual(["p2", "p1"]);
    expect(regulars(table.game, table.match)).toEqual(["p2"]);
    expect(table.attempt("p1", { type: "offer-host", player: standIn }).ok).toBe(false);
    expect(table.attempt("p2", { type: "vote", player: standIn }).ok).toBe(false);
    expect(table.attempt("p2", { type: "add-stand-in" }).ok).toBe(false);
  });

  test("answers in the same transaction, and an undo takes its answer back too", () => {
    const table = episode("undo");
    const [standIn] = standIns(table);
    const [before, position] = [structuredClone(table.state), table.position + 1];
    table.act("p1", { type: "call", attribute: "cute", player: standIn });
    expect(table.log.slice(position).map(({ actor }) => actor)).toContain(standIn);
    expect(table.lastAction).toMatchObject({ position, actor: "p1", revealed: true });
    const played = table.position;

    table.undo();
    expect([table.state, table.position]).toEqual([before, played + 1]);
    expect([...undoneIn(table.log)].sort((a, b) => a - b)).toEqual(
      Array.from({ length: played - position + 1 }, (_, at) => position + at),
    );
    expect(table.journal).not.toContain("rolls");
    expectToVerify(table);
  });

  test("waits out a pause", () => {
    const table = episode("pause").table("p2", { type: "pause" });
    expect(table.attempt("p1", { type: "add-stand-in" }).ok).toBe(false);
    table.table("p2", { type: "lend" });
    expect(table.log.at(-1).actor).toBe("p2");
  });

  test("that is dropped comes back with its character, and an undo brings it back too", () => {
    const table = episode("drop");
    const [[player], before] = [standIns(table), names(table)];
    table.table("p1", { type: "drop-stand-in", player });
    expect(standIns(table)).toEqual([]);
    expect(names(table.undo())).toEqual(before);
    table.table("p1", { type: "drop-stand-in", player }).table("p1", { type: "add-stand-in" });
    expect([standIns(table), names(table)]).toEqual([[player], before]);
    expectToVerify(table);
  });

  test("has a temperament of its own, so there are five at most", () => {
    const table = new SoloTable(magicalKitties, "five");
    while (table.attempt("p1", { type: "add-stand-in" }).ok);
    expect(standIns(table).map(temperamentOf).sort()).toEqual([...TEMPERAMENTS].sort());
  });

  test("does not keep a game going once its last person has erased their data", () => {
    const table = new SoloTable(laserKittens, "erased").begun();
    eraseAtOnce(table.services, "101");
    expect(table.reload().state.stage).toBe("over");
  });

  test("repeats no line within forty, and no two temperaments share one", () => {
    const all = Object.values(REMARKS).flatMap((each) => Object.values(each).flat().map(String));
    expect(new Set(all).size).toBe(all.length);

    const table = new SoloTable(magicalKitties, "lines").guided();
    for (let count = 0; count < 3; count++) table.table("p1", { type: "add-stand-in" });
    const said = table
      .playOn()
      .told.filter(({ type }) => type === "remarked")
      .map(({ player, occasion, nth }) => `${player} ${occasion} ${nth}`);
    expect(said.length).toBeGreaterThan(6);
    for (const [at, line] of said.entries())
      expect(said.slice(at + 1, at + 40)).not.toContain(line);
  });
});

describe("taking over", () => {
  test.each(cases(GAMES))("in $id, the seat comes just as it stands, at any moment", (game) => {
    for (const moment of [12, 19, 26, 33]) {
      const table = new SoloTable(game, `over ${moment}`);
      if (game !== laserKittens) table.guided().table("p1", { type: "add-stand-in" });
      table.begun().playOn(isAt(moment)(table));
      const [player] = standIns(table);
      const before = JSON.stringify(table.state);
      expect(table.attempt("p2", { type: "take-over", player }).ok).toBe(false);
      table.table("p1", { type: "invite", player: "p2" });
      const { match } = prepareOnly(table, "p2", { type: "take-over", player });
      expect(match.state).toEqual(JSON.parse(before.replaceAll(`"${player}"`, '"p2"')));

      table.table("p2", { type: "take-over", player });
      expect(table.lastAction).toBeUndefined();
      expectToVerify(table.playOn(undefined, ["p1", "p2"]));
    }
  });

  test("is how someone joins a table that stand-ins have filled", async () => {
    const server = await startTestServer();
    const [host, friend] = server.players;
    await host.command("game start", { game: "laser-kittens" });
    await host.command("join", { character: "random" });
    await host.command("game begin", { "stand-ins": true });
    await (await (await host.press("More", server.board)).press("Manage")).press("Stand-ins");
    await (await host.press("Add a stand-in")).press("Add a stand-in");
    const { name, hand } = server.state.kittens[4];

    await (await friend.command("join")).press("Ask to join");
    await (await host.press("My next step", server.board)).press("Let them in");
    await friend.command("join");
    expect(labelsOf(friend.panel)).not.toContain("A new character");
    await friend.press(`Play ${name}`);
    expect(server.state.kittens[4]).toMatchObject({ player: "p2", name, hand });
  });

  test("is not for the GM, or for someone who has a seat", () => {
    const table = episode("seated");
    for (const person of ["p1", "p2"])
      expect(table.attempt(person, { type: "take-over", player: standIns(table)[0] }).ok).toBe(
        false,
      );
  });
});

describe("a lent character", () => {
  test("is played in the bot's name until its player is back", () => {
    const table = episode("lent").table("p2", { type: "lend" });
    table.act("p1", { type: "call", attribute: "cute", player: "p2" });
    const roll = table.log.findLast(({ action }) => action.action?.type === "roll");
    expect([isBot(roll.actor), isStandIn(roll.actor), roll.action.seat]).toEqual([
      true,
      false,
      "p2",
    ]);

    table.table("p2", { type: "away", away: false });
    expect(table.match.tableState.lent).toBeUndefined();
    expectToVerify(table);
  });

  test("stands still while nobody is here", () => {
    const table = new SoloTable(magicalKitties, "nobody").guided().begun();
    table.playOn(() => table.state.kitties[0].call !== undefined).table("p1", { type: "lend" });
    expect(table.log.at(-1).action.type).toBe("lend");
    const { controls } = table.request("p1", { intent: goto(STEP.next) }).screen;
    expect(String(controls[0].label)).toBe("Come back");
  });
});

test("stand-ins come back in a sequel, and speak the table's language", async () => {
  const server = await startTestServer();
  const [host] = server.players;
  await host.command("game start", { game: "laser-kittens" });
  await host.command("join", { character: "random" });
  await host.command("game begin", { "stand-ins": true });
  const before = server.state.kittens.map(({ name }) => name).sort();
  await host.command("game end", { now: true });
  await (await host.command("game sequel")).press("Open the sequel");
  await (await host.command("join")).press(/again$/);
  await host.command("game begin", { "stand-ins": true });
  expect(server.state.kittens.map(({ name }) => name).sort()).toEqual(before);

  const table = new SoloTable(magicalKitties, "deutsch").table("p1", {
    type: "language",
    language: "de",
  });
  const { player, nth } = table.table("p1", { type: "add-stand-in" }).told.at(-1);
  const line = REMARKS[temperamentOf(player)].arrives[nth];
  expect(line.in("de")).not.toBe(line.english);
  expect(table.journal).toContain(line.in("de").slice(0, 10));
});

function prepareOnly(table, player, action) {
  return prepare(table.services, table.stored, { actor: { player, moderator: false }, action });
}
