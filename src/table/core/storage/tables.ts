import { createHash } from "node:crypto";
import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { tryParseJson } from "../../../engine/json.ts";
import { memoised } from "../../../engine/memo.ts";
import type { BaseState } from "../../../engine/seats.ts";
import type { Progress, TableRow } from "../../../store/tables.ts";
import type { Feature } from "../model/feature.ts";
import type { Services } from "../model/services.ts";
import type { TableValue } from "../model/setting.ts";
import { DEFAULT_SETTINGS, Settings, type Table, UnreadableTable } from "../model/table.ts";
import { nextWake } from "../reducer/meeting.ts";
import { asPlayed, type Match, openMatch, TableState } from "../reducer/state.ts";
import { HOUR } from "../reducer/vote.ts";

export function formatOf(game: Game): number {
  return (game.rules.upgrades?.state?.length ?? 0) + 1;
}

function read<T>(
  schema: z.ZodType<T>,
  json: string,
  upgrade = (value: unknown): unknown => value,
): T {
  let value: unknown;
  try {
    value = upgrade(JSON.parse(json));
  } catch {
    throw new UnreadableTable("Stored JSON is damaged");
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UnreadableTable(
    `Stored JSON has an unfit value at “${result.error.issues[0]?.path.join(".")}”`,
  );
}

/** Brings a stored state up to today's format, one step at a time, and checks it. */
export function readState(
  game: Game,
  { format, state }: Pick<TableRow, "format" | "state">,
): BaseState {
  if (format > formatOf(game)) throw new UnreadableTable("The game was saved by a newer Clowder");
  const steps = game.rules.upgrades?.state?.slice(format - 1) ?? [];
  return read(game.rules.state, state, (stored) =>
    steps.reduce((value, step) => step(value), stored),
  );
}

function checksumOf({ game, format, state, tableState }: TableRow): string {
  return createHash("sha1")
    .update(`${game} ${format} ${tableState}`)
    .update(state)
    .digest("base64");
}

/** Notes that this process wrote the row's state, so it needs no upgrade or check while it stays the same. */
export function trustState({ trustedStates }: Services, row: TableRow): void {
  trustedStates.set(row.key, checksumOf(row));
}

function matchOf({ trustedStates }: Services, game: Game, row: TableRow): Match {
  return trustedStates.get(row.key) === checksumOf(row)
    ? { tableState: JSON.parse(row.tableState), state: JSON.parse(row.state) }
    : { tableState: read(TableState, row.tableState), state: readState(game, row) };
}

const settingsSchema = memoised((features: readonly Feature[]): z.ZodType<Settings> => {
  const theirs = features.flatMap(({ settings = [], values = [] }) => [...settings, ...values]);
  const shape = Object.fromEntries(theirs.map(({ key, schema }) => [key, schema.optional()]));
  return z.object({ ...shape, ...Settings.shape });
});

export function gameOf({ games }: Services, row: TableRow): Game {
  const game = games.find(({ id }) => id === row.game);
  if (!game) throw new UnreadableTable(`This Clowder has no game called ${row.game}`);
  return game;
}

export function readTable(services: Services, row: TableRow): Table {
  const { store, features } = services;
  const game = gameOf(services, row);
  const match = matchOf(services, game, row);
  return {
    row,
    game: asPlayed(game, match.state),
    features,
    application: services.application,
    match,
    settings: read(settingsSchema(features), row.settings),
    members: store.tables.members(row.key),
  };
}

/** Reads a table if it can. It is for work that spans tables, where one that is unreadable must not stop the rest. */
export function readTableIfSound(services: Services, row: TableRow | undefined): Table | undefined {
  try {
    return row && readTable(services, row);
  } catch (error) {
    if (error instanceof UnreadableTable) return undefined;
    throw error;
  }
}

/** A table whose state or settings can't be read, with blank ones in their place. Only erasing uses it. */
export function salvageTable(services: Services, row: TableRow): Table {
  const { store, features, application } = services;
  const game = gameOf(services, row);
  const { state, tableState } = openMatch(game);
  return {
    row,
    game,
    match: { state, tableState: tryParseJson(TableState, row.tableState) ?? tableState },
    features,
    application,
    settings: tryParseJson(settingsSchema(features), row.settings) ?? DEFAULT_SETTINGS,
    members: store.tables.members(row.key),
  };
}

export function progressOf(game: Game, match: Match, position: number, now: number): Progress {
  return {
    position,
    format: formatOf(game),
    tableState: JSON.stringify(match.tableState),
    state: JSON.stringify(match.state),
    playedAt: now,
    wakeAt: nextWake(match) ?? null,
    idleAt: idleTime(match, now),
  };
}

export const IDLE_DAYS = 14;

/** When a lobby that is touched now gives up its channel. */
export function idleTime(
  { state, tableState: { meeting = 0 } }: Match,
  now: number,
): number | null {
  return state.stage === "lobby" ? Math.max(now, meeting) + IDLE_DAYS * 24 * HOUR : null;
}

export function changeSettings(
  { store }: Services,
  table: Table,
  changes: Partial<Settings>,
): Table {
  const settings = { ...table.settings, ...changes };
  const row = { ...table.row, settings: JSON.stringify(settings) };
  store.tables.change(row.key, { settings: row.settings });
  return { ...table, row, settings };
}

/** Whether it is its channel's newest game. An earlier one's controls still work. */
export function isLatest({ store }: Services, { row }: Table): boolean {
  return store.tables.latestIn(row.channelId)?.key === row.key;
}

/** The unfinished game that holds a channel, if one does. */
export function runningIn(services: Services, channelId: string): Table | undefined {
  const table = readTableIfSound(services, services.store.tables.latestIn(channelId));
  return table?.match.state.stage === "over" ? undefined : table;
}

export function runningTablesOf(services: Services, userId: string): Table[] {
  return services.store.tables
    .withMember(userId)
    .flatMap((row) => readTableIfSound(services, row) ?? [])
    .filter(({ match }) => match.state.stage !== "over");
}

/** Stores a feature's value, and gives the table with it. */
export function saveValue<T>(
  services: Services,
  table: Table,
  { key }: TableValue<T>,
  value: NoInfer<T>,
): Table {
  return changeSettings(services, table, { [key]: value });
}
