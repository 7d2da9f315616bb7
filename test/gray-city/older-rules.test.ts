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
