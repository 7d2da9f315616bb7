/** How each temperament plays in the Gray City. */

import type { Temperament } from "../../../engine/stand-ins.ts";
import type { Words } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";

export interface Temper {
  /** The dice that it stakes on a move, and one more in harm's way. */
  readonly stake: number;
  /** The fewest dice with which it risks a last box. */
  readonly nerve: number;
  /** How many boxes of Harm it bears before it pays to heal. */
  readonly grit: number;
  /** It works a special move into one roll in so many. */
  readonly flair: number;
  /** It opens up to cats besides its partner, and hides spare dice with its protégé. */
  readonly isTrusting: boolean;
}

export const TEMPERS: Readonly<Record<Temperament, Temper>> = {
  bold: { stake: 6, nerve: 2, grit: 1, flair: 2, isTrusting: false },
  shy: { stake: 5, nerve: 6, grit: 0, flair: 4, isTrusting: false },
  kind: { stake: 4, nerve: 4, grit: 0, flair: 3, isTrusting: true },
  sly: { stake: 3, nerve: 4, grit: 0, flair: 1, isTrusting: false },
  dreamy: { stake: 4, nerve: 3, grit: 1, flair: 3, isTrusting: true },
};

/** What it tries when the MC names no goal. Each has to fit any scene. */
export const GOALS: Readonly<Record<Temperament, readonly Words[]>> = {
  bold: [
    t`Face down whoever is in the way`,
    t`Go in first, and see what bites`,
    t`Force a way through`,
  ],
  shy: [
    t`Find a safe way round`,
    t`Listen without being noticed`,
    t`Spot the danger before it comes`,
  ],
  kind: [t`Win a stranger's trust`, t`Get someone out of trouble`, t`Calm things down`],
  sly: [
    t`Slip away with something useful`,
    t`Trick someone into saying too much`,
    t`Strike a bargain`,
  ],
  dreamy: [
    t`Follow a smell that nobody else has noticed`,
    t`Make sense of an omen`,
    t`Remember an old story that might help`,
  ],
};
