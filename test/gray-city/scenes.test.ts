import { expect, test } from "vitest";
import { everythingShown } from "../support/random-play.ts";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

const experience = ({ state }) => state.cats.map((cat) => cat.experience);
function learnable(table) {
  const { controls } = table.open("p2", "learn");
  const listed = controls.find(({ kind }) => kind === "menu")?.options.map(({ value }) => value);
  return listed ?? controls.flatMap(({ key, tone }) => (tone === "green" ? key : []));
}

test("pools refill with each gift and theft, and the Magus then steals from the fullest", () => {
  const table = inScene("wildcat", "shadow", "bruiser", "magus").teach("bruiser", "big-as-hell");
  table.move("bruiser", ["goal", "cool"]).nextScene();
  expect(table.pools).toEqual([10 - 1, 6 + 1 + 1, 10 + 3 - 1 - 1, 8 + 1]);
  expect(table.news()).toMatch(/Shadow takes 1 die from Bruiser; Magus steals 1 die from Bruiser/);
  expect(table.waitingFor).toEqual([]);
  expect(table.cannotUse("magus", "steal", { choice: "p3" })).toBe("unlearned");
});

test("the Magus steals from a cat named beforehand, even in the Prologue, until it names another", () => {
  const table = inLobby("magus", "gremlin", "acro-cat").use("magus", "steal-from", {
    choice: "p3",
  });
  expect(table.act(mc, { type: "begin" }).act(mc, { type: "start-scene" }).pools).toEqual([
    9, 6, 10,
  ]);
  expect(table.nextScene().pools).toEqual([9, 6, 10]);
  expect(table.use("magus", "steal-from", { choice: "fullest" }).pools).toEqual([9, 6, 10]);
  expect(table.nextScene().pools).toEqual([9, 7, 9]);
});

test("chance settles which of two fullest pools the Magus steals from", () => {
  const after = (draw) => inScene("magus", "bruiser", "acro-cat").rig(draw).nextScene().pools;
  expect([after(0), after(1)]).toEqual([
    [9, 9, 10],
    [9, 10, 9],
  ]);
});

test("a scene that started without the Magus's theft still offers it", () => {
  const table = withCompanion("magus")
    .set("magus", { pool: 8, usedThisScene: [] })
    .set("gremlin", { pool: 7 });
  table.act("p2", table.open("p2", "opening", "steal", "p3").action);
  expect(table.pools).toEqual([9, 6]);
});

test("running out earns experience, twice for the first, and two cats out cue the MC", () => {
  const table = inScene("bruiser", "gremlin", "dandy")
    .set("bruiser", { pool: 1 })
    .set("dandy", { pool: 2 });
  expect(experience(table.move("dandy", ["star", "poise"]))).toEqual([0, 0, 2]);
  expect(table.next(mc)).not.toContain("End the scene");
  expect(table.use("bruiser", "pin-down").news()).toContain("the MC may end the scene");
  expect(table.waitingFor).toEqual([mc]);
  table.use("dandy", "rare-stock").set("dandy", { pool: 1 }).move("dandy", ["poise"]);
  expect(experience(table)).toEqual([1, 0, 2]);
});

test("hidden dice don't keep a cat from running out, and are offered when it does", () => {
  const table = withCompanion("magus")
    .set("magus", { pool: 1, hidden: 4 })
    .move("magus", ["resist"]);
  expect(experience(table)).toEqual([2, 0]);
  expect(table.links("p2", "move")).toContain("Erase the symbol");
});

test("the fourth experience earns a move from the cat's own sheet, and the surplus carries over", () => {
  const table = withCompanion("bruiser").set("bruiser", { pool: 1, experience: 3 });
  expect(table.refusal("p2", { type: "learn", move: "big-as-hell" })).toBe("nothing-earned");
  expect(table.move("bruiser", ["cool"]).cat("bruiser")).toMatchObject({
    experience: 1,
    unlearned: 1,
  });
  expect(learnable(table)).toEqual(["killer-instinct", "dangerous-demeanor", "big-as-hell"]);
  expect(table.refusal("p2", { type: "learn", move: "predator" })).toBe("cannot-learn");
  expect(table.act("p2", { type: "learn", move: "big-as-hell" }).offered("p2")).not.toContain(
    "learn",
  );
});

test("borrowed moves come from unplayed sheets, and only those that the cat could use", () => {
  const table = inScene("dandy", "gremlin", "wildcat")
    .teach("dandy", "enthralling-gaze", "cuddle-monster")
    .set("dandy", { unlearned: 2 });
  expect(learnable(table).join(" ")).toBe(
    "killer-instinct grudge pin-down big-as-hell void-summons aerialist keen-eyes elfenstep great-leap",
  );
  expect(learnable(table.act("p2", { type: "learn", move: "void-summons" }))).toContain(
    "reaper-seal",
  );
  expect(table.move("dandy", ["poise"], { claims: ["void-summons"] }).cat("dandy").marks).toEqual({
    void: 1,
  });
});

const fallen = () =>
  inScene("bruiser", "gremlin")
    .set("bruiser", { marks: { beast: 2 } })
    .move("bruiser", []);

test("a fallen cat retires once its player confirms, and they return with a new sheet", () => {
  const table = fallen();
  expect(table.waitingFor).toEqual(["p2"]);
  expect([table.cannotRoll("bruiser"), table.cannotUse("bruiser", "trusted")]).toEqual([
    "doomed",
    "doomed",
  ]);
  expect(table.act("p2", { type: "retire", story: "Into the fog" }).news()).toContain(
    "Into the fog",
  );
  expect(table.next("p2")).toContain("Take a new sheet");
  table.act("p2", { type: "join", sheet: "shadow" });
  expect(table.cat("shadow")).toMatchObject({ pool: 7, bond: "p3", marks: {} });
});

test("a last box marked by mistake can be corrected", () => {
  const table = fallen().table(mc, { type: "adjust", counter: "p2.beast", value: 2 });
  expect(table.refusal("p2", { type: "retire" })).toBe("not-doomed");
});

test("a scene can run straight on into the next", () => {
  const table = withCompanion("bruiser")
    .move("bruiser", ["cool"])
    .act(mc, { type: "end-scene", ending: "onward" });
  expect([table.state.scenes, table.pools]).toEqual([2, [10, 7]]);
});

test.each([
  { type: "start-scene" },
  { type: "end-scene" },
  { type: "close" },
  { type: "endanger", player: "p3", harmsWay: true },
  { type: "edge", player: "p2", edge: "advantage" },
  { type: "waive", player: "p2", status: "cowed" },
  { type: "cancel", player: "p2" },
  { type: "cast", name: "Opal", motive: "Fish" },
  { type: "introduce", id: "1" },
  { type: "dismiss", id: "1" },
  { type: "chart", name: "The Pier", kind: "" },
  { type: "unchart", id: "1" },
])("only the MC may $type", (action) => {
  expect(withCompanion("bruiser").refusal("p2", action)).toBe("not-host");
});

test("supporting characters are the MC's secret, and an introduction gives only the name", () => {
  const table = withCompanion("bruiser").act(mc, {
    type: "cast",
    name: "Opal",
    motive: "Usurp the throne",
  });
  expect(table.news()).toBe("");
  expect(table.reads(mc, "cast")).toContain("Usurp the throne");
  for (const viewer of [undefined, "p2", "p9"])
    expect(everythingShown(table, viewer)).not.toMatch(/Opal|Usurp/);
  const [{ id }] = table.state.cast;
  expect(table.act(mc, { type: "introduce", id }).news()).toBe("🐈 Enter **Opal**.");
  expect(table.act(mc, { type: "dismiss", id }).state.cast).toEqual([]);
});

test("the desk opens on the prompts for the moment", () => {
  const table = withCompanion("bruiser");
  const title = () => String(table.open(mc, "desk").page.title);
  expect(title()).toBe("Running a scene");
  for (const counter of ["p2.pool", "p3.pool"])
    table.table(mc, { type: "adjust", counter, value: 0 });
  expect(title()).toBe("Ending a scene");
  table.act(mc, { type: "end-scene" });
  expect(title()).toBe("Between scenes");
  expect(table.open(mc, "start-scene").page.title).toEqual("Starting a scene");
});

test("the MC or a moderator closes the story", () => {
  expect(withCompanion("bruiser").act(mc, { type: "close", story: "Dawn came" }).news()).toContain(
    "Dawn came",
  );
  const table = withCompanion("bruiser").table(
    "p9",
    { type: "play", action: { type: "close" } },
    true,
  );
  expect(table.state.stage).toBe("over");
});
