/** How a stand-in plays a kitty, and how the guide answers one. */

import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { TEMPERAMENTS } from "../../src/engine/stand-ins.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { standIns } from "../../src/games/magical-kitties/stand-in.ts";
import { ADVENTURES } from "../prep/support.ts";
import { TestMatch } from "../support/match.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { SoloTable } from "./support.ts";

const LENT = { isLent: true };

/** A scene in which the bot plays `p3` and `p4`, and a person `p2`. */
function scene(heals = false) {
  const attributes = { cute: 3, cunning: 2, fierce: 1 };
  return new TestMatch(magicalKitties)
    .act("p4", { type: "join" })
    .act("p3", { type: "join", attributes, power: "Glow", heals })
    .act("p2", { type: "join" })
    .act("p1", { type: "start-episode" });
}

const kitty = (match, player = "p3") => match.state.kitties.find((it) => it.player === player);

function choice(match, mind = {}) {
  const usual = { temperament: "kind", isLent: false, people: ["p2"], chance: chanceAt("a", 0) };
  return standIns.choose(match.view("p3"), match.steps("p3"), { ...usual, ...mind });
}

function rolled(match, ...pips: number[]) {
  kitty(match).bonusDice = pips.length - 3;
  return match.rigDice(...pips).act("p3", { type: "roll", attribute: "cute" });
}

const byTemperament = (match) => TEMPERAMENTS.map((temperament) => choice(match, { temperament }));

describe("a stand-in", () => {
  test("rolls only when called on, with its Talent and power as its temperament has it", () => {
    const match = scene();
    expect(choice(match)).toBeUndefined();
    match.act("p1", { type: "call", attribute: "cute", difficulty: 4 });
    const extras = byTemperament(match).map(({ talent, power }) => `${+!!talent}${+!!power}`);
    expect(extras).toEqual(["11", "00", "00", "10", "01"]);
  });

  test("rerolls by its temperament, and never with a lender's Treat", () => {
    const match = rolled(scene(), 6, 1, 1);
    const types = byTemperament(match).map(({ type }) => type);
    expect(types).toEqual(["reroll", "keep", "keep", "reroll", "keep"]);
    expect(choice(rolled(scene(), 1, 1, 1)).type).toBe("reroll");
    expect(choice(rolled(scene(), 1, 1, 1), LENT).type).toBe("keep");
  });

  test("stops an Injury with a Treat, if the Treat is its own", () => {
    const match = scene();
    for (let hits = 0; hits < 3; hits++) match.act("p1", { type: "owie", player: "p3" });
    expect(choice(match)).toEqual({ type: "injury", avoid: true });
    expect(choice(match, LENT)).toEqual({ type: "injury", avoid: false });
  });

  test("leaves a lender's borrowed Bonus Feature unused", () => {
    const match = scene().act("p1", { type: "call", attribute: "cute", difficulty: 6 });
    kitty(match).powers[0].borrowed = "Dazzles";
    expect(choice(match).power).toBeDefined();
    expect(choice(match, LENT).power).toBeUndefined();
  });

  test("gives its bonus to a person first, and to a friend in need above all", () => {
    const match = rolled(scene(), 6, 6, 6);
    expect(choice(match).choice).toEqual({ kind: "friend-die", player: "p2" });
    kitty(match, "p4").owies = 2;
    expect(choice(match).choice).toEqual({ kind: "shrug-owie", player: "p4" });
  });

  test("picks a super bonus by its temperament, or for a friend in need", () => {
    const match = rolled(scene(), 6, 6, 6, 6);
    expect(match.events.flatMap(standIns.fortunesIn)).toEqual([{ player: "p3", fortune: "wins" }]);
    expect(choice(match, { temperament: "sly" }).choice.kind).toBe("free-treat");
    kitty(match, "p2").owies = 2;
    match.act("p3", choice(match, { temperament: "sly" }));
    expect(match.events.flatMap(standIns.fortunesIn)).toEqual([{ player: "p3", fortune: "helps" }]);
  });

  test("heals a person first, and then comes to rest", () => {
    const match = scene(true);
    kitty(match, "p4").injuries = 1;
    kitty(match, "p2").owies = 2;
    expect(choice(match)).toMatchObject({ type: "heal", player: "p2", owies: 2 });
    expect(choice(match.act("p3", choice(match)))).toBeUndefined();
  });
});

describe("the guide", () => {
  const { entries } = ADVENTURES.find(({ game }) => game.id === magicalKitties.id).read();
  const guided = (name) => new SoloTable(magicalKitties, name).load(entries).guided().begun();

  test("answers a request to grow at once", () => {
    const table = guided("growth");
    const { attributes } = kitty(table, "p1");
    table.act("p1", { type: "numbers", attributes, owieLimit: 3 });
    expect(table.told.at(-1)).toMatchObject({ type: "growth-dropped", byGm: true });
  });

  test("varies its complications once the scene's own are used up", () => {
    const table = guided("variety");
    for (let rolls = 0; rolls < 24; rolls++) {
      table.act("p1", {
        type: "roll",
        attribute: "cute",
        difficulty: 6,
        talent: kitty(table, "p1").talents[0].id,
      });
      if (kitty(table, "p1").check?.awaits === "reroll") table.act("p1", { type: "keep" });
      if (kitty(table, "p1").check) table.playOn(() => !kitty(table, "p1").check);
    }
    const types = table.told.map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(["flaw", "penalty", "sticky"]));
  });
});

test("a goal that a stand-in rolled for goes when its writer is erased", () => {
  const table = new SoloTable(magicalKitties, "erased")
    .act("p2", { type: "join" })
    .table("p1", { type: "add-stand-in" })
    .act("p1", { type: "start-episode" })
    .act("p1", { type: "call", attribute: "cute", goal: "Find the quince" });
  expect(table.told).toContainEqual(
    expect.objectContaining({ type: "rolled", goal: "Find the quince" }),
  );
  eraseAtOnce(table.services, "101");
  expect(JSON.stringify([table.reload().log, table.state])).not.toContain("quince");
});
