import type { Picture } from "./picture.ts";
import { counted } from "./text.ts";

/** The chance of each number of successes, from none to all, when a die must show `target` or more. */
export function successOdds(dice: number, target: number): number[] {
  const hit = (7 - target) / 6;
  let odds = [1];
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = odds;
    odds = [...before, 0].map((stays, count) => stays * (1 - hit) + (before[count - 1] ?? 0) * hit);
  }
  return odds;
}

/** Rounds to a whole percent, but never rounds a chance into a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 - 1e-12 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** "1 die", "2 dice". */
export function dice(count: number): string {
  return counted(count, "die", "dice");
}

export function dicePicture(faces: readonly number[], target: number): Picture {
  const shown = faces.map((pips) => ({ pips, success: pips >= target }));
  const successes = counted(shown.filter(({ success }) => success).length, "success", "successes");
  return {
    kind: "dice",
    alt: `Dice showing ${faces.join(", ")}: ${successes} at ${target} or more.`,
    dice: shown,
  };
}
