import { describe, expect, test } from "vitest";
import { inScene, mc, withCompanion } from "./table.ts";

/** Sheet, pool, own slot and its track, harm boxes, dice to heal. */
const SHEETS = [
  ["bruiser", 10, "cool", "beast", 3, 2],
  ["shadow", 6 + 1, "real", "fade", 3, 1],
  ["magus", 8 + 1, "resist", "darkness", 4, 2],
  ["gremlin", 7, "sprites", "haywire", 3, 2],
  ["acro-cat", 10, "ground", "daring", 3, 2],
  ["dandy", 8, "poise", "grime", 3, 2],
  ["wildcat", 10 - 1, "manners", "disgrace", 4, 2],
];

describe.each(SHEETS)("the %s", (sheet, pool, slot, track, harmBoxes, healing) => {
  /** Nobody waits for the spotlight here. */
  const move = (table, slots, details?) =>
    table.set(sheet, { statuses: [] }).move(sheet, slots, details);

  test(`starts a scene with ${pool} dice`, () => {
    expect(withCompanion(sheet).cat(sheet).pool).toBe(pool);
  });

  test("reaches its goal only with a die on it", () => {
    const table = withCompanion(sheet);
    expect(move(table, ["goal"]).news()).toContain("succeeds");
    expect(move(table, [slot]).news()).toContain("choose between evils");
  });

  test("marks its own track on every move that leaves the slot empty, and harm only in harm's way", () => {
    const table = withCompanion(sheet);
    expect(move(table, [slot, "harm"], { harmsWay: true }).cat(sheet).marks).toEqual({});
    expect(move(table, ["goal"]).cat(sheet).marks).toEqual({ [track]: 1 });
  });

  test(`falls at harm box ${harmBoxes}`, () => {
    const table = withCompanion(sheet);
    for (let box = 1; box <= harmBoxes; box++) {
      expect(table.cat(sheet).fate).toBeUndefined();
      move(table, [slot], { harmsWay: true });
    }
    expect(table.cat(sheet).fate.track).toBe("harm");
  });

  test("meets the third box of its own track", () => {
    const table = withCompanion(sheet);
    for (const _ of [1, 2, 3]) move(table, []);
    const survives = ["gremlin", "acro-cat"].includes(sheet);
    expect(table.cat(sheet).marks[track]).toBe(3);
    expect(table.cat(sheet).fate?.track).toBe(survives ? undefined : track);
  });

  test(`heals one box for ${healing}, once, before its first move`, () => {
    const table = withCompanion(sheet);
    expect(table.cannotUse(sheet, "heal")).toBe("unmet");
    table.set(sheet, { marks: { harm: 2 } }).use(sheet, "heal");
    expect(table.cat(sheet)).toMatchObject({ pool: pool - healing, marks: { harm: 1 } });
    expect(table.cannotUse(sheet, "heal")).toBe("once-a-scene");
    expect(table.nextScene().links("p2", "move")).toContain("Start-of-scene choices");
    expect(move(table, [slot]).cannotUse(sheet, "heal")).toBe("too-late");
  });
});

test("I'm the alpha: the chosen cat moves with permission, or becomes an enemy", () => {
  const alpha = { slot: "alpha", dice: 1, choice: "p3" };
  const table = withCompanion("bruiser").move("bruiser", [alpha, "cool"]);
  expect(table.reads("p3", "move")).toContain("must ask Bruiser");
  expect(table.roll("gremlin", [6]).news()).toContain("with Bruiser's permission");
  expect(table.assign("gremlin", "sprites").statuses("gremlin")).not.toContain("cowed");
  table.move("bruiser", [alpha, "cool"]).roll("gremlin", [6], { claims: ["defy"] });
  expect(table.news()).not.toContain("permission");
  expect(table.reads("p3", "sheet")).toContain("declared enemy of Bruiser");
});

test("seen or unseen: the Shadow says who notices, or else the MC does", () => {
  const table = withCompanion("shadow");
  expect(table.move("shadow", ["seen"]).news()).toContain("Shadow says who notices");
  expect(table.move("shadow", ["real"]).news()).toContain("Say who notices Shadow");
});

test("the seal takes any number of dice, keeps them across scenes, and is erased once a game", () => {
  const table = withCompanion("magus")
    .move("magus", ["resist", { slot: "seal", dice: 3 }])
    .nextScene();
  expect(table.cat("magus")).toMatchObject({ pool: 9, hidden: 3 });
  expect(table.use("magus", "release").cat("magus")).toMatchObject({ pool: 9 + 3, hidden: 0 });
  expect(table.nextScene().cannotUse("magus", "release")).toBe("once-a-game");
  table.roll("magus", [6]);
  expect(table.refusal("p2", { type: "assign", placings: [{ slot: "seal", dice: 1 }] })).toBe(
    "no-such-slot",
  );
});

test("bonus dice can't be sealed, since they would reach a pool", () => {
  const table = withCompanion("magus")
    .rule("edge", "magus", { edge: "advantage" })
    .roll("magus", [6, 6], { dice: 1 });
  expect(table.refusal("p2", { type: "assign", placings: [{ slot: "seal", dice: 2 }] })).toBe(
    "bonus-dice-kept",
  );
});

test("I stay focused: one bonus die on the next roll, even in the next scene", () => {
  const table = withCompanion("gremlin").move("gremlin", ["focus", "sprites"]).nextScene();
  expect(table.move("gremlin", []).news()).toMatch(/where curiosity takes.*how things go haywire/s);
  expect([table.rolledFromOne("gremlin"), table.rolledFromOne("gremlin")]).toEqual([2, 1]);
});

test("wind in my whiskers: a warning is worth two dice on the roll that heeds it", () => {
  const table = withCompanion("acro-cat");
  expect(table.move("acro-cat", ["ground"]).news()).toContain("what they missed");
  expect(table.move("acro-cat", ["wind"]).news()).toContain("Give Acro-cat a warning");
  expect([
    table.nextScene().rolledFromOne("acro-cat"),
    table.rolledFromOne("acro-cat", "heed"),
  ]).toEqual([1, 3]);
  expect(table.cannotRoll("acro-cat", { claims: ["heed"] })).toBe("unlearned");
});

test("I'm the star: a question for the MC, or a wait until another moves or the MC waives it", () => {
  const table = withCompanion("dandy").move("dandy", [
    { slot: "star", dice: 1, choice: "win" },
    "poise",
  ]);
  expect(table.news()).toContain("What would win them over?");
  expect(table.move("dandy", ["poise"]).cannotRoll("dandy")).toBe("must-wait");
  table.roll("gremlin", [6]).move("dandy", ["poise"]);
  expect(table.rule("waive", "dandy", { status: "upstaged" }).offered("p2")).toContain("move");
});

test("a wary eye lasts until the next move", () => {
  const table = withCompanion("wildcat").move("wildcat", ["wary", "manners"]);
  expect(table.reads("p2", "sheet")).toContain("can't be surprised");
  expect(table.move("wildcat", ["manners"]).news()).toContain("spring the worst");
  expect(table.statuses("wildcat")).not.toContain("wary");
});

test.each([
  ["bruiser", "trusted", "beast", 1],
  ["shadow", "named", "fade", 1],
  ["magus", "protected", "darkness", 1],
  ["gremlin", "earth", "haywire", 0],
  ["dandy", "bath", "grime", 0],
])(
  "the %s's recovery “%s” takes %s from 2 to %i, and leaves harm alone",
  (sheet, use, track, left) => {
    const table = withCompanion(sheet);
    expect(table.cannotUse(sheet, use)).toBe("unmet");
    table.set(sheet, { marks: { [track]: 2, harm: 1 } }).use(sheet, use);
    expect(table.cat(sheet).marks).toEqual({ [track]: left, harm: 1 });
  },
);

test("being called by name works once a scene", () => {
  const table = withCompanion("shadow")
    .set("shadow", { marks: { fade: 2 } })
    .use("shadow", "named");
  expect(table.cannotUse("shadow", "named")).toBe("once-a-scene");
  expect(table.nextScene().use("shadow", "named").cat("shadow").marks.fade).toBe(0);
});

test("a Gremlin with no heartbeat has until the scene ends to touch earth", () => {
  const dying = () =>
    inScene("gremlin", "dandy")
      .set("gremlin", { marks: { haywire: 2 } })
      .move("gremlin", []);
  expect(dying().links("p2", "move")).toContain("Touch bare earth");
  expect(dying().reads(mc, "end-scene")).toContain("leaves the story if the scene ends now");
  expect(dying().use("gremlin", "earth").nextScene().cat("gremlin").fate).toBeUndefined();
  expect(dying().nextScene().cannotUse("gremlin", "earth")).toBe("doomed");
});
