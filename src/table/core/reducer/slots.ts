import { isKnownTo, type Slot } from "../../../engine/desk-index.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { type ReducerContext, refuseWith } from "./context.ts";

export const NOT_ON_DESK = md`That is no longer on the desk. \`/prep\` shows what is.`;

/** The slots that are known to the present host. */
export function hostsSlots({ desk = [], host }: BaseState): Slot[] {
  return desk.filter((slot) => isKnownTo(slot, host, host));
}

export function slotAt({ match }: ReducerContext, id: number): Slot {
  return hostsSlots(match.state).find((slot) => slot.id === id) ?? refuseWith(NOT_ON_DESK);
}
