/** Reading a table's log. */
import * as z from "zod";
import type { Draw } from "../../../engine/chance.ts";
import { tryParseJson } from "../../../engine/json.ts";
import type { News } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { isBot } from "../../../engine/seats.ts";
import type { EntryRow } from "../../../store/log.ts";
import type { Store } from "../../../store/store.ts";
import { publicNews } from "../board/news.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { TableAction } from "../reducer/actions.ts";
import { type Undoable, undoableOf } from "../reducer/corrections.ts";
import { eventsSchema, type LoggedEvent, type TableEvent } from "../reducer/events.ts";
import { readState, wholeState } from "./state.ts";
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

const Draws = z.array(z.tuple([z.int(), z.int()]));
/** An action and its events as they were stored, with any fields that an older version had. */
const StoredAction = z.custom<TableAction>((value) => TableAction.safeParse(value).success);
const StoredEvents = z.array(z.custom<LoggedEvent>((value) => Object(value).event));
const DAMAGED = { action: { type: "damaged" }, draws: [], events: [] } as const;

export function actionAt(
  { store }: Services,
  { row }: Table,
  position: number,
): TableAction | undefined {
  return tryParseJson(StoredAction, store.log.at(row.key, position)?.action);
}

/** Reads a row in today's shape. One that can't be read becomes an entry that says so, and harms no other. */
function readEntry(services: Services, table: Table, row: EntryRow): Entry {
  const { position, at, moderator, rules } = row;
  const frame = { position, at, moderator, rules, actor: row.actor ?? undefined };
  const action = tryParseJson(StoredAction, row.action);
  const draws = tryParseJson(Draws, row.draws);
  const events = tryParseJson(StoredEvents, row.events);
  const entry =
    action &&
    draws &&
    events &&
    upgradeEntry(table.game, { action, draws, events, ...frame }, (earlier) =>
      actionAt(services, table, earlier),
    );
  const isSound = entry && eventsSchema(table.game).safeParse(entry.events).success;
  return isSound ? entry : { ...frame, ...DAMAGED };
}

/** How much of a log is read at a time. One entry is read whatever its size. */
const PAGE = { entries: 500, bytes: 2 ** 20 } as const;

/** The last of these positions that fits on a page with those before it. */
function pageEnd(sizes: readonly { position: number; bytes: number }[]): number | undefined {
  let room = PAGE.bytes;
  return sizes
    .filter(({ bytes }, at) => {
      room -= bytes;
      return at === 0 || room >= 0;
    })
    .at(-1)?.position;
}

/** The last position of the page that starts at `from`. */
export function endOfPage(store: Store, key: number, from: number): number {
  const last = from + PAGE.entries - 1;
  return pageEnd(store.log.sizes(key, from, last)) ?? last;
}

/** The latest entries, oldest first: at most so many, and at most a page. */
export function latestEntries(services: Services, table: Table, most: number): Entry[] {
  const { log } = services.store;
  const { key, position } = table.row;
  const from = pageEnd(log.sizes(key, position - most, position).reverse()) ?? position;
  return log.since(key, from, position).map((row) => readEntry(services, table, row));
}

/** More than the bot usually plays in answer to one action. */
const USUAL_RUN = 30;

/** The latest action of a person's, and all that the bot has played since. */
export function latestRun(services: Services, table: Table): Entry[] {
  const { key, position } = table.row;
  const recent = services.store.log.pressesSince(key, position - USUAL_RUN);
  const bots = recent.findIndex(({ actor }) => !isBot(actor ?? undefined));
  const length = bots < 0 ? USUAL_RUN : bots + 1;
  return latestEntries(services, table, length).slice(-length);
}

/** Entries in order. It can be gone through more than once. */
export type Log = Iterable<Entry>;

function* rowsOf({ store }: Services, { row: { key, position } }: Table): Generator<EntryRow> {
  for (let from = 0; from <= position; ) {
    const to = Math.min(endOfPage(store, key, from), position);
    yield* store.log.since(key, from, to);
    from = to + 1;
  }
}

/** The whole log up to the table's position, read a page at a time, so that it is never all in memory. */
export function logOf(services: Services, table: Table): Log {
  return {
    *[Symbol.iterator]() {
      for (const row of rowsOf(services, table)) yield readEntry(services, table, row);
    },
  };
}

export type Deed = Pick<Entry, "position" | "actor" | "action">;

/** The same with the actions alone, which is much quicker. */
export function* deedsOf(services: Services, table: Table): Generator<Deed> {
  for (const { position, actor, rules, action: json } of rowsOf(services, table)) {
    const stored = tryParseJson(StoredAction, json) ?? DAMAGED.action;
    const { action } = upgradeEntry(
      table.game,
      { rules, action: stored, events: [] },
      () => undefined,
    );
    yield { position, actor: actor ?? undefined, action };
  }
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

/** The positions of what was taken back. An undo also takes back all that the bot has played since. */
export function undoneIn(log: Log): Set<number> {
  const undone = new Set<number>();
  const bots: number[] = [];
  for (const { position, actor, action } of log) {
    if (isBot(actor)) bots.push(position);
    if (action.type !== "undo" && action.type !== "reopen") continue;
    undone.add(action.position);
    while ((bots.at(-1) ?? -1) > action.position) undone.add(bots.pop() ?? -1);
  }
  return undone;
}

/** The table's own events that belong among the latest news. */
const IN_STORY: readonly TableEvent["type"][] = [
  "left",
  "kicked",
  "freed",
  "stepped-out",
  "returned",
  "handed-over",
  "revealed",
  "remarked",
  "divined",
  "twisted",
  "taken-over",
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
  const entry = readEntry(services, table, logged);
  const { position, actor, action } = entry;
  const since = store.log.since(row.key, position + 1, position + USUAL_RUN);
  const run = since.findIndex((each) => !isBot(each.actor ?? undefined));
  const taken = [
    entry,
    ...since.slice(0, run < 0 ? undefined : run).map((each) => readEntry(services, table, each)),
  ];
  const news = publicNews(
    game,
    taken.flatMap(({ events }) => events),
  );
  const before = readState(game, {
    ...snapshot,
    state: wholeState(store, row.key, snapshot.state),
  });
  // Rules 1 left snapshots from before a change of host.
  if (before.host !== table.match.state.host) return undefined;
  return {
    ...undoableOf({ position, actor, action }, before),
    news,
    revealed: taken.some(({ draws }) => draws.length > 0) || news.some(({ reveals }) => reveals),
  };
}
