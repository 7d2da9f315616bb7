/** The rules of counters. The table is told only of those on the board. */

import type { Slot } from "../../../engine/desk-index.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { announce, type ReducerContext, refuseWith } from "./context.ts";
import type { Count } from "./desk-changes.ts";
import { slotAt } from "./slots.ts";

/** How many the board has room for. A scene's own are let past this. */
const MOST_PUBLIC = 4;

export function onBoard({ desk = [] }: BaseState): Slot[] {
  return desk.filter(({ count }) => count?.face);
}

/** One on the board is any host's to change, whoever made it. */
function counterAt(context: ReducerContext, id: number): Slot {
  return onBoard(context.match.state).find((slot) => slot.id === id) ?? slotAt(context, id);
}

export function setCount(
  context: ReducerContext,
  { id, value, face }: Count,
  isScenes = false,
): void {
  const slot = counterAt(context, id);
  const was = slot.count;
  const isNew = face !== undefined && !was?.face;
  if (isNew && !isScenes && onBoard(context.match.state).length >= MOST_PUBLIC)
    refuseWith(md`The board has room for ${MOST_PUBLIC} counters. Put one away first.`);
  const count = { ...was, value, ...(face && { face }), ...(isScenes && { isScenes }) };
  count.value = Math.min(value, count.face?.size ?? value);
  if (was && count.value < was.value) delete count.isTold;
  slot.count = count;
  if (count.face && (isNew || count.value !== was?.value))
    announce(context, {
      type: "counted",
      ...count.face,
      value: count.value,
      ...(isNew && { isNew }),
    });
}

/** Takes a counter off the board. It keeps its value. */
export function stopCount(context: ReducerContext, id: number): void {
  delete counterAt(context, id).count?.face;
}

/** Takes the last scene's counters off the board. They keep their values for a later one. */
export function putAsideCounts({ desk = [] }: BaseState, kept: readonly Count[]): void {
  for (const { id, count } of desk) {
    if (!count?.isScenes || kept.some((each) => each.id === id)) continue;
    delete count.face;
    delete count.isScenes;
  }
}
