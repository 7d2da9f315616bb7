/** The desk's rules. They never read an entry's words, which other people's records leave out. */

import type { Slot } from "../../engine/desk-index.ts";
import { PREP_LIMITS } from "../../engine/prep.ts";
import { md } from "../../engine/text.ts";
import type { PrepChange } from "../prep/changes.ts";
import { CAST } from "../prep/kinds.ts";
import { announce, type ReducerContext, refuseWith, requireHost } from "./context.ts";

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

function slotAt({ match }: ReducerContext, id: number): Slot {
  return (
    match.state.desk?.find((slot) => slot.id === id) ??
    refuseWith(md`That is no longer on the desk. \`/prep\` shows what is.`)
  );
}

/** The id that an entry gets. It comes from the log, so no undo lets an old control hit a new entry. */
function slotId(position: number, nth: number): number {
  return position * PREP_LIMITS.entries + nth;
}

function put(context: ReducerContext, { entries }: ChangeOf<"put">): void {
  const { position: at, match } = context;
  const desk = match.state.desk ?? [];
  match.state.desk = desk;
  for (const [nth, { id, untold, entry }] of entries.entries()) {
    if (id === undefined) desk.push({ id: slotId(at, nth), kind: entry.kind, at, nth });
    else {
      const slot = Object.assign(slotAt(context, id), { at, nth });
      if (untold) {
        delete slot.shown;
        delete slot.met;
      } else if (slot.met) slot.met = { name: entry.name, portrait: entry.portrait ?? "stranger" };
    }
  }
  if (Math.max(desk.length, entries.length) > PREP_LIMITS.entries) refuseWith(DESK_FULL);
}

function reveal(
  context: ReducerContext,
  { id, kind, name, text, portrait = "stranger" }: ChangeOf<"reveal">,
): void {
  const slot = slotAt(context, id);
  slot.shown = true;
  if (kind === CAST.id) slot.met = { name, portrait };
  // The game's own action has told the name, if the entry came with one.
  const isNamed = context.events.length > 0;
  if (text || !isNamed)
    announce(context, { type: "revealed", kind, ...(!isNamed && { name }), ...(text && { text }) });
}
