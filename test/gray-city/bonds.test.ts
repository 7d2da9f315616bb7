import { expect, test } from "vitest";
import { inScene, withCompanion } from "./table.ts";

test.each([
  ["bruiser", "gremlin"],
  ["gremlin", "bruiser"],
])("rival: when the %s misses a goal, the %s may pay a die to step in", (misser, rival) => {
  const table = inScene("bruiser", "gremlin", "dandy");
  expect(table.move(misser, ["goal"]).cannotUse(rival, "step-in")).toBe("unmet");
  const { pool } = table.cat(rival);
  expect(table.move(misser, []).news()).toContain("may now choose **Step in**");
  expect(table.links(table.id(rival), "move")).toContain("Step in");
  expect(table.cannotUse("dandy", "step-in")).toBe("unlearned");
  expect(table.use(rival, "step-in").cat(rival).pool).toBe(pool - 1);
  expect(Object.values(table.cat(misser).marks)).toEqual([2]);
  expect(table.cannotUse(rival, "step-in")).toBe("unmet");
});

test("tether: the Shadow takes a die from them, and their sheet says what they can do", () => {
  const table = inScene("shadow", "dandy", "gremlin");
  expect(table.pools).toEqual([7, 7, 7]);
  expect(table.reads("p3", "sheet")).toContain("Shadow's tether: can always find and see them");
});

test("protégé: they hold sealed dice, and release them once, apart from the Magus", () => {
  const table = withCompanion("magus").move("magus", [
    { slot: "seal", dice: 1 },
    { slot: "entrust", dice: 2 },
  ]);
  expect(table.use("gremlin", "release").cat("gremlin")).toMatchObject({
    pool: 7 - 1 + 2,
    hidden: 0,
  });
  expect(table.cannotUse("gremlin", "release")).toBe("once-a-game");
  expect(
    table
      .roll("magus", [6])
      .refusal("p2", { type: "assign", placings: [{ slot: "entrust", dice: 1 }] }),
  ).toBe("no-such-slot");
  expect(table.use("magus", "release").cat("magus").pool).toBe(8 + 1 - 3 - 1 + 1);
});

test("protégé: they keep their dice when the Magus is gone", () => {
  const table = withCompanion("magus")
    .move("magus", [{ slot: "entrust", dice: 2 }])
    .table("p2", { type: "leave" });
  expect(table.use("gremlin", "release").cat("gremlin").pool).toBe(7 - 1 + 2);
});

test("conspirator: they alone have the other half of the radio", () => {
  const table = inScene("gremlin", "dandy", "magus");
  expect(table.use("dandy", "radio").news()).toContain("Dandy raises Gremlin");
  expect(table.cannotUse("magus", "radio")).toBe("unlearned");
});

test("muse: withholding takes a reason, stops special moves and erases Daredevil", () => {
  const table = withCompanion("acro-cat", "keen-eyes", "big-as-hell").set("acro-cat", {
    marks: { daring: 3, harm: 1 },
  });
  expect(table.cannotUse("gremlin", "withhold")).toBe("wrong-texts");
  expect(table.use("gremlin", "withhold", { texts: ["Too reckless", "Say sorry"] }).news()).toMatch(
    /Too reckless.*Say sorry/s,
  );
  expect(table.cat("acro-cat").marks).toEqual({ daring: 0, harm: 1 });
  expect(table.cannotUse("acro-cat", "keen-eyes")).toBe("muted");
  expect(table.cannotRoll("acro-cat", { claims: ["great-leap"] })).toBe("muted");
  expect(table.nextScene().use("acro-cat", "heal").cat("acro-cat").pool).toBe(10 - 2);
});

test("muse: winning them back marks experience for both, once a scene", () => {
  const texts = ["Too reckless", "Say sorry"];
  const table = withCompanion("acro-cat").use("gremlin", "withhold", { texts });
  expect(table.cannotUse("acro-cat", "believe")).toBe("unlearned");
  expect(table.use("gremlin", "believe").state.cats.map(({ experience }) => experience)).toEqual([
    1, 1,
  ]);
  expect(table.rolledFromOne("acro-cat", "great-leap")).toBe(3);
  expect(table.use("gremlin", "withhold", { texts }).cannotUse("gremlin", "believe")).toBe(
    "once-a-scene",
  );
});

test("admirer: they get the bonus die, and approval takes two of their dice once a scene", () => {
  const table = withCompanion("dandy");
  expect(table.reads("p3", "move")).toContain("add 1 as a bonus");
  expect(table.rolledFromOne("gremlin", "admire")).toBe(2);
  expect(table.cannotRoll("dandy", { claims: ["admire"] })).toBe("unlearned");
  expect(table.use("dandy", "approve").pools).toEqual([10, 4]);
  expect(table.cannotUse("dandy", "approve")).toBe("once-a-scene");
  expect(table.nextScene().set("gremlin", { pool: 1 }).use("dandy", "approve").pools).toEqual([
    9, 0,
  ]);
  expect(table.cat("gremlin").experience).toBe(2);
});

test("advocate: they get a die, and it is they who pay to erase Disgrace", () => {
  const table = withCompanion("wildcat").set("wildcat", { marks: { disgrace: 2 } });
  expect(table.pools).toEqual([9, 8]);
  expect(table.cannotUse("wildcat", "vouch")).toBe("unlearned");
  expect(table.use("gremlin", "vouch").pools).toEqual([9, 7]);
  expect(table.cat("wildcat").marks.disgrace).toBe(1);
  expect(table.nextScene().move("gremlin", []).cannotUse("gremlin", "vouch")).toBe("too-late");
});

test("when the other cat leaves, the bond is chosen again and their hold is gone", () => {
  const table = inScene("acro-cat", "gremlin", "dandy").use("gremlin", "withhold", {
    texts: ["No", "Never"],
  });
  expect(table.table("p3", { type: "leave" }).waitingFor).toEqual(["p2"]);
  expect(table.statuses("acro-cat")).not.toContain("doubted");
  expect(table.act("p2", { type: "bond", partner: "p4" }).statuses("dandy")).toContain("is-muse");
});

test("advocate: the plea erases only a box that was marked before this scene", () => {
  const table = inScene("wildcat", "gremlin").move("wildcat", []);
  expect(table.cannotUse("gremlin", "vouch")).toBe("unmet");
  table.nextScene().move("wildcat", []).use("gremlin", "vouch");
  expect(table.cat("wildcat").marks).toEqual({ disgrace: 1 });
});
