/** The desk's rules. They never read an entry's words, which other people's records leave out. */

import { PREP_LIMITS } from "../../../engine/prep.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { actingSeat, announce, type ReducerContext, refuseWith } from "./context.ts";
import { setCount, stopCount } from "./counts.ts";
import type { ChangeOf, PrepChange } from "./desk-changes.ts";
import { CAST, ENDING, HOOK } from "./desk-kinds.ts";
import { closePlan, takeUpCard, tell, tryRoll } from "./plan.ts";
import { hostsSlots, slotAt } from "./slots.ts";

export const DESK_FULL = md`A desk holds at most ${PREP_LIMITS.entries} entries. Remove some in \`/prep\` first.`;

export function changeDesk(context: ReducerContext, change: PrepChange, seat?: PlayerId): void {
  const { host } = context.match.state;
  if (actingSeat(context, seat) !== host) refuseWith(onlyTheHost(context.game.hostTitle, host));
  apply(context, change);
  const { plan } = context.match.state;
  if (plan) plan.prompt = context.position;
}

function apply(context: ReducerContext, change: PrepChange): unknown {
  switch (change.type) {
    case "put":
      return put(context, change);
    case "drop":
      return drop(context, [change.id, ...(change.others ?? [])]);
    case "reveal":
      return reveal(context, change);
    case "try":
      return tryRoll(context, change);
    case "tell":
      return tell(context, change);
    case "count":
      return setCount(context, change);
    case "stop-count":
      return stopCount(context, change.id);
    case "close":
      return closePlan(context);
  }
}

function drop(context: ReducerContext, ids: readonly number[]): void {
  const { state } = context.match;
  const dropped = ids.map((id) => slotAt(context, id));
  state.desk = state.desk?.filter((slot) => !dropped.includes(slot));
  if (state.plan && ids.includes(state.plan.at)) delete state.plan;
}

/** The id that an entry gets. It comes from the log, so no undo lets an old control hit a new entry. */
export function slotId(position: number, nth: number): number {
  return position * PREP_LIMITS.entries + nth;
}

function put(context: ReducerContext, { entries, drops }: ChangeOf<"put">): void {
  const { position: at, match } = context;
  if (drops) drop(context, drops);
  const desk = match.state.desk ?? [];
  match.state.desk = desk;
  // Two hosts' entries can come together on one desk, and those must still be open to editing.
  const most = Math.max(PREP_LIMITS.entries, hostsSlots(match.state).length);
  for (const [nth, { id, untold, passed, entry, face }] of entries.entries()) {
    if (id === undefined)
      desk.push({ id: slotId(at, nth), kind: entry.kind, at, nth, ...(passed && { passed }) });
    const slot = slotAt(context, id ?? slotId(at, nth));
    if (face) setCount(context, { id: slot.id, value: slot.count?.value ?? 0, face });
    if (id === undefined) continue;
    const { plan } = match.state;
    if (plan?.at === id && untold) delete match.state.plan;
    // Its complications may have changed.
    else if (plan?.at === id) plan.complications = [];
    delete slot.passed;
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

function reveal(context: ReducerContext, change: ChangeOf<"reveal">): void {
  const { id, kind, name, text, portrait = "stranger" } = change;
  const slot = slotAt(context, id);
  slot.shown = true;
  delete slot.told;
  if (kind === CAST.id) slot.met = { name, portrait };
  // The game's own action has told the name, if the entry came with one.
  const isNamed = context.events.length > 0 && kind !== HOOK.id && kind !== ENDING.id;
  if (text || !isNamed)
    announce(context, { type: "revealed", kind, ...(!isNamed && { name }), ...(text && { text }) });
  if (change.card) takeUpCard(context, change, change.card);
}
