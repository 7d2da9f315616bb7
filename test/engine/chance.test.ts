import { describe, expect, test } from "vitest";
import { chanceAt, newSeed, seedHash } from "../../src/engine/chance.ts";
import { percent, successOdds } from "../../src/engine/dice.ts";

function chiSquared(results: number[], outcomes: number) {
  const counts = Array(outcomes).fill(0);
  for (const result of results) counts[result]++;
  const expected = results.length / outcomes;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const positions = (count: number) => Array.from({ length: count }, (_, at) => chanceAt("fair", at));

// The bounds are the 0.1% and 99.9% points of the chi-squared distribution.
describe("chi-squared", () => {
  test("60,000 dice show each face alike", () => {
    const faces = positions(10_000).flatMap((chance) => chance.roll(6).map((pips) => pips - 1));
    expect(chiSquared(faces, 6)).toSatisfy((value) => value > 0.21 && value < 20.515);
  });

  test("the first die of one action says nothing of the next action's", () => {
    const dice = positions(21_600).map((chance) => chance.below(6));
    const pairs = dice.flatMap((die, at) => (at % 2 ? [dice[at - 1] * 6 + die] : []));
    expect(chiSquared(pairs, 36)).toSatisfy((value) => value > 14.688 && value < 66.619);
  });

  test.each([0, 4])("card %i of a deal from 80 is any card alike", (nth) => {
    const deck = Array.from({ length: 80 }, (_, card) => card);
    const cards = positions(8000).map((chance) => chance.sample(deck, 5)[nth]);
    expect(chiSquared(cards, 80)).toSatisfy((value) => value > 45.76 && value < 123.594);
  });

  test("there is no modulo bias, where it would double the lowest third", () => {
    const chance = chanceAt("fair", 0);
    const thirds = Array.from({ length: 6000 }, () =>
      Math.floor(chance.below(3 * 2 ** 30) / 2 ** 30),
    );
    expect(chiSquared(thirds, 3)).toBeLessThan(13.816);
  });
});

test("the same seed and position draw the same, and any other differently", () => {
  const roll = (seed, position) => chanceAt(seed, position).roll(20).join("");
  expect(roll("a", 1)).toBe(roll("a", 1));
  expect(new Set([roll("a", 1), roll("a", 2), roll("b", 1)]).size).toBe(3);
});

test("a seed is 256 bits, and its hash is the SHA-256 of its text", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(seedHash("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("odds are binomial, and never rounded into a certainty", () => {
  expect(successOdds(3, 4)).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8]);
  expect(successOdds(0, 4)).toEqual([1]);
  expect([0, 0.001, 0.375, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "38%", ">99%", "100%"]);
});
