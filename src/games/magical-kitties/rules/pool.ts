/** Counting dice and successes. */

import { isOn } from "../../../engine/house-rules.ts";
import { type Attribute, POWER_DICE, RESULTS, type Result, TALENT_DICE } from "../content.ts";
import type { Pool } from "../events.ts";
import { POWER_ONCE } from "../house-rules.ts";
import type { Kitty, Power, PublicState } from "../state.ts";

export function poolOf(kitty: Kitty, attribute: Attribute, talent?: string, power?: string): Pool {
  const { attributes, bonusDice: bonus, penaltyDice: penalty, injuries } = kitty;
  return { attribute, score: attributes[attribute], talent, power, bonus, penalty, injuries };
}

export function sizeOf({ score, talent, power, bonus, penalty, injuries }: Pool): number {
  const extras = (talent ? TALENT_DICE : 0) + (power ? POWER_DICE : 0);
  return Math.max(0, score + extras + bonus - penalty - injuries);
}

export function isReady(state: PublicState, power: Power): boolean {
  return !power.used || !isOn(state, POWER_ONCE);
}

/** The most dice that a kitty could gather. */
export function bestSize(state: PublicState, kitty: Kitty, attribute: Attribute): number {
  const power = kitty.powers.find((each) => isReady(state, each));
  return sizeOf(poolOf(kitty, attribute, kitty.talents[0]?.name, power?.name));
}

/** Spends a power, and gives back the Bonus Feature that it had borrowed for this once. */
export function usePower(power: Power): string | undefined {
  const { borrowed } = power;
  power.used = true;
  delete power.borrowed;
  return borrowed;
}

export interface Roll {
  readonly dice: readonly number[];
  readonly difficulty: number;
}

/** The places of the dice that fell short of the difficulty. */
export function misses({ dice, difficulty }: Roll): number[] {
  return dice.flatMap((pips, place) => (pips < difficulty ? [place] : []));
}

export function successes(roll: Roll): number {
  return roll.dice.length - misses(roll).length;
}

export function resultFor(count: number): Result {
  return RESULTS[count] ?? "super";
}

export function resultOf(roll: Roll): Result {
  return resultFor(successes(roll));
}
