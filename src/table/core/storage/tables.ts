import crc32 from "crc-32";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Game } from "../../../engine/game.ts";
import { tryParseJson } from "../../../engine/json.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { isSameName } from "../../../engine/names.ts";
import { type BaseState, ownerOf, PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { verbatim } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Member, Progress, TableRow } from "../../../store/tables.ts";
import type { Services } from "../model/services.ts";
import { nextWake } from "../reducer/meeting.ts";
import { type Match, openMatch, TableState } from "../reducer/state.ts";

const Settings = z.object({
  pictures: z.boolean().default(true),
  /** Its public messages have no embeds or decorative emoji. */
  plainText: z.boolean().optional(),
  /** Hours of waiting before a reminder; 0 for none. */
  reminderHours: z.number().default(0),
  /** Exports have the players' chat woven in. */
  chat: z.boolean().default(false),
  /** It was opened in a private thread, where the bot can post only once it is added. */
  privateThread: z.boolean().optional(),
  /** Each time it came back from a backup: the position it went back to, and its controls' new id. */
  restores: z.array(z.object({ position: z.int(), alias: z.string() })).optional(),
  /** What the lobby says of the game. It goes when its writer is erased. */
  pitch: z.object({ text: z.string(), by: PlayerId }).optional(),
  /** The channel that holds the table's public thread. Discord says nothing of an archived one. */
  parentId: z.string().optional(),
  /** The seed has gone out in a record, so play can't be taken up again. */
  seedShown: z.boolean().default(false),
  /** Someone's words were erased in a way that the log no longer replays from. */
  redacted: z.boolean().default(false),
  /** Those who were kicked and have since erased their data, as hashes of their ids under `key`. */
  barred: z.object({ key: z.string(), hashes: z.array(z.string()) }).optional(),
  /** Those whose chat is not woven in, since all their words were taken out of the story. */
  struck: z.array(PlayerId).optional(),
  /** How many people's words have been erased. */
  erasures: z.int().default(0),
});
export type Settings = Readonly<z.infer<typeof Settings>>;
export const DEFAULT_SETTINGS: Settings = Settings.parse({});

export interface Table {
  readonly row: TableRow;
  readonly game: Game;
  readonly match: Match;
  readonly settings: Settings;
  readonly members: readonly Member[];
}

/** Its message names the place of the fault and never its content, which may be a hand. */
export class UnreadableTable extends Error {}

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

function checksumOf({ game, format, state, tableState }: TableRow): number {
  return crc32.bstr(state, crc32.bstr(`${game} ${format} ${tableState}`));
}

/** This process wrote the row's state, so it needs no upgrade or check while it stays the same. */
export function trustState({ trustedStates }: Services, row: TableRow): void {
  trustedStates.set(row.key, checksumOf(row));
}

function matchOf({ trustedStates }: Services, game: Game, row: TableRow): Match {
  return trustedStates.get(row.key) === checksumOf(row)
    ? { tableState: JSON.parse(row.tableState), state: JSON.parse(row.state) }
    : { tableState: read(TableState, row.tableState), state: readState(game, row) };
}

/** Most tables have the same few. */
const knownSettings = new LRUCache<string, Settings>({ max: 16 });

function settingsOf({ settings: json }: TableRow): Settings {
  const settings = knownSettings.get(json) ?? read(Settings, json);
  // A pitch is a player's words, which must not outlast their erasure.
  if (!settings.pitch) knownSettings.set(json, settings);
  return settings;
}

export function readTable(services: Services, row: TableRow): Table {
  const { store, games } = services;
  const game = games.find(({ id }) => id === row.game);
  if (!game) throw new UnreadableTable(`This Clowder has no game called ${row.game}`);
  return {
    row,
    game,
    match: matchOf(services, game, row),
    settings: settingsOf(row),
    members: store.tables.members(row.key),
  };
}

/** For work that spans tables, where one that is unreadable must not stop the rest. */
export function readTableIfSound(services: Services, row: TableRow | undefined): Table | undefined {
  try {
    return row && readTable(services, row);
  } catch (error) {
    if (error instanceof UnreadableTable) return undefined;
    throw error;
  }
}

/** A table whose state or settings can't be read, with blank ones in their place. Only erasing uses it. */
export function salvageTable({ store, games }: Services, row: TableRow): Table {
  const game = games.find(({ id }) => id === row.game);
  if (!game) throw new UnreadableTable(`This Clowder has no game called ${row.game}`);
  const { state, tableState } = openMatch(game);
  return {
    row,
    game,
    match: { state, tableState: tryParseJson(TableState, row.tableState) ?? tableState },
    settings: tryParseJson(Settings, row.settings) ?? DEFAULT_SETTINGS,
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
  };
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

export function languageAt({ match }: Pick<Table, "match">): Language {
  return match.state.language ?? ENGLISH;
}

/** The id that its controls carry. A restore uses positions again, so it also changes this. */
export function controlIdOf({ row, settings }: Table): string {
  return settings.restores?.at(-1)?.alias ?? row.id;
}

/** A control with this id, drawn at this position, belongs to play that a restore took back. */
export function isFromLostPlay({ settings }: Table, controlId: string, position: number): boolean {
  const { restores = [] } = settings;
  const next = restores[restores.findIndex(({ alias }) => alias === controlId) + 1];
  return next !== undefined && position > next.position;
}

/** Whether someone's words have been erased since `table` was read. `row` is the table now. */
export function hasErasedSince(table: Table, row: TableRow): boolean {
  const isChanged = row.settings !== table.row.settings;
  return isChanged && read(Settings, row.settings).erasures > table.settings.erasures;
}

export function memberOf(
  { members }: Pick<Table, "members">,
  player: PlayerId,
): Member | undefined {
  return members.find((member) => member.player === ownerOf(player));
}

export const SOMEONE = t`someone`;
const FORMER_PLAYER = t`a former player`;
/** Stored for a person whose name shows as nothing. */
export const NAMELESS = SOMEONE.english;
/** Stored in place of an erased person's name. */
export const NAME_ERASED = FORMER_PLAYER.english;

/** A second person of one name is numbered. */
export function nameAt(table: Pick<Table, "members">, player: PlayerId): Plain {
  const { name = NAMELESS, userId } = memberOf(table, player) ?? {};
  if (userId === null) return FORMER_PLAYER;
  const shown = name === NAMELESS ? SOMEONE : name;
  const namesakes = table.members.filter(
    (other) => userId && other.userId && isSameName(other.name, name),
  );
  if (namesakes.length < 2) return shown;
  // By the order in which the table met them, which never changes.
  const earlier = namesakes.filter(
    (other) => Number(other.player.slice(1)) < Number(player.slice(1)),
  );
  return earlier.length > 0 ? t`${shown} (${earlier.length + 1})` : shown;
}

/** A finished game's controls still work after another has been opened in its channel. */
export function isLatest({ store }: Services, { row }: Table): boolean {
  return store.tables.latestIn(row.channelId)?.key === row.key;
}

export function runningTablesOf(services: Services, userId: string): Table[] {
  return services.store.tables
    .withMember(userId)
    .flatMap((row) => readTableIfSound(services, row) ?? [])
    .filter(({ match }) => match.state.stage !== "over");
}

export function channelLink({ row }: Table): Markdown {
  return verbatim(`<#${row.channelId}>`);
}
