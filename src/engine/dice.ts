import { type Die, MOST_DICE_ROWS, type Picture } from "./picture.ts";
import { type Plain, plainJoined, plural, t, type Words } from "./words.ts";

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
export function percent(chance: number): Words {
  if (chance > 0 && chance < 0.005) return t`${"<1"}%`;
  if (chance < 1 - 1e-12 && chance >= 0.995) return t`${">99"}%`;
  return t`${Math.round(chance * 100)}%`;
}

/** "1 die", "2 dice". */
export function dice(count: number): Words {
  return t`${plural(count, "# die", "# dice")}`;
}

function judged(faces: readonly number[], target: number): Die[] {
  return faces.map((pips) => ({ pips, success: pips >= target }));
}

function hits(faces: readonly number[], target: number): number {
  return faces.filter((pips) => pips >= target).length;
}

export function dicePicture(faces: readonly number[], target: number): Picture {
  return {
    kind: "dice",
    alt: t`Dice showing ${faces.join(", ")}: ${plural(hits(faces, target), "# success", "# successes")} at ${target} or more.`,
    dice: judged(faces, target),
  };
}

/** Several people's rolls, a row each. Of more than fit, it shows the latest. */
export function rollsPicture(
  rolls: readonly { label: Plain; faces: readonly number[]; target: number }[],
): Picture {
  const shown = rolls.slice(-MOST_DICE_ROWS);
  return {
    kind: "rolls",
    alt: plainJoined(
      " ",
      shown.map(
        ({ label, faces, target }) =>
          t`${label} rolls ${faces.join(", ")}: ${plural(hits(faces, target), "# success", "# successes")} at ${target} or more.`,
      ),
    ),
    rows: shown.map(({ label, faces, target }) => ({ label, dice: judged(faces, target) })),
  };
}
