import { expect, test } from "vitest";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

const away = (table, player) => table.table(player, { type: "away", away: true });

test("the MC can end a scene over an away player's roll, and nothing is assigned for them", () => {
  const table = away(withCompanion("bruiser").roll("bruiser", [1, 1]), "p2");
  table.set("gremlin", { pool: 1 }).move("gremlin", ["sprites"]);
  expect(table.links(mc, "desk")).toContain("End the scene");
  expect(table.reads(mc, "end-scene")).toContain("**Bruiser** has dice to assign");
  expect(table.refusal(mc, { type: "end-scene" })).toBe("unassigned");
  const [button] = table.open(mc, "end-scene").controls;
  expect(button.tone).toBe("red");
  expect(table.act(mc, button.next().action).news()).toContain("move is cancelled");
  expect([table.state.scene, table.cat("bruiser").marks]).toEqual([undefined, {}]);
});

test("the MC is cued when only an away player has dice left", () => {
  const table = away(withCompanion("bruiser"), "p3").set("bruiser", { pool: 2 });
  expect(table.move("bruiser", ["cool"]).waitingFor).toEqual([]);
  expect(table.move("bruiser", ["cool"]).waitingFor).toEqual([mc]);
});

test("the Dandy waits for the spotlight only while someone else is there to move", () => {
  const upstaged = (table) => table.move("dandy", ["poise"]).offered("p2").includes("move");
  expect(upstaged(away(inScene("dandy", "gremlin", "magus"), "p3"))).toBe(false);
  expect(upstaged(away(withCompanion("dandy"), "p3"))).toBe(true);
  const fallen = withCompanion("dandy").table(mc, { type: "adjust", counter: "p3.harm", value: 3 });
  expect(upstaged(fallen)).toBe(true);
});

test("a cat spared in a scene that began without it gets its dice, and no experience", () => {
  const doomed = () =>
    withCompanion("bruiser")
      .set("bruiser", { marks: { beast: 2 } })
      .move("bruiser", ["goal"]);
  const spare = (table) =>
    table.rule("mend", "bruiser", { track: "beast" }).move("gremlin", ["sprites"]).cat("bruiser");
  expect(spare(doomed().nextScene())).toMatchObject({ pool: 10, experience: 0 });
  expect(spare(doomed())).toMatchObject({ pool: 10 - 1, experience: 0 });
});

test("a roll waits for a player who is away, until the MC moves on without them", () => {
  const table = away(withCompanion("bruiser").roll("bruiser", [1, 1]), "p2");
  expect(table.waitingFor).toContain("p2");
  expect(table.table("p1", { type: "skip", player: "p2" }).waitingFor).not.toContain("p2");
});

test("the MC is prompted when the Dandy waits for a cat that has no dice", () => {
  const stalled = () =>
    withCompanion("dandy")
      .set("gremlin", { pool: 1 })
      .move("gremlin", ["sprites"])
      .move("dandy", ["poise"]);
  const table = stalled();
  expect(table.news()).toContain("**Dandy** must wait for another cat to move");
  expect([table.waitingFor, table.next(mc)]).toEqual([[mc], ["Move the scene on"]]);
  expect(table.links(mc, "stalled")).toContain("End the scene");
  expect(table.reads("p2", "special")).toContain("You lost the spotlight");
  table.act(mc, table.open(mc, "stalled", "waive").action);
  expect([table.waitingFor, table.next("p2")]).toEqual([[], ["Make a move"]]);
  // The other cat may still move without dice.
  expect(stalled().move("gremlin", []).waitingFor).toEqual([]);
});

test("a scene stalls as well when the last cat with dice is away, or leaves", () => {
  const oneOut = () =>
    inScene("dandy", "gremlin", "acro-cat")
      .set("gremlin", { pool: 1 })
      .move("gremlin", ["sprites"]);
  expect(oneOut().move("dandy", ["poise"]).waitingFor).toEqual([]);
  expect(away(oneOut(), "p4").move("dandy", ["poise"]).waitingFor).toEqual([mc]);
  expect(oneOut().move("dandy", ["poise"]).leave("p4").next(mc)).toEqual(["Move the scene on"]);
});

// The first draw would fall on the Gremlin, who joined before the Acro-cat.
const withGremlinAway = () => away(inLobby("bruiser", "gremlin", "acro-cat"), "p3");

test.each([
  ["Begin", (table) => table.act(mc, { type: "begin" })],
  ["the one-tap answer", (table) => table.rig(0).act("p2", { type: "bond" })],
  ["going away", (table) => away(table.rig(0), "p2")],
  [
    "a skip",
    (table) =>
      table
        .act("p2", { type: "answer-by-chance" })
        .rig(0)
        .table(mc, { type: "skip", player: "p2" }),
  ],
])("by %s, chance bonds a cat to someone who is here", (_, settle) => {
  expect(settle(withGremlinAway()).cat("bruiser").bond).toBe("p4");
});

test("chance bonds a late joiner to someone who is here", () => {
  const table = away(withCompanion("bruiser"), "p2").rig(0);
  table.act("p4", { type: "join", sheet: "dandy", name: "Plum", moves: ["silver-tongue"] });
  expect(table.cat("dandy").bond).toBe("p3");
});

test("with nobody else here, a bond stays open, holds up nobody, and is drawn once someone is back", () => {
  const table = away(inLobby("bruiser", "gremlin"), "p3").act("p2", { type: "bond" });
  expect(table.news()).toContain("bond stays open");
  table.act(mc, { type: "begin" }).act(mc, { type: "start-scene" });
  expect([table.cat("bruiser").bond, table.waitingFor]).toEqual([undefined, []]);
  expect(table.open("p2", "bond", "p3").action).toEqual({ type: "bond", partner: "p3" });
  table.table("p3", { type: "away", away: false }).nextScene();
  expect(table.cat("bruiser").bond).toBe("p3");
});
