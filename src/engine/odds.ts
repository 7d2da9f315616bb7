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
