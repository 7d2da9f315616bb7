import { expect, test } from "vitest";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

const each = (table, field) => table.state.kitties.map((kitty) => kitty[field]);
const toneOf = (table, label) =>
  table.controls(gm, "gm").find((each) => String(each.label) === label).tone;

/** Mochi may reroll one success against the troll, Pickle has a super bonus, and Fig faces an Injury. */
function inMidRoll() {
  const table = inScene().addFoe();
  return table.roll(mochi, [6, 1, 1], { foe: table.foe.id }).score(pickle, 4).hit(fig, 3);
}

test.each([
  ["next-scene", "scene"],
  ["end-episode", "wrap-up"],
  ["finish", "wrap-up"],
])("%s tells the GM what will be settled, and settles just that", (type, phase) => {
  const table = inMidRoll();
  const warning = table.warning({ type });
  expect(warning).toContain("**Mochi** keeps their roll. **Mochi** gives in to their Flaw.");
  expect(warning).toContain("**Pickle** gives everyone an extra die.");
  expect(warning).toContain("**Fig** takes 1 Injury.");

  expect(table.act(gm, { type }).state.phase).toBe(phase);
  expect(table.event("flaw").kitty).toBe("Mochi");
  expect(table.foe.owies).toBe(1);
  expect(each(table, "bonusDice")).toEqual([1, 1, 1]);
  expect(each(table, "treats")).toEqual([2, 2, 2]);
  // The Injury was taken in this scene, so its end heals it.
  expect(table.event("scene-ended").healed).toEqual(["Fig"]);
  expect([...each(table, "check"), ...each(table, "threat")].filter(Boolean)).toEqual([]);
});

test("an episode or the game never ends unasked, and a scene only if nothing waits", () => {
  const table = inScene();
  expect(table.warning({ type: "end-episode" })).toContain("End episode 1?");
  expect(table.warning({ type: "finish" })).toContain("no more episodes");
  expect(table.warning({ type: "next-scene" })).toBeUndefined();
  expect([toneOf(table, "End scene"), toneOf(table, "End episode")]).toEqual(["blue", "red"]);

  table.act(gm, { type: "call", attribute: "cute", player: fig });
  expect(table.warning({ type: "next-scene" })).toContain("**Fig** never rolls the Cute");
  expect(toneOf(table, "End scene")).toBe("red");
});

test("an unanswered idea gives way to a listed bonus", () => {
  const table = inScene().score(mochi, 3).act(mochi, { type: "suggest", text: "Fish rain down" });
  expect(table.warning({ type: "next-scene" })).toContain(
    "**Mochi** drops their idea. **Mochi** gets a second thing done.",
  );
  expect(table.nextScene().event("second-goal").kitty).toBe("Mochi");
});

test("a second call asks before it replaces the first, and the table is told", () => {
  const table = inScene().act(gm, { type: "call", attribute: "cute", player: fig });
  const call = { type: "call", attribute: "fierce" };
  expect(table.warning({ ...call, player: mochi })).toBeUndefined();
  expect(table.warning(call)).toContain("**Fig** has yet to roll Cute");
  expect(toneOf(table, "Ask for Fierce")).toBe("red");
  expect(table.act(gm, call).news()).toContain("replaces the earlier call for **Fig**");
});

test("removing a foe names it", () => {
  const table = inScene().addFoe();
  expect(table.warning({ type: "remove-foe", foe: table.foe.id })).toContain("Take Troll out");
});

test("/scene start keeps its title while a choice is open", () => {
  const { action } = magicalKitties.commands.startScene(inMidRoll().view(gm), "The garden");
  expect(action).toEqual({ type: "next-scene", title: "The garden" });
});
