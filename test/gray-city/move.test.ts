import { expect, test } from "vitest";
import { inScene, mc, withCompanion } from "./table.ts";

test("every staked die is spent, and only 4, 5 and 6 can be assigned", () => {
  const table = withCompanion("bruiser").roll("bruiser", [1, 2, 3, 4, 5]);
  expect(table.cat("bruiser").pool).toBe(5);
  const placings = ["goal", "alpha", "cool"].map((slot) => ({ slot, dice: 1 }));
  expect(table.refusal("p2", { type: "assign", placings })).toBe("too-few-successes");
  expect(table.assign("bruiser", "goal", "cool").cat("bruiser").pool).toBe(5);
});

test.each([
  [{ dice: 11 }, "too-few-dice"],
  [{ dice: -1 }, "negative-dice"],
  [{ claims: ["great-leap"] }, "unlearned"],
  [{ claims: ["killer-instinct"] }, "unlearned"],
])("a roll with %j is refused, and spends nothing", (details, why) => {
  const table = withCompanion("bruiser");
  expect(table.cannotRoll("bruiser", details)).toBe(why);
  expect(table.pools).toEqual([10, 7]);
});

test.each([
  [[{ slot: "goal", dice: 2 }], "one-die-a-slot"],
  [
    [
      { slot: "goal", dice: 1 },
      { slot: "goal", dice: 1 },
    ],
    "one-die-a-slot",
  ],
  [[{ slot: "harm", dice: 1 }], "no-such-slot"],
  [[{ slot: "seal", dice: 1 }], "no-such-slot"],
  [[{ slot: "alpha", dice: 1, choice: "p2" }], "no-such-choice"],
])("the assignment %j is refused", (placings, why) => {
  const table = withCompanion("bruiser").roll("bruiser", [6, 6, 6]);
  expect(table.refusal("p2", { type: "assign", placings })).toBe(why);
});

test("several cats can be in mid-move, and each assigns only its own roll", () => {
  const table = withCompanion("bruiser").roll("bruiser", [6]);
  expect(table.refusal("p3", { type: "assign", placings: [] })).toBe("no-roll");
  expect(table.refusal(mc, { type: "assign", placings: [] })).toBe("mc-has-no-cat");
  expect(table.cannotRoll("bruiser")).toBe("mid-move");
  expect(table.roll("gremlin", [5]).waitingFor).toEqual(["p2", "p3"]);
  expect(table.assign("gremlin", "goal").waitingFor).toEqual(["p2"]);
});

test("with no dice every consequence follows, and the MC hears what is theirs to say", () => {
  const table = withCompanion("bruiser").move("bruiser", [], { harmsWay: true });
  expect(table.cat("bruiser").marks).toEqual({ beast: 1, harm: 1 });
  expect(table.news()).toMatch(/Over to the MC.*choose between evils.*who challenges/s);
});

test("advantage adds a die, disadvantage loses one unrolled, and each lasts one move", () => {
  const table = withCompanion("bruiser").rule("edge", "bruiser", { edge: "advantage" });
  expect([table.rolledFromOne("bruiser"), table.rolledFromOne("bruiser")]).toEqual([2, 1]);
  table.rule("edge", "bruiser", { edge: "disadvantage" }).roll("bruiser", [6, 6], { dice: 3 });
  expect(table.cat("bruiser")).toMatchObject({ pool: 5, roll: { faces: [6, 6] } });
});

test("advantage adds nothing when no pool die is rolled", () => {
  const table = withCompanion("bruiser").rule("edge", "bruiser", { edge: "advantage" });
  expect(table.roll("bruiser", []).cat("bruiser")).toMatchObject({ pool: 10, roll: { faces: [] } });
});

test("bonus dice stack, never enter the pool, and need a pool die rolled", () => {
  const table = inScene("dandy", "bruiser").rule("edge", "bruiser", { edge: "advantage" });
  expect(table.rolledFromOne("bruiser", "grudge", "admire")).toBe(1 + 1 + 2 + 1);
  expect(table.cat("bruiser").pool).toBe(9);
  table.rule("edge", "bruiser", { edge: "disadvantage" });
  expect(table.rolledFromOne("bruiser", "grudge", "admire")).toBe(0);
});

test("the MC's harm's way binds the next move, or the one in hand under a new prompt", () => {
  const table = withCompanion("bruiser").rule("endanger", "bruiser", { harmsWay: true });
  expect(table.move("bruiser", ["cool"], { harmsWay: false }).cat("bruiser").marks).toEqual({
    harm: 1,
  });
  const { prompt, harmsWay } = table.roll("bruiser", [6]).cat("bruiser").roll;
  expect(harmsWay).toBe(false);
  expect(table.rule("endanger", "bruiser", { harmsWay: true }).cat("bruiser").roll.prompt).not.toBe(
    prompt,
  );
  expect(table.assign("bruiser", "cool").cat("bruiser").marks).toEqual({ harm: 2 });
});

test("dice are never assigned for an absent player, and a cancelled move stays paid for", () => {
  const table = withCompanion("bruiser")
    .roll("bruiser", [1, 1])
    .table("p2", { type: "away", away: true });
  expect(table.cat("bruiser").roll).toBeDefined();
  expect(table.refusal(mc, { type: "end-scene" })).toBe("unassigned");
  expect(table.rule("cancel", "bruiser").cat("bruiser")).toMatchObject({ pool: 8, marks: {} });
  expect(table.waitingFor).toEqual([]);
});

test("the odds of each number of successes are shown before the roll", () => {
  const table = withCompanion("bruiser");
  // 1, 4, 6, 4 and 1 sixteenths, of which the last two fill three slots.
  expect(table.reads("p2", "move", "~4.0")).toContain(
    "0: 6% · 1: 25% · 2: 38% · 3: 25% · 4: 6%\nEnough for every slot: **31%**",
  );
  // Grudge makes it six dice: 1, 6, 15, 20, 15, 6 and 1 sixty-fourths.
  expect(table.reads("p2", "move", "claims=grudge")).toContain(
    "0: 2% · 1: 9% · 2: 23% · 3: 31% · 4: 23% · 5: 9% · 6: 2%",
  );
});

test("a Roll button goes out of date when the pool no longer covers its stake", () => {
  const table = withCompanion("dandy");
  expect(table.open("p3", "move", "~7.0", "roll-7").kind).toBe("act");
  expect(table.use("dandy", "approve").open("p3", "move", "~7.0", "roll-7").kind).toBe("panel");
});

const buttons = (stop) =>
  stop.controls.flatMap(({ label, tone }) => (label ? `${tone} ${label}` : []));

test("the assignment screen shows the price of each empty slot, and changes with each tap", () => {
  const table = withCompanion("bruiser")
    .set("bruiser", { marks: { harm: 1 } })
    .roll("bruiser", [6, 4, 1], { harmsWay: true });
  expect(table.reads("p2", "assign", "keep=")).toMatch(
    /What will you give up.*2 successes for 4 slots.*2 dice left/s,
  );
  expect(table.reads("p2", "assign", "keep=goal,cool")).toMatch(
    /✅ My strength.*❌ I'm the alpha \(empty\)\nSomeone challenges.*✅ I keep my cool.*❌ I get out unscathed \(empty\)\nMark Harm: \*\*Lame.*box 2 of 3/s,
  );
  expect(buttons(table.open("p2", "assign", "keep=goal"))).toContain("blue Confirm, wasting 1 die");
  expect(buttons(table.open("p2", "assign", "keep=goal,cool"))).toContain("green Confirm");
  const slotsAfter = (...taps) =>
    table.open("p2", "assign", ...taps, "ok").action.placings.map(({ slot }) => slot);
  expect(slotsAfter("keep=goal,cool", "keep=goal,harm")).toEqual(["goal", "harm"]);
  expect(slotsAfter("keep=goal,cool", "keep=")).toEqual([]);
});

test("with dice enough for everything, one tap confirms, and the Magus seals the rest", () => {
  const table = withCompanion("magus").roll("magus", [6, 6, 6, 6, 6]);
  expect(table.open("p2", "assign", "ok").action.placings).toEqual([
    { slot: "goal", dice: 1 },
    { slot: "resist", dice: 1 },
    { slot: "seal", dice: 3 },
  ]);
  expect(table.reads("p2", "assign", "entrust")).toMatch(/my power: 2 dice.*my protégé: 1 die/s);
});

test("a last box is warned of plainly, before the roll and as the dice are placed", () => {
  const table = withCompanion("bruiser").set("bruiser", { marks: { beast: 2 } });
  const warning = "Last box of Inner beast: Bruiser leaves the story for good";
  expect(table.reads("p2", "move")).toContain(warning);
  table.roll("bruiser", [6]);
  expect(table.reads("p2", "assign", "keep=goal")).toContain(warning);
  expect(buttons(table.open("p2", "assign", "keep=goal"))).toContain(
    "red Confirm, and mark a last box",
  );
  expect(table.reads("p2", "assign", "keep=cool")).not.toContain(warning);
  table.rule("cancel", "bruiser").roll("bruiser", [1]);
  expect(table.reads("p2", "assign")).toContain(warning);
  expect(buttons(table.open("p2", "assign"))).toEqual(["green Confirm, and mark a last box"]);
});

test("a cat out of dice is shown what a move would cost, and offered no bonus dice", () => {
  const table = withCompanion("bruiser").set("bruiser", { pool: 0, ranOut: true });
  expect(table.reads("p2", "move")).toMatch(
    /out of dice.*❌ My strength prevails\nYou fall short.*❌ I keep my cool\nMark Inner beast.*box 1 of 3/s,
  );
  expect(table.open("p2", "move").controls.flatMap(({ options = [] }) => options)).toEqual([]);
  expect(buttons(table.open("p2", "move"))).toContain("blue Move without dice");
});

test("a move without dice that must mark a last box is red", () => {
  const table = withCompanion("bruiser").set("bruiser", { pool: 0, marks: { beast: 2 } });
  expect(buttons(table.open("p2", "move"))).toContain("red Move without dice");
  expect(table.reads("p2", "move")).toContain("Last box of Inner beast");
  expect(table.warning("p2", table.open("p2", "move", "roll-0").action)).toContain("certain");
});
