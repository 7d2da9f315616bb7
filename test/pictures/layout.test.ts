import fc from "fast-check";
import { expect, test } from "vitest";
import { cardScene } from "../../src/pictures/cards.ts";
import { diceScene, rollsScene } from "../../src/pictures/dice.ts";
import { LARGEST_SPRITE } from "../../src/pictures/geometry.ts";
import { wrap } from "../../src/pictures/lettering.ts";
import { mapScene } from "../../src/pictures/map/map.ts";
import { symbolFor } from "../../src/pictures/map/symbols.ts";
import type { Scene, Stamp } from "../../src/pictures/scene.ts";

const RUNS = { seed: 9, numRuns: 150 };

const meet = (a: Stamp, b: Stamp) =>
  a.x < b.x + b.sprite.width &&
  b.x < a.x + a.sprite.width &&
  a.y < b.y + b.sprite.height &&
  b.y < a.y + a.sprite.height;

function expectApart({ width, height, stamps }: Scene) {
  const outside = stamps.filter(
    ({ x, y, sprite }) =>
      Math.min(x, y) < 0 ||
      x + sprite.width > width ||
      y + sprite.height > height ||
      sprite.width > LARGEST_SPRITE.width ||
      sprite.height > LARGEST_SPRITE.height,
  );
  expect(outside).toEqual([]);
  expect(stamps.filter((a, at) => stamps.slice(at + 1).some((b) => meet(a, b)))).toEqual([]);
}

test("every place has a symbol and a label on the map, and none overlap", () => {
  const place = fc.record({ name: fc.string(), kind: fc.string() });
  fc.assert(
    fc.property(fc.array(place, { maxLength: 32, size: "max" }), (places) => {
      const scene = mapScene("The Gray City", places);
      const stamps = scene.stamps.filter(({ sprite }) => /^(badge|place|title) /.test(sprite.key));
      expect(stamps).toHaveLength(2 * places.length + 1);
      expectApart({ ...scene, stamps });
    }),
    RUNS,
  );
});

test("cards and their captions stay on the table and apart", () => {
  const card = fc.record(
    { face: fc.constant("back" as const), caption: fc.string() },
    { requiredKeys: ["face"] },
  );
  const row = fc.record({ label: fc.string(), cards: fc.array(card, { maxLength: 12 }) });
  const rows = fc.array(row, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(rows, (each) => expectApart(cardScene(each))),
    RUNS,
  );
});

test("any number of dice stay on the table and apart", () => {
  for (let count = 0; count <= 100; count++)
    expectApart(diceScene(Array(count).fill({ pips: 6, success: true })));
});

test("eight rolls of any size stay on the table and apart", () => {
  for (let count = 1; count <= 21; count++) {
    const dice = Array(count).fill({ pips: 6, success: true });
    expectApart(rollsScene(Array(8).fill({ label: "Mochi", dice })));
  }
});

test("a place is drawn with the symbol that it names, or else a paw", () => {
  expect([symbolFor({ symbol: "fish" }).name, symbolFor({}).name]).toEqual(["fish", "paw"]);
});

test.each([
  ["Mochi", 1, ["Mochi"]],
  ["Sir Mochi", 2, ["Sir", "Mochi"]],
  ["Marshmallow", 1, ["Marshma…"]],
  ["Marshmallow", 2, ["Marshmal", "low"]],
  ["Pounce-a-lot", 2, ["Pounce-", "a-lot"]],
  ["Sir Tom the Magnificent", 2, ["Sir Tom", "the Mag…"]],
])("%j wraps to %i lines of eight letters", (text, lines, expected) => {
  expect(wrap(text, lines, (line) => line.length <= 8)).toEqual(expected);
});

test("an empty row is written with the words that came with it", () => {
  const written = [];
  const canvas = { box() {}, write: (text) => written.push(text) };
  const { stamps } = cardScene([{ label: "Mano", cards: [], ifEmpty: "Sin cartas" }]);
  for (const { sprite } of stamps) sprite.draw(canvas);
  expect(written).toEqual(["Mano", "Sin cartas"]);
});
