/** The desk's rules. They never read an entry's words, which other people's records leave out. */

import { isKnownTo, type Slot } from "../../../engine/desk-index.ts";
import { PREP_LIMITS } from "../../../engine/prep.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { announce, type ReducerContext, refuseWith, requireHost } from "./context.ts";
import type { PrepChange } from "./desk-changes.ts";
import { CAST } from "./desk-kinds.ts";

type ChangeOf<Type extends PrepChange["type"]> = Extract<PrepChange, { type: Type }>;

export const DESK_FULL = md`A desk holds at most ${PREP_LIMITS.entries} entries. Remove some in \`/prep\` first.`;

export function changeDesk(context: ReducerContext, change: PrepChange): void {
  const { state } = context.match;
  requireHost(context);
  if (change.type === "put") put(context, change);
  else if (change.type === "reveal") reveal(context, change);
  else {
    const dropped = slotAt(context, change.id);
    state.desk = state.desk?.filter((slot) => slot !== dropped);
  }
}

/** The slots that are known to the present host. */
export function hostsSlots({ desk = [], host }: BaseState): Slot[] {
  return desk.filter((slot) => isKnownTo(slot, host, host));
}

function slotAt({ match }: ReducerContext, id: number): Slot {
  return (
    hostsSlots(match.state).find((slot) => slot.id === id) ??
    refuseWith(md`That is no longer on the desk. \`/prep\` shows what is.`)
  );
}

/** The id that an entry gets. It comes from the log, so no undo lets an old control hit a new entry. */
export function slotId(position: number, nth: number): number {
  return position * PREP_LIMITS.entries + nth;
}

function put(context: ReducerContext, { entries }: ChangeOf<"put">): void {
  const { position: at, match } = context;
  const desk = match.state.desk ?? [];
  match.state.desk = desk;
  // Two hosts' entries can come together on one desk, and those must still be open to editing.
  const most = Math.max(PREP_LIMITS.entries, hostsSlots(match.state).length);
  for (const [nth, { id, untold, entry }] of entries.entries()) {
    if (id === undefined) {
      desk.push({ id: slotId(at, nth), kind: entry.kind, at, nth });
      continue;
    }
    const slot = slotAt(context, id);
    if (untold) {
      delete slot.shown;
      delete slot.told;
      delete slot.met;
    } else if (slot.shown) slot.told ??= { at: slot.at, nth: slot.nth };
    delete Object.assign(slot, { at, nth }).knownTo;
  }
  if (hostsSlots(match.state).length > most || entries.length > PREP_LIMITS.entries)
    refuseWith(DESK_FULL);
}

function reveal(
  context: ReducerContext,
  { id, kind, name, text, portrait = "stranger" }: ChangeOf<"reveal">,
): void {
  const slot = slotAt(context, id);
  slot.shown = true;
  delete slot.told;
  if (kind === CAST.id) slot.met = { name, portrait };
  // The game's own action has told the name, if the entry came with one.
  const isNamed = context.events.length > 0;
  if (text || !isNamed)
    announce(context, { type: "revealed", kind, ...(!isNamed && { name }), ...(text && { text }) });
}
