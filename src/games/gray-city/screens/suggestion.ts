/** Where the dice are suggested to go, so that following green never costs a cat its life needlessly. */

import { type OpenSlot, successesIn, toFill } from "../rules/assign.ts";
import { marked } from "../rules/effects.ts";
import type { Owned } from "../rules/kit.ts";
import { cuedUses } from "../rules/uses.ts";
import { GOAL } from "../sheets/parts.ts";
import type { Use } from "../sheets/types.ts";
import type { Cat, PublicState, Roll } from "../state.ts";
import { keeping, type Layout, placingOn } from "./layout.ts";
import { isLastBox } from "./wording.ts";

/** How many clear boxes stand between the cat and its end, on the track that a slot guards. */
function boxesLeft({ slot: { track }, holder }: OpenSlot): number {
  return track && track.ends !== "never" ? track.boxes.length - marked(holder.cat, track) : 0;
}

/** What earns a slot a die, the most pressing first. */
const PRIORITIES: readonly ((open: OpenSlot) => boolean)[] = [
  (open) => boxesLeft(open) === 1 && open.slot.track?.ends === undefined,
  (open) => boxesLeft(open) === 1,
  (open) => boxesLeft(open) === 2,
  ({ slot }) => slot.id === GOAL,
  (open) => boxesLeft(open) > 0,
  ({ slot }) => slot.empty !== undefined,
  () => true,
];

export function suggestedLayout(slots: readonly OpenSlot[], roll: Roll): Layout {
  const rank = (open: OpenSlot): number => PRIORITIES.findIndex((applies) => applies(open));
  const ranked = toFill(slots).sort((a, b) => rank(a) - rank(b));
  return keeping({ slots, roll, placings: [] }, ranked.slice(0, successesIn(roll.faces)));
}

/** The empty slots that would each mark a last box. */
export function lastBoxesIn(layout: Layout): OpenSlot[] {
  return toFill(layout.slots).filter(
    ({ slot, holder }) => !placingOn(layout, slot.id) && isLastBox(holder.cat, slot.track),
  );
}

/** A special move that would spare the cat a last box that this layout marks. */
export function escapeFor(state: PublicState, cat: Cat, layout: Layout): Owned<Use> | undefined {
  const lost = lastBoxesIn(layout);
  return cuedUses(state, cat).find(({ part }) => lost.some(({ slot }) => slot.id === part.dodges));
}
