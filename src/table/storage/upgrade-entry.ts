/** Entries from the first rules hold our English where today's hold ids. */

import { type Game, RULES_VERSION } from "../../engine/game.ts";
import { actionId, type TableAction } from "../reducer/actions.ts";
import type { LoggedEvent, TableEvent } from "../reducer/events.ts";

export interface StoredEntry {
  readonly rules: number;
  readonly action: TableAction;
  readonly events: readonly LoggedEvent[];
}

/** `actionAt` gives an earlier entry's action. What is in today's shape is left alone. */
export function upgradeEntry<Entry extends StoredEntry>(
  { rules: { upgrades } }: Game,
  entry: Entry,
  actionAt: (position: number) => TableAction | undefined,
): Entry {
  if (entry.rules >= RULES_VERSION) return entry;
  const action =
    entry.action.type === "play" && upgrades?.action
      ? { ...entry.action, action: upgrades.action(entry.action.action) }
      : entry.action;
  const events = entry.events.map((logged) => ({
    ...logged,
    event:
      logged.by === "table"
        ? upgradeTableEvent(logged.event, entry.action, actionAt)
        : (upgrades?.event?.(logged.event) ?? logged.event),
  }));
  return { ...entry, action, events };
}

/** The ids are all in the actions, so no list of the old words is needed. */
function upgradeTableEvent(
  event: TableEvent,
  action: TableAction,
  actionAt: (position: number) => TableAction | undefined,
): TableEvent {
  if (event.type === "house-rule" && action.type === "house-rule")
    return { type: event.type, rule: action.rule, value: action.value };
  if (event.type === "adjusted" && action.type === "adjust") {
    // The count of scenes belonged to "The story", which is no character.
    const owner = action.counter === "scenes" ? undefined : event.owner;
    return { type: event.type, counter: action.counter, owner, change: event.change };
  }
  if (event.type !== "undone") return event;
  const { type, position, actor } = event;
  const undone = actionAt(position);
  return undone ? { type, position, actor, action: actionId(undone) } : event;
}
