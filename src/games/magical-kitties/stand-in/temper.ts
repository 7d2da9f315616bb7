/** How each temperament plays a kitty. */

import type { Temperament } from "../../../engine/stand-ins.ts";
import type { Bonus, SuperBonus } from "../actions.ts";

export interface Temper {
  /** It finds a use for its Talent when it has fewer dice than this. */
  readonly talentBelow: number;
  /** It uses its power on a roll this hard, or against a foe. */
  readonly powerFrom: number;
  /** The Treats that it holds back from rerolling a failure, and a success with a complication. */
  readonly saves: readonly [failure: number, complication: number];
  /** What it likes best when no friend is in need. */
  readonly bonus: Bonus["kind"];
  readonly superBonus: SuperBonus["kind"];
}

export const TEMPERS: Readonly<Record<Temperament, Temper>> = {
  bold: {
    talentBelow: 4,
    powerFrom: 3,
    saves: [0, 0],
    bonus: "hold-off",
    superBonus: "extra-owie",
  },
  shy: {
    talentBelow: 3,
    powerFrom: 6,
    saves: [1, 3],
    bonus: "shrug-owie",
    superBonus: "all-shrug",
  },
  kind: {
    talentBelow: 3,
    powerFrom: 5,
    saves: [0, 2],
    bonus: "friend-die",
    superBonus: "all-dice",
  },
  sly: {
    talentBelow: 5,
    powerFrom: 5,
    saves: [0, 1],
    bonus: "second-goal",
    superBonus: "free-treat",
  },
  dreamy: {
    talentBelow: 2,
    powerFrom: 4,
    saves: [2, 3],
    bonus: "second-goal",
    superBonus: "all-dice",
  },
};
