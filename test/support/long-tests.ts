import { test } from "vitest";

/** CI sets this. Every test then runs, over every case, and the seeded ones play many more games. */
export const IS_LONG_RUN = process.env.LONG_TESTS === "true";

/** A slow test, which a quick run shows as skipped. Its feature needs a quick test too. */
export const longTest = test.skipIf(!IS_LONG_RUN);

/** How many seeds, actions or kills a seeded test takes. */
export function runLength<T>(quick: T, long: T) {
  return IS_LONG_RUN ? long : quick;
}

/** Cases of one slow test. A quick run takes the first few, or the one with this name or id. */
export function cases<T>(all: readonly T[], quick: number | string = 1) {
  const few =
    typeof quick === "number"
      ? all.slice(0, quick)
      : all.filter((each) => each === quick || each.id === quick);
  if (few.length === 0) throw new Error(`There is no case "${quick}".`);
  return runLength(few, all);
}
