import { expect, test } from "vitest";
import { symbolOf } from "../../src/games/gray-city/symbols.ts";

test.each([
  ["the sovereign's home", "crown"],
  ["a dangerous body of water", "waves"],
  ["a natural refuge", "tree"],
  ["a hermit", "lantern"],
  ["a contested territory", "claws"],
  ["forbidden ground", "skull"],
  ["an abandoned house", "ruin"],
  ["an entrance to the spirit world", "portal"],
  ["a kind human", "heart"],
  ["an outlaw's hideout", "mask"],
  ["a zoo", "cage"],
  ["a pack of wild dogs", "dog"],
  ["an old ghost", "ghost"],
  ["a secret den", "den"],
  ["THE DOCKS", "waves"],
  ["a garden", "tree"],
  ["a parking lot", "paw"],
  ["", "paw"],
])("%j is shown by the %s", (description, symbol) => {
  expect(symbolOf({ description, name: "Somewhere" })).toBe(symbol);
});

test("a place's name chooses the symbol only when its kind does not", () => {
  expect(symbolOf({ description: "a place", name: "Fish Market" })).toBe("fish");
  expect(symbolOf({ description: "a secret den", name: "Fish Market" })).toBe("den");
});

test("a place that the rules drew has the symbol of its kind, whatever it is called", () => {
  expect(symbolOf({ kind: "zoo", name: "Dog Pond" }, "en-XA")).toBe("cage");
});
