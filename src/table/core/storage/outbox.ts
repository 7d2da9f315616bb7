/** What a table has yet to send. It holds events, which are put into words as they are delivered. */

import * as z from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import type { WordedPicture } from "../../../engine/picture.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { FINISHED_TEXT, UNREADABLE_NEWS } from "../board/notices.ts";
import { newsItem } from "../model/notice.ts";
import { NewsItem, type OutboxItem, SpeechItem } from "../model/outbox-item.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";

export type PendingItem = OutboxItem & { readonly id: number };

const Text = z.object({ markdown: z.string() });
const StoredItem = z
  .object({
    events: z.array(NewsItem).default([]),
    actor: PlayerId.optional(),
    anonymous: z.boolean().optional(),
    repost: z.union([z.enum(["status", "reminder", "nudge"]), Text]).optional(),
    remind: z.array(PlayerId).optional(),
    speech: SpeechItem.optional(),
    // 0.1.0 stored finished text in these two, and in `repost`.
    news: Text.optional(),
    picture: z.custom<WordedPicture>((it) => typeof Object(it).alt === "string").optional(),
  })
  .transform(
    ({ news, picture, repost, ...item }): OutboxItem => ({
      ...item,
      ...(news && { events: [newsItem(FINISHED_TEXT, { ...news, picture })] }),
      repost: typeof repost === "object" ? (item.remind ? "reminder" : "status") : repost,
    }),
  );
/** It takes the place of what can't be read or sent. */
export const DAMAGED: OutboxItem = { events: [newsItem(UNREADABLE_NEWS, {})] };

export function enqueue({ store }: Services, { row }: Table, item: OutboxItem): void {
  if (row.deletedAt === null) store.outbox.enqueue(row.key, "board", JSON.stringify(item));
}

/** Marks the players' DMs as out of date. */
export function enqueueDms({ store }: Services, { row, game }: Table): void {
  if (game.screens.dm && row.deletedAt === null) store.outbox.enqueue(row.key, "hands", "{}");
}

export function pendingItems({ store }: Services, table: number): PendingItem[] {
  return store.outbox
    .pending(table, "board")
    .map(({ id, body }) => ({ ...(tryParseJson(StoredItem, body) ?? DAMAGED), id }));
}

/** Drops the news that waits for a channel, and leaves a word in its place. Speech still goes. */
export function setNewsAside(services: Services, table: number): void {
  const { store } = services;
  const news = pendingItems(services, table).filter(({ speech }) => !speech);
  store.transaction(() => {
    for (const { id } of news)
      store.outbox.rewrite(id, JSON.stringify(id === news.at(-1)?.id ? DAMAGED : { events: [] }));
  });
}
