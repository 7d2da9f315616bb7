/** How far the GM has got with what they have prepared. It reads the desk's index, and no words. */

import { isKnownTo, nextReading, type Slot } from "../../../engine/desk-index.ts";
import type { State } from "../state.ts";

export interface Plan {
  /** The kind of the next thing to read out. */
  readonly next: string | undefined;
  /** Planned scenes or an ending are still to come, or have been told in this episode. */
  readonly isFollowed: boolean;
  /** The desk's id of the furthest planned scene that has been told. */
  readonly scene: number | undefined;
  /** The foes and Disasters that wait off stage. */
  readonly offStage: readonly Pick<Slot, "id" | "kind">[];
}

function isPlanned({ kind }: Slot): boolean {
  return kind === "scene" || kind === "ending";
}

export function countTold({ desk = [] }: State): number {
  return desk.filter((slot) => isPlanned(slot) && slot.shown).length;
}

export function planOf(state: State): Plan {
  const { desk = [], host, episode } = state;
  const own = desk.filter((slot) => isKnownTo(slot, host, host));
  const waiting = own.filter(({ shown }) => !shown);
  const isBegun = own.some(isPlanned) && countTold(state) > (episode.toldBefore ?? 0);
  return {
    next: nextReading(state),
    isFollowed: isBegun || waiting.some(isPlanned),
    scene: own.findLast(({ kind, shown }) => kind === "scene" && shown)?.id,
    offStage: waiting.flatMap(({ id, kind }) =>
      kind === "foe" || kind === "disaster" ? { id, kind } : [],
    ),
  };
}
