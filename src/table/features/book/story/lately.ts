/** The latest stretch of the story, for those who are catching up. Its cost does not grow with the game. */

import type { News } from "../../../../engine/page.ts";
import type { PlayerId } from "../../../../engine/seats.ts";
import type { Plain } from "../../../../engine/words.ts";
import type { Passage } from "../../../../store/passages.ts";
import type { ChatMessage } from "../../../core/model/chat.ts";
import type { RequestContext } from "../../../core/model/request.ts";
import type { Services } from "../../../core/model/services.ts";
import type { Table } from "../../../core/model/table.ts";
import type { Entry } from "../../../core/storage/log.ts";
import { latestEntries, story } from "../../../core/storage/log.ts";
import { isWoven } from "../chat-settings.ts";
import type { Chapter, Sources } from "./chapters.ts";
import { chaptersOf } from "./chapters.ts";
import type { ChatLine } from "./chat.ts";
import { weave } from "./chat.ts";
import { Speakers } from "./speakers.ts";

/** How far back anything here looks. */
const REACH = { entries: 300, passages: 100, characters: 20_000 } as const;

export interface Scene {
  /** Of the entry that opened it. A summary is stored under this. */
  readonly position: number;
  readonly label: Plain;
}

export function recentEntries(services: Services, table: Table): Entry[] {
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

/** The last of some texts, for as long as they are within reach. */
function lastOf<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  let room: number = REACH.characters;
  const lastToGo = items.findLastIndex((item) => {
    room -= textOf(item).length;
    return room < 0;
  });
  return items.slice(lastToGo + 1);
}

/** All that the story's latest stretch is made from, as the book has it. */
export function recentSources(
  services: Services,
  table: Table,
  messages: readonly ChatMessage[] = [],
): Sources & { log: Entry[]; chat: ChatLine[]; summaries: Passage[] } {
  const { passages } = services.store;
  const { key } = table.row;
  const log = recentEntries(services, table);
  const { position = 0, at = 0 } = log[0] ?? {};
  const speakers = new Speakers(table, log);
  const recent = passages
    .recent(key, REACH.passages)
    .filter((it) => it.kind !== "summary" && it.position >= position);
  const inReach = lastOf(
    messages.filter((it) => it.at >= at),
    ({ content }) => content,
  );
  return {
    ...{ log, speakers, reader: undefined },
    passages: lastOf(recent, ({ text }) => text),
    summaries: passages.summaries(key, REACH.passages),
    chat: weave(services, table, { messages: inReach, speakers, isOn: isWoven(table) }).lines,
  };
}

export interface Missed {
  readonly chapters: readonly Chapter[];
  /** When they last played or spoke, if that is within reach. */
  readonly since: number | undefined;
}

/** What has happened since a player last played or spoke. Joining does not count, and nor does chat, such as "I'm back". */
export function missedBy(
  { services, chat: messages }: RequestContext,
  table: Table,
  reader: PlayerId,
): Missed {
  const { log, passages, summaries, chat, speakers } = recentSources(services, table, messages);
  const latest = log.findLast(({ actor, action }) => actor === reader && action.type === "play");
  const played =
    latest && services.store.log.lastPlayed(table.row.key, latest.position, reader) !== undefined
      ? latest
      : undefined;
  const after = passages.filter(({ position }) => position >= (played?.position ?? 0));
  const said = after.findLastIndex(({ author, kind }) => author === reader && kind !== "chat");
  const last = after[said] ?? played;
  const chapters = chaptersOf(table, {
    ...{ speakers, reader },
    log: log.filter(({ position }) => position > (last?.position ?? -1)),
    passages: [...after.slice(said + 1), ...summaries],
    chat: chat.filter(({ at }) => at > (last?.at ?? 0)),
  });
  return { chapters, since: last?.at };
}
