import { expect, test } from "vitest";
import { cheerio, inElection, inScene, ramen, tofu } from "./table.ts";

const underRules1 = (table) => Object.assign(table, { version: 1 });

test("under rules 1, verdicts open without waiting for a forced laser to be narrated", () => {
  const phaseAfter = (table) =>
    table.charge(ramen, ["2♠", "3♠", "4♠", "5♠", "6♠"], 4).act(cheerio, { type: "end-scene" })
      .phase;
  expect(phaseAfter(inScene()).name).toBe("narration");
  expect(phaseAfter(underRules1(inScene()))).toMatchObject({
    name: "verdicts",
    unjudged: [ramen, tofu],
  });
});

test("under rules 1, a leaver is no longer among those who have fired", () => {
  const fired = (table) =>
    table.act(tofu, { type: "fire" }).table(tofu, { type: "leave" }).phase.fired;
  expect([fired(inScene()), fired(underRules1(inScene()))]).toEqual([[tofu], []]);
});

test("under rules 1, a proposal has no prompt", () => {
  const table = underRules1(inElection()).act(ramen, { type: "propose", premise: "Nap" });
  expect(table.phase.proposals).toEqual([{ player: ramen, premise: "Nap" }]);
});
