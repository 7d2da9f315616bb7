/** An assignment in the making. It rides in the controls, as in `goal.alpha-p3.seal2`. */
import type { Placing } from "../actions.ts";
import { diceIn, guardPlacings, type OpenSlot, successesIn } from "../rules/assign.ts";
import type { Roll } from "../state.ts";

export interface Layout {
  readonly slots: readonly OpenSlot[];
  readonly roll: Roll;
  /** The dice on each slot, in the order they were placed. */
  readonly placings: readonly Placing[];
}

export function encode({ placings }: Layout): string {
  return placings
    .map(({ slot, dice, choice }) => `${slot}${dice > 1 ? dice : ""}${choice ? `-${choice}` : ""}`)
    .join(".");
}

/**
 * Reads a layout from its draft. It drops whatever the rules no longer allow, such as a die on a
 * danger since dodged.
 */
export function decode(slots: readonly OpenSlot[], roll: Roll, draft: string): Layout {
  let layout: Layout = { slots, roll, placings: [] };
  for (const [, slot = "", dice, choice] of draft.matchAll(/([a-z]+)([1-9]\d*)?(?:-(\w+))?/g)) {
    layout = placed(layout, { slot, dice: Number(dice ?? 1), choice }) ?? layout;
  }
  return layout;
}

export function placingOn({ placings }: Layout, id: string): Placing | undefined {
  return placings.find(({ slot }) => slot === id);
}

export function diceLeft({ roll, placings }: Layout): number {
  return successesIn(roll.faces) - diceIn(placings);
}

/** The layout with this on its slot instead, if the rules allow it. */
export function placed(layout: Layout, placing: Placing): Layout | undefined {
  const others = layout.placings.filter(({ slot }) => slot !== placing.slot);
  const placings = placing.dice > 0 ? [...others, placing] : others;
  return guardPlacings(layout.slots, layout.roll, placings) ? undefined : { ...layout, placings };
}

export function changed(layout: Layout, slot: string, by: number): Layout | undefined {
  return placed(layout, { slot, dice: (placingOn(layout, slot)?.dice ?? 0) + by });
}

/**
 * The layout with one more die on a slot. With none left in hand, the die placed last moves over.
 */
export function withOneMore(layout: Layout, slot: string): Layout | undefined {
  const last = layout.placings.findLast((placing) => placing.slot !== slot);
  const freed = last && changed(layout, last.slot, -1);
  return changed(layout, slot, 1) ?? (freed && changed(freed, slot, 1));
}

/**
 * The layout with a die on each of these slots and no others. Any left over are stored, if they can
 * be.
 */
export function keeping(layout: Layout, kept: readonly OpenSlot[]): Layout {
  const placings = kept.map(({ slot }) => placingOn(layout, slot.id) ?? { slot: slot.id, dice: 1 });
  const next = { ...layout, placings };
  const store = layout.slots.find(({ slot }) => slot.stores);
  return (store && changed(next, store.slot.id, Math.min(diceLeft(next), layout.roll.own))) ?? next;
}
