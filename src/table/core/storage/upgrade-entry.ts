/** Reads older entries in today's shape. Those of rules 1 hold our English, and not ids. */

import { type Game, RULES_VERSION } from "../../../engine/game.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { type ActionOf, actionId, mapUserText, type TableAction } from "../reducer/actions.ts";
import type { LoggedEvent, TableEvent } from "../reducer/events.ts";

export interface StoredEntry {
  readonly rules: number;
  readonly action: TableAction;
  readonly events: readonly LoggedEvent[];
}

/** Gives an entry in today's shape. `actionAt` gives an earlier entry's action. */
export function upgradeEntry<Entry extends StoredEntry>(
  game: Game,
  entry: Entry,
  actionAt: (position: number) => TableAction | undefined,
): Entry {
  if (entry.rules >= RULES_VERSION) return entry;
  if (entry.action.type === "sequel")
    return { ...entry, action: upgradeSequel(game, entry.action) };
  if (entry.rules >= 2) return entry;
  const { upgrades } = game.rules;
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

type OlderSequel = ActionOf<"sequel"> & { authors?: { player: PlayerId; texts: string[] }[] };

/** Upgrades an opening whose usual door is `anyone`, and that lists its texts by writer. */
function upgradeSequel(game: Game, { authors, ...action }: OlderSequel): ActionOf<"sequel"> {
  const writers = { ...action.writers };
  mapUserText(game, action, (text, _, path) => {
    const author = path[0] === "setting" && authors?.findLast(({ texts }) => texts.includes(text));
    if (author) writers[path.join(".")] = author.player;
    return text;
  });
  return { ...action, door: action.door === "anyone" ? "lobby" : action.door, writers };
}

/** Upgrades a table's event. The ids are all in the actions, so no list of the old words is needed. */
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
