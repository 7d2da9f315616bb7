import { expect, test } from "vitest";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

const each = (table, field) => table.state.kitties.map((kitty) => kitty[field]);
const endAnyway = (table, step) => table.press(gm, step, table.keys(gm, step)[0]);

/** Mochi may reroll one success against the troll, Pickle has a super bonus, and Fig faces an Injury. */
function inMidRoll() {
  const table = inScene().addFoe();
  return table.roll(mochi, [6, 1, 1], { foe: table.foe.id }).score(pickle, 4).hit(fig, 3);
}

test.each([
  ["next-scene", "scene"],
  ["end-episode", "wrap-up"],
])("%s tells the GM what will be settled, and settles just that", (step, phase) => {
  const table = inMidRoll();
  const warning = table.pageText(gm, step);
  expect(warning).toContain("**Mochi** keeps their roll and gives in to their Flaw.");
  expect(warning).toContain("**Pickle** gives everyone an extra die.");
  expect(warning).toContain("**Fig** takes 1 Injury.");

  expect(endAnyway(table, step).state.phase).toBe(phase);
  expect(table.event("flaw").kitty).toBe("Mochi");
  expect(table.foe.owies).toBe(1);
  expect(each(table, "bonusDice")).toEqual([1, 1, 1]);
  expect(each(table, "treats")).toEqual([2, 2, 2]);
  // The Injury was taken in this scene, so its end heals it.
  expect(table.event("scene-ended").healed).toEqual(["Fig"]);
  expect([...each(table, "check"), ...each(table, "threat")].filter(Boolean)).toEqual([]);
});

test("the GM's button stays on the board while a choice waits", () => {
  const step = inMidRoll()
    .steps(gm)
    .find(({ id }) => id === "next-scene");
  expect(step).toMatchObject({ place: "board", disabledReason: undefined });
});

test("an unanswered idea gives way to a listed bonus", () => {
  const table = inScene().score(mochi, 3).act(mochi, { type: "suggest", text: "Fish rain down" });
  expect(table.pageText(gm, "next-scene")).toContain(
    "**Mochi** drops their idea and gets a second thing done.",
  );
  expect(endAnyway(table, "next-scene").event("second-goal").kitty).toBe("Mochi");
});

test("a warning is outdated by a roll that it did not mention", () => {
  const table = inScene().score(mochi, 0);
  const [key] = table.keys(gm, "next-scene");
  expect(table.open(gm, "next-scene", key).kind).toBe("act");
  expect(table.score(pickle, 3).open(gm, "next-scene", key)).toBeUndefined();
});
