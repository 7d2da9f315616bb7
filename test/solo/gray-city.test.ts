/** How a stand-in plays a cat, and how the guide answers one. */

import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GUIDE } from "../../src/engine/seats.ts";
import { TEMPERAMENTS } from "../../src/engine/stand-ins.ts";
import { direction } from "../../src/games/gray-city/direction.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { standIns } from "../../src/games/gray-city/stand-in.ts";
import { read, TestMatch } from "../support/match.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { SoloTable } from "./support.ts";

/** A scene in which `b2` has the first sheet, and `p2` the second. Each is the other's bond. */
function scene(own: string, theirs: string, moves?: string[]) {
  const match = new TestMatch(grayCity)
    .act("p2", { type: "join", sheet: theirs })
    .act("p3", { type: "join", sheet: own, moves, bond: "p2" })
    .act("p2", { type: "bond", partner: "p3" })
    .act("p1", { type: "begin" })
    .act("p1", { type: "start-scene" });
  match.match = JSON.parse(JSON.stringify(match.match).replaceAll('"p3"', '"b2"'));
  return match;
}

const cat = (match, player = "b2") => match.state.cats.find((each) => each.player === player);
const called = (match, harmsWay = false) =>
  match.act("p1", { type: "call", player: "b2", goal: "Cross the yard", harmsWay });
const LENT = { isLent: true };

function choice(match, mind = {}) {
  const usual = { temperament: "kind", isLent: false, people: ["p2"], chance: chanceAt("a", 0) };
  return standIns.choose(match.view("b2"), match.steps("b2"), { ...usual, ...mind });
}

function rolled(match, player, ...pips: number[]) {
  return match.rigDice(...pips).act(player, { type: "roll", goal: "", dice: pips.length });
}

describe("a stand-in", () => {
  test("moves only when called on, and stakes by its temperament", () => {
    const match = scene("acro-cat", "gremlin");
    expect(choice(match)).toBeUndefined();
    called(match);
    expect(TEMPERAMENTS.map((temperament) => choice(match, { temperament }).dice)).toEqual([
      6, 5, 4, 3, 4,
    ]);
  });

  test("stakes everything to guard a last box, and declines with too few dice", () => {
    const match = called(scene("wildcat", "gremlin", ["predator", "wildspeak"]));
    cat(match).marks = { disgrace: 2 };
    expect(choice(match)).toMatchObject({ type: "roll", dice: 9, claims: ["predator"] });
    expect(choice(match, LENT)).toEqual({ type: "withdraw" });
    cat(match).pool = 2;
    expect(choice(match)).toEqual({ type: "withdraw" });
    expect(choice(match, { temperament: "bold" })).toMatchObject({ type: "roll", dice: 2 });
  });

  test("puts its only success on a last box, and leaves a forced one to a lender", () => {
    const match = rolled(scene("dandy", "gremlin"), "b2", 6, 1);
    cat(match).marks = { grime: 2 };
    expect(choice(match).placings).toEqual([{ slot: "poise", dice: 1 }]);
    cat(match).roll.faces = [1, 1];
    expect(choice(match, LENT)).toBeUndefined();
    expect(direction.guidance.answer({ ...match.view("p1"), lent: ["b2"] })).toEqual({
      type: "cancel",
      player: "b2",
    });
  });

  test("steps in for its rival, which the scene card counts as a success", () => {
    const match = rolled(scene("gremlin", "bruiser"), "p2", 1).act("p2", {
      type: "assign",
      placings: [],
    });
    expect(match.events.flatMap(direction.rolls.resultsIn)).toEqual([{ player: "p2", won: true }]);
    expect(match.events.flatMap(standIns.fortunesIn)).toEqual([{ player: "p2", fortune: "loses" }]);
    match.act("b2", choice(match));
    expect(match.events.flatMap(standIns.fortunesIn)).toEqual([{ player: "b2", fortune: "helps" }]);
    expect(choice(match)).toBeUndefined();
  });

  test("speaks up for its Wildcat, and heals itself", () => {
    const match = scene("gremlin", "wildcat");
    cat(match, "p2").marks = { disgrace: 1 };
    cat(match).marks = { harm: 1 };
    expect(choice(match, { temperament: "bold" }).use).toBe("vouch");
    expect(choice(match).use).toBe("heal");
  });

  test("lets its partner possess it, unless it is lent", () => {
    const match = scene("gremlin", "shadow");
    cat(match).statuses.push({ id: "courted", by: "p2" });
    expect(choice(match, { temperament: "shy" }).use).toBe("let-in");
    expect(choice(match, LENT).use).toBe("keep-out");
  });

  test("dodges harm that its dice can't cover", () => {
    const match = scene("acro-cat", "gremlin", ["leaf-on-the-wind", "great-leap"]);
    cat(match).marks = { daring: 1 };
    rolled(called(match, true), "b2", 1, 1);
    expect(choice(match).use).toBe("leaf-on-the-wind");
  });

  test("releases hidden dice and learns a move, and does neither for a lender", () => {
    const match = scene("magus", "gremlin");
    Object.assign(cat(match), { pool: 2, hidden: 3, unlearned: 1 });
    expect(choice(match).type).toBe("learn");
    expect(choice(match, LENT)).toBeUndefined();
    called(match);
    expect(choice(match).use).toBe("release");
    expect(choice(match, LENT).type).toBe("roll");
  });

  test("says farewell, and comes back with a new cat bonded to a person's", () => {
    const match = rolled(scene("dandy", "gremlin"), "b2", 1);
    cat(match).marks = { grime: 2 };
    match.act("b2", choice(match));
    expect(choice(match, LENT)).toBeUndefined();
    match.act("b2", choice(match)).act("b2", choice(match));
    expect(cat(match)).toMatchObject({ bond: "p2", marks: {} });
  });

  test("plays a homebrew sheet, with the move that pays", () => {
    const match = scene("dandy", "gremlin");
    cat(match).fate = { track: "grime", prompt: 1 };
    cat(match).marks = { grime: 3 };
    const slots = [{ name: "I keep dry", track: { name: "Damp", boxes: ["Wet", "Sunk"] } }];
    match.act("b2", choice(match)).act("p1", {
      type: "homebrew",
      sheets: [{ name: "Sailor", dice: 8, build: "cat", healing: 2, slots }],
      moves: [{ name: "Sea legs", sheet: 0, cost: 1, bonus: 3, once: "game" }],
    });
    called(match.act("b2", { type: "join", sheet: match.state.homebrew.sheets[0].id }));
    expect(choice(match, LENT).type).toBe("roll");
    const played = [];
    for (let next = choice(match); next; next = choice(match)) {
      played.push(next.type);
      match.act("b2", next);
    }
    expect(played).toEqual(["use", "roll", "assign"]);
  });
});

test("an MC with no plan is led to call on a stand-in once the people have moved", () => {
  const match = scene("acro-cat", "gremlin");
  const spotlight = () => match.steps("p1").find(({ id }) => id === "spotlight");
  expect(spotlight()).toMatchObject({ timely: false, due: false });
  rolled(match, "p2", 6, 6, 6, 6, 6, 6, 6);
  match.act("p2", { type: "assign", placings: [] });
  expect(spotlight()).toMatchObject({ due: true });
  expect(match.open("p1", "spotlight", "b2").action).toMatchObject({ type: "call", player: "b2" });
});

test("the guide answers a question without risking a last box, and hands nothing to an MC", () => {
  const match = scene("acro-cat", "gremlin").act("p2", { type: "ask" });
  cat(match, "p2").asked.prompt = 3;
  expect(direction.guidance.answer(match.view("p1"))).toMatchObject({ harmsWay: true });
  cat(match, "p2").marks = { harm: 2 };
  expect(direction.guidance.answer(match.view("p1"))).toMatchObject({ harmsWay: false });
  rolled(match, "p2", 1).act("p2", { type: "assign", placings: [] });
  const { text } = grayCity.screens.news({ ...match.events[0], mc: GUIDE });
  expect(direction.guidance.isMishap(match.events[0])).toBe(true);
  expect(read(text)).not.toContain("MC");
});

test("a goal that a stand-in rolled for goes when its writer is erased", () => {
  const table = new SoloTable(grayCity, "erased")
    .act("p2", { type: "join" })
    .table("p1", { type: "add-stand-in" })
    .act("p1", { type: "begin" })
    .act("p1", { type: "start-scene" });
  const { player } = table.state.cats[1];
  table.act("p1", { type: "call", player, goal: "Find the quince", harmsWay: false });
  expect(table.told).toContainEqual(
    expect.objectContaining({ type: "rolled", goal: "Find the quince" }),
  );
  eraseAtOnce(table.services, "101");
  expect(JSON.stringify([table.reload().log, table.state])).not.toContain("quince");
});
