import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { cheerio, dumplin, inElection, inScene, ramen, tofu } from "./table.ts";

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

describe("under rules 3", () => {
  const called = () => Object.assign(inScene(), { version: 3 }).hold(ramen, "4♠").call(ramen);

  test("a conflict waits for the Captain, and its caller may call it off", () => {
    expect(called().waitingFor).toEqual([cheerio, dumplin]);
    expect(called().act(ramen, { type: "cancel" }).phase.conflict).toBeUndefined();
  });

  test("a reveal notes a laser fired meanwhile, and the scene counts no conflicts", () => {
    const table = called().confirm().act(tofu, { type: "fire" }).bid(ramen, "4♠");
    table.table(ramen, { type: "skip", player: cheerio });
    expect(table.event("conflict-revealed").interrupted).toBe(true);
    expect(table.phase).not.toHaveProperty("conflicts");
  });

  test("the epilogue does not wait for a forced laser to be narrated", () => {
    const table = Object.assign(inScene([], 3), { version: 3 });
    table
      .charge(tofu, ["2♠", "3♠", "4♠", "5♠", "6♠"], 3)
      .enter(tofu)
      .act(ramen, { type: "last-call" });
    for (const player of [tofu, cheerio]) table.act(player, { type: "vote", agree: true });
    expect(table.events.map(({ type }) => type)).toEqual(["fired", "epilogue-opened"]);
  });

  test.each([{ type: "confirm" }, { type: "set-class", player: ramen }])(
    "a conflict that was waiting opens today on the Captain's $type",
    (action) => {
      const table = Object.assign(called(), { version: RULES_VERSION }).act(cheerio, action);
      expect([table.next(ramen).id, table.next(cheerio).id]).toEqual(["bid", "world"]);
    },
  );
});
