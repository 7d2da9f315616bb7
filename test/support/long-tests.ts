/** CI sets this, and the seeded tests then play many more games. */
export const IS_LONG_RUN = process.env.LONG_TESTS === "true";

/** How many seeds, actions or kills a seeded test takes. */
export function runLength<T>(quick: T, long: T) {
  return IS_LONG_RUN ? long : quick;
}

/** Cases of one slow test. A quick run takes the first few. */
export function cases<T>(all: readonly T[], quick = 1) {
  return all.slice(0, runLength(quick, all.length));
}
