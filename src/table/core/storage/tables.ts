import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { tryParseJson } from "../../../engine/json.ts";
import { memoised } from "../../../engine/memo.ts";
import type { Progress, TableRow } from "../../../store/tables.ts";
import type { Feature } from "../model/feature.ts";
import type { Services } from "../model/services.ts";
import type { TableValue } from "../model/setting.ts";
import { DEFAULT_SETTINGS, Settings, type Table, UnreadableTable } from "../model/table.ts";
import { nextWake } from "../reducer/meeting.ts";
import { asPlayed, type Match, openMatch, TableState } from "../reducer/state.ts";
import { HOUR } from "../reducer/vote.ts";

import { formatOf, readMatch, readStored, wholeState } from "./state.ts";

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
  const match = readMatch(services, game, row);
  return {
    row,
    game: asPlayed(game, match.state),
    features,
    application: services.application,
    match,
    settings: readStored(settingsSchema(features), row.settings),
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
    row: { ...row, state: wholeState(store, row.key, row.state) },
    game,
    match: { state, tableState: tryParseJson(TableState, row.tableState) ?? tableState },
    features,
    application,
    settings: tryParseJson(settingsSchema(features), row.settings) ?? DEFAULT_SETTINGS,
    members: store.tables.members(row.key),
  };
}

export function progressOf(
  game: Game,
  match: Match,
  position: number,
  now: number,
  state = JSON.stringify(match.state),
): Progress {
  return {
    position,
    format: formatOf(game),
    tableState: JSON.stringify(match.tableState),
    state,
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
