/** Reading a table's log. */
import type { Draw } from "../../engine/chance.ts";
import type { News } from "../../engine/page.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { EntryRow } from "../../store/log.ts";
import { actionId, type TableAction } from "../reducer/actions.ts";
import type { Undoable } from "../reducer/corrections.ts";
import type { LoggedEvent, TableEvent } from "../reducer/events.ts";
import { publicNews } from "../screens/board/news.ts";
import type { Services } from "../services.ts";
import { readState, type Table } from "./table.ts";
import { upgradeEntry } from "./upgrade-entry.ts";

export interface Entry {
  readonly position: number;
  readonly at: number;
  readonly actor: PlayerId | undefined;
  readonly moderator: boolean;
  readonly rules: number;
  readonly action: TableAction;
  readonly draws: readonly Draw[];
  readonly events: readonly LoggedEvent[];
}

function readEntry(
  { store }: Services,
  { game, row }: Table,
  { position, at, actor, moderator, rules, ...json }: EntryRow,
): Entry {
  const entry = {
    position,
    at,
    moderator,
    rules,
    actor: actor ?? undefined,
    action: JSON.parse(json.action) as TableAction,
    draws: JSON.parse(json.draws) as Draw[],
    events: JSON.parse(json.events) as LoggedEvent[],
  };
  return upgradeEntry(
    game,
    entry,
    (earlier) => JSON.parse(store.log.at(row.key, earlier)?.action ?? "null") ?? undefined,
  );
}

export function entriesOf(services: Services, table: Table, from = 0): Entry[] {
  return services.store.log
    .since(table.row.key, from)
    .map((row) => readEntry(services, table, row));
}

/** Entries in order. It can be gone through more than once. */
export type Log = Iterable<Entry>;

const PAGE = 500;

/** The whole log up to the table's position, read a page at a time, so that it is never all in memory. */
export function logOf(services: Services, table: Table): Log {
  const { key, position: last } = table.row;
  return {
    *[Symbol.iterator]() {
      for (let from = 0; from <= last; from += PAGE)
        for (const row of services.store.log.since(key, from, Math.min(from + PAGE - 1, last)))
          yield readEntry(services, table, row);
    },
  };
}

/** The position of the last entry made by then, if the table was open. */
export function positionAt({ store }: Services, { row }: Table, time: number): number | undefined {
  let [low, high] = [-1, row.position];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((store.log.at(row.key, middle)?.at ?? 0) <= time) low = middle;
    else high = middle - 1;
  }
  return low < 0 ? undefined : low;
}

/** The positions of what was taken back. */
export function undoneIn(log: Log): Set<number> {
  const undone = new Set<number>();
  for (const { action } of log) if (action.type === "undo") undone.add(action.position);
  return undone;
}

/** The table's own events without which the story would not make sense. */
const IN_STORY: readonly TableEvent["type"][] = [
  "left",
  "kicked",
  "stepped-out",
  "returned",
  "handed-over",
  "revealed",
  "ended",
];

export function isInStory({ by, to, event }: LoggedEvent): boolean {
  return by === "game" ? to === undefined : IN_STORY.includes(event.type);
}

/** What the channel was told of the game, without what was taken back. */
export function story({ game }: Table, entries: readonly Entry[]): News[] {
  const undone = undoneIn(entries);
  return entries
    .filter(({ position }) => !undone.has(position))
    .flatMap(({ events }) => publicNews(game, events.filter(isInStory)));
}

export interface LastAction extends Undoable {
  /** What the table was told of it. */
  readonly news: readonly News[];
  /** It drew, rolled or turned something over. */
  readonly revealed: boolean;
}

export function lastAction(services: Services, table: Table): LastAction | undefined {
  const { store } = services;
  const { row, game } = table;
  const snapshot = store.log.lastSnapshot(row.key);
  const logged = snapshot && store.log.at(row.key, snapshot.position);
  if (!snapshot || !logged) return undefined;
  const { position, actor, action, draws, events } = readEntry(services, table, logged);
  const news = publicNews(game, events);
  const before = readState(game, snapshot);
  // The first release kept snapshots from before a change of host.
  if (before.host !== table.match.state.host) return undefined;
  return {
    position,
    actor,
    action: actionId(action),
    before,
    news,
    revealed: draws.length > 0 || news.some(({ reveals }) => reveals),
  };
}
