import { expect, test } from "vitest";
import { inLobby, mc, withCompanion } from "./table.ts";

const under = (version, table) => Object.assign(table, { version });

test("before rules 3, a pool that is corrected to nothing has run out", () => {
  const ranOut = (version) =>
    under(version, withCompanion("bruiser"))
      .table(mc, { type: "adjust", counter: "p2.pool", value: 0 })
      .cat("bruiser").ranOut;
  expect([1, 2, 3].map(ranOut)).toEqual([true, true, false]);
});

test("under rules 1, chance's bonds are told before the beginning", () => {
  const last = (version) =>
    under(version, inLobby("bruiser", "gremlin")).act(mc, { type: "begin" }).events.at(-1).type;
  expect([1, 2].map(last)).toEqual(["begun", "bonded"]);
});

test("under rules 1, a cat that retires is not kept", () => {
  const kept = (version) =>
    under(version, withCompanion("bruiser").set("bruiser", { marks: { beast: 2 } }))
      .move("bruiser", [])
      .act("p2", { type: "retire" }).state.kept.length;
  expect([1, 2].map(kept)).toEqual([0, 1]);
});

test("before rules 4, chance could bond a cat to one whose player was away", () => {
  const bond = (version) =>
    under(version, inLobby("bruiser", "gremlin"))
      .table("p3", { type: "away", away: true })
      .act(mc, { type: "begin" })
      .cat("bruiser").bond;
  expect([3, 4].map(bond)).toEqual(["p3", undefined]);
});

test("before rules 4, a roll was told apart from its goal while another cat was in mid-move", () => {
  const aimed = (version) =>
    under(version, withCompanion("bruiser"))
      .act("p2", { type: "aim", goal: "Roar" })
      .roll("gremlin", [6])
      .roll("bruiser", [6]).events[0].aimed;
  expect([3, 4].map(aimed)).toEqual([false, true]);
});

test("before rules 4, an advocate could erase a box marked in the same scene", () => {
  const mayPlead = (version) =>
    under(version, withCompanion("wildcat")).move("wildcat", []).offered("p3").includes("opening");
  expect([3, 4].map(mayPlead)).toEqual([true, false]);
});
