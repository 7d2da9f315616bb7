/** Taking one person's words out of a game's log and state. */

import { z } from "zod";
import { type Game, RULES_VERSION } from "../../engine/game.ts";
import { canonical } from "../../engine/json.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { t } from "../../engine/words.ts";
import { Replay } from "../record/replay.ts";
import { mapUserText, prepOf, userTextBy, userTextOf } from "../reducer/actions.ts";
import { openMatch } from "../reducer/state.ts";
import type { Entry } from "../storage/log.ts";
import { languageAt, type Table } from "../storage/table.ts";

/** It is stored as the player's own words were, so it takes the table's language. */
export function erasedMark(table: Pick<Table, "match">, count = 1): string {
  return (count === 1 ? t`[erased]` : t`[erased ${count}]`).in(languageAt(table));
}

export interface Redaction {
  readonly entries: readonly Entry[];
  readonly state: unknown;
  /** The log still replays, so its record can be verified in full. */
  readonly replays: boolean;
}

/** What a player was the first to write, and so not what they only picked or left standing in a form. */
export function wordsBy(game: Game, entries: readonly Entry[], player: PlayerId): Set<string> {
  const seen = new Set(stringsIn(openMatch(game).state).map(({ text }) => text));
  const words = new Set<string>();
  for (const { actor, action, events } of entries) {
    const written = userTextBy(game, { actor, action }, player);
    for (const word of written) if (!seen.has(word)) words.add(word);
    for (const { text } of stringsIn([action, events])) seen.add(text);
  }
  return words;
}

export function redact(
  table: Table,
  entries: readonly Entry[],
  player: PlayerId,
  words: ReadonlySet<string>,
): Redaction {
  return byReplaying(table, entries, player, words) ?? byMatching(table, entries, words);
}

/** The items of a list count as being in the list's field. */
function mapStrings<T>(value: T, change: (text: string, field: string) => string, field = ""): T {
  if (typeof value === "string") return change(value, field) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, field)) as T;
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change, key)]),
  ) as T;
}

function stringsIn(value: unknown): { text: string; field: string }[] {
  const found: { text: string; field: string }[] = [];
  mapStrings(value, (text, field) => {
    found.push({ text, field });
    return text;
  });
  return found;
}

/**
 * Plays the game again as if the player had written a mark for each text. Only what came from their
 * words then changes, even where those equal a term of the game. It gives nothing if the game would
 * go differently, as it may under newer rules or where a rule reads the words.
 */
function byReplaying(
  { game, row, match }: Table,
  log: readonly Entry[],
  player: PlayerId,
  words: ReadonlySet<string>,
): Redaction | undefined {
  const marks = marksFor({ match }, words, log);
  const replay = new Replay(game, row.seed);
  const onDesk = new Set<string>();
  // Another player can copy their words from the table, by a menu or a form that was filled in.
  const isAtTable = (mark: string): boolean =>
    onDesk.has(mark) || JSON.stringify(replay.match.state).includes(mark);
  const entries: Entry[] = [];
  for (const entry of log) {
    if (entry.rules > RULES_VERSION) return undefined;
    const action = mapUserText(game, entry.action, (word) => {
      const mark = marks.get(word);
      return mark && (entry.actor === player || entry.action.type === "sequel" || isAtTable(mark))
        ? mark
        : word;
    });
    if (prepOf(action)) for (const text of userTextOf(game, action)) onDesk.add(text);
    const outcome = replay.play({ ...entry, action });
    if (!outcome || canonical(outcome.draws) !== canonical(entry.draws)) return undefined;
    entries.push({ ...entry, action, events: outcome.events });
  }
  const { state } = replay.match;
  const shapeOf = (value: unknown): string => canonical(mapStrings(value, () => ""));
  return shapeOf(state) === shapeOf(match.state) ? { entries, state, replays: true } : undefined;
}

/** No two are alike, even from an earlier erasure, since a game may refuse a name that is taken. */
function marksFor(
  table: Pick<Table, "match">,
  words: ReadonlySet<string>,
  log: readonly Entry[],
): Map<string, string> {
  const actions = JSON.stringify(log.map(({ action }) => action));

  let count = 0;
  const next = (): string => {
    const mark = erasedMark(table, ++count);
    return actions.includes(mark) ? next() : mark;
  };
  return new Map([...words].map((word) => [word, next()]));
}

/** Replaces the words wherever they stand, except where they may be a term that the game needs. */
function byMatching(
  { game, match }: Table,
  log: readonly Entry[],
  words: ReadonlySet<string>,
): Redaction {
  const options = { unrepresentable: "any" } as const;
  const { state, action } = game.rules;
  const terms = JSON.stringify([z.toJSONSchema(state, options), z.toJSONSchema(action, options)]);
  const isLikeId = (text: string): boolean => /^[a-z\d.-]*$/.test(text);
  const prose = new Set(
    stringsIn([log.map((entry) => [entry.action, entry.events]), match.state]).flatMap(
      ({ text, field }) => (isLikeId(text) ? [] : [field]),
    ),
  );
  const isTerm = (text: string, field: string): boolean =>
    (isLikeId(text) && !prose.has(field)) || terms.includes(JSON.stringify(text));
  const mark = erasedMark({ match });
  const without = <T>(value: T): T =>
    mapStrings(value, (text, field) => (words.has(text) && !isTerm(text, field) ? mark : text));
  return { entries: log.map(without), state: without(match.state), replays: false };
}
