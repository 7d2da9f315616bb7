import { createHash, createHmac, randomBytes } from "node:crypto";
import seedrandom from "seedrandom";

/** One use of chance: how many outcomes there were, and which came up, counting from 0. */
export type Draw = readonly [outcomes: number, result: number];

export interface Chance {
  /** Every draw so far, for the log. */
  readonly draws: readonly Draw[];
  below(outcomes: number): number;
  /** Rolls six-sided dice. */
  roll(dice: number): number[];
  pick<T>(items: readonly T[]): T;
  /** Removes one item at random, so a pile needs no order that could leak. */
  take<T>(pile: T[]): T;
  /** Some of the items, none twice. */
  sample<T>(items: readonly T[], count: number): T[];
}

const WORD = 2 ** 32;

export function newSeed(): string {
  return randomBytes(32).toString("hex");
}

/** What the lobby shows: the SHA-256 of the seed, as written in hexadecimal. */
export function seedHash(seed: string): string {
  return createHash("sha256").update(seed).digest("hex");
}

/** The chance for one log position. No position's draws say anything about another's. */
export function chanceAt(seed: string, position: number, salt?: string): Chance {
  const place = salt ? `${position}:${salt}` : String(position);
  const draws: Draw[] = [];
  let stream: seedrandom.PRNG | undefined;

  function below(outcomes: number): number {
    if (!Number.isInteger(outcomes) || outcomes < 1 || outcomes > WORD) {
      throw new RangeError(`Cannot draw from ${outcomes} outcomes`);
    }
    stream ??= seedrandom(createHmac("sha256", seed).update(place).digest("hex"));
    // Words past the last whole multiple would favour the low outcomes.
    const limit = WORD - (WORD % outcomes);
    let word = stream.int32() >>> 0;
    while (word >= limit) word = stream.int32() >>> 0;
    draws.push([outcomes, word % outcomes]);
    return word % outcomes;
  }

  return chanceFrom(below, draws);
}

/** Builds dice and piles on one source of whole numbers. */
export function chanceFrom(below: Chance["below"], draws: readonly Draw[]): Chance {
  const take = <T>(pile: T[]): T => pile.splice(below(pile.length), 1)[0] as T;
  return {
    draws,
    below,
    take,
    roll: (dice) => Array.from({ length: dice }, () => below(6) + 1),
    pick: (items) => take([...items]),
    sample: (items, count) => {
      const pile = [...items];
      return Array.from({ length: count }, () => take(pile));
    },
  };
}
