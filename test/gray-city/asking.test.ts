import { expect, test } from "vitest";
import { isAwaited } from "../../src/table/core/reducer/absence.ts";
import { inScene, mc, withCompanion } from "./table.ts";

const asking = () => withCompanion("bruiser").act("p2", { type: "ask" });
const answered = () => asking().rule("rule", "bruiser", { harmsWay: true });
const awaited = (table) => [mc, "p2", "p3"].filter((each) => table.steps(each).some(isAwaited));
const away = (table, player) => table.table(player, { type: "away", away: true });
const skip = (table, player) => table.table(mc, { type: "skip", player });

test("each of the six answers is one tap, and play then waits for the asker", () => {
  for (const harmsWay of [false, true]) {
    for (const edge of [undefined, "advantage", "disadvantage"]) {
      const table = asking();
      expect(awaited(table)).toEqual([mc]);
      const key = `${harmsWay ? "harm" : "safe"}-${edge ?? "even"}`;
      const cat = table.act(mc, table.open(mc, "rule.p2", key).action).cat("bruiser");
      expect([cat.harmsWay, cat.edge, awaited(table)]).toEqual([harmsWay, edge, ["p2"]]);
    }
  }
});

test("what the asker had ticked is shown to the MC, and is still ticked after the answer", () => {
  const table = withCompanion("bruiser");
  table.act("p2", table.open("p2", "move", "claims=grudge", "ask").action);
  expect(table.reads(mc, "rule.p2")).toContain("Grudge");
  table.rule("rule", "bruiser", { harmsWay: false });
  expect(table.open("p2", "move", "roll-4").action.claims).toEqual(["grudge"]);
});

test("an asker may roll without waiting, and the MC's answer is then refused", () => {
  const table = asking().move("bruiser", ["cool"]);
  expect(awaited(table)).toEqual([]);
  expect(table.refusal(mc, { type: "rule", player: "p2", harmsWay: true })).toBe("not-asking");
});

test("only the MC answers, and a question is asked once", () => {
  const table = asking();
  expect(table.refusal("p2", { type: "rule", player: "p2", harmsWay: false })).toBe("not-host");
  expect(table.refusal("p2", { type: "ask" })).toBe("already-asked");
});

test.each([
  ["withdrawing", (table) => table.act("p2", table.open("p2", "move", "withdraw").action)],
  ["going away", (table) => away(table, "p2")],
  ["a skip", (table) => skip(table, "p2")],
  ["leaving", (table) => table.leave("p2").act("p4", { type: "join" }).act("p3", { type: "bond" })],
])("%s settles a question, before its answer or after", (_, settle) => {
  for (const table of [asking(), answered()]) expect(awaited(settle(table))).toEqual([]);
});

test("withdrawing spends no dice, and is no way out of harm's way", () => {
  const table = answered().act("p2", { type: "withdraw" });
  expect(table.cat("bruiser")).toMatchObject({ pool: 10, harmsWay: true });
});

test("without the MC, the asker rolls as things stand", () => {
  const alone = away(withCompanion("bruiser"), mc).act("p2", { type: "ask" });
  for (const table of [alone, away(asking(), mc), skip(asking(), mc)])
    expect([awaited(table), table.cat("bruiser").harmsWay]).toEqual([["p2"], false]);
});

test("a question ends with its scene, and passes to a new MC", () => {
  expect(awaited(asking().nextScene())).toEqual([]);
  const table = inScene("bruiser", "gremlin", "dandy").act("p2", { type: "ask" }).handOver("p4");
  expect(table.next("p4")).toEqual(["Answer Bruiser"]);
});

test("a cat that the MC puts in harm's way is asked for a move, and may put it off", () => {
  const endangered = () => withCompanion("bruiser").rule("endanger", "bruiser", { harmsWay: true });
  expect(awaited(endangered())).toEqual(["p2"]);
  for (const table of [endangered().act("p2", { type: "withdraw" }), away(endangered(), "p2")])
    expect([awaited(table), table.cat("bruiser").harmsWay]).toEqual([[], true]);
});
