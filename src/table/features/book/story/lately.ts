/** The latest stretch of the story, for those who are catching up. Its cost does not grow with the game. */

import type { News } from "../../../../engine/page.ts";
import type { PlayerId } from "../../../../engine/seats.ts";
import { bullets, lines, type Markdown, md } from "../../../../engine/text.ts";
import type { Plain } from "../../../../engine/words.ts";
import type { Services } from "../../../core/model/services.ts";
import type { Table } from "../../../core/model/table.ts";
import { type Entry, latestEntries, story, undoneIn } from "../../../core/storage/log.ts";
import { beatsOf } from "./beats.ts";
import { type Chapter, chaptersOf } from "./chapters.ts";

/** How far back anything here looks. */
const REACH = { entries: 300, passages: 100 } as const;
const MOST = { summaries: 3, points: 6, pointsAfterSummaries: 3 } as const;

export interface Scene {
  /** Of the entry that opened it. A summary is stored under this. */
  readonly position: number;
  readonly label: Plain;
}

function recentEntries(services: Services, table: Table): Entry[] {
  return latestEntries(services, table, REACH.entries);
}

export function recentNews(services: Services, table: Table): News[] {
  return story(table, recentEntries(services, table));
}

/** The scenes within reach, oldest first. */
export function recentScenes(services: Services, table: Table): Chapter[] {
  const log = recentEntries(services, table);
  return chaptersOf(table, { log, passages: [], reader: undefined }).filter(
    ({ of }) => of === "scene",
  );
}

/** The latest summaries and the turning points since, or nothing if there have been neither. */
export function previously(services: Services, table: Table): Markdown | undefined {
  const { store } = services;
  const log = recentEntries(services, table);
  const undone = undoneIn(log);
  const summaries = store.passages
    .summaries(table.row.key, MOST.summaries)
    .filter(({ position }) => !undone.has(position));
  const pointsIn = (entries: readonly Entry[]): Markdown[] =>
    story(table, entries).flatMap(({ recap }) => recap ?? []);
  const last = summaries.at(-1);
  if (!last) {
    const points = pointsIn(log).slice(-MOST.points);
    return points.length > 0 ? lines(md`📖 **The story so far**`, bullets(points)) : undefined;
  }
  const next = log.findIndex(
    ({ position, events }) =>
      position > last.position &&
      beatsOf(table.game, events).some(({ kind }) => kind === "heading"),
  );
  const since = next < 0 ? [] : pointsIn(log.slice(next)).slice(-MOST.pointsAfterSummaries);
  return lines(
    md`📖 **Previously**`,
    bullets(summaries.map(({ text }) => text)),
    since.length > 0 && md`**Since then**`,
    bullets(since),
  );
}

export interface Missed {
  readonly chapters: readonly Chapter[];
  /** When they last played or spoke, if that is within reach. */
  readonly since: number | undefined;
}

/** What has happened since a player last played or spoke. Saying "I'm back" does not count. */
export function missedBy(services: Services, table: Table, reader: PlayerId): Missed {
  const { store } = services;
  const { key } = table.row;
  const entries = recentEntries(services, table);
  const played = entries.findLast(
    ({ actor, action }) => actor === reader && action.type === "play",
  );
  const recent = store.passages
    .recent(key, REACH.passages)
    .filter(({ kind }) => kind !== "summary");
  const from = played?.position ?? (entries[0]?.position ?? 0) - 1;
  const after = recent.filter(({ position }) => position >= from);
  const said = after.findLastIndex(({ author }) => author === reader);
  const last = after[said] ?? played;
  const log = entries.filter(({ position }) => position > (last?.position ?? from));
  const passages = [...after.slice(said + 1), ...store.passages.summaries(key, REACH.passages)];
  return { chapters: chaptersOf(table, { log, passages, reader }), since: last?.at };
}
