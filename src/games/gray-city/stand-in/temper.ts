/** How each temperament plays in the Gray City. */

import type { Temperament } from "../../../engine/stand-ins.ts";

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
