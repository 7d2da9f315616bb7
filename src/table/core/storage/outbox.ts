/** What a table has yet to send. It holds events, which are put into words as they are delivered. */

import { z } from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import type { WordedPicture } from "../../../engine/picture.ts";
import { PlayerId } from "../../../engine/seats.ts";
import type { Services } from "../model/services.ts";
import type { LoggedEvent } from "../reducer/events.ts";
import type { Table } from "./tables.ts";

/** News that is no part of play, and so is not in the log. */
export type Notice =
  | { readonly type: "seed-hash" | "damaged" | "recovered" }
  | { readonly type: "pictures" | "plain-text"; readonly by: PlayerId; readonly on: boolean }
  | { readonly type: "reminders"; readonly by: PlayerId; readonly hours: number }
  | {
      readonly type: "spotlight";
      readonly by: PlayerId;
      readonly player: PlayerId;
      readonly question?: string | undefined;
    }
  /** A whisper could not go by DM. */
  | { readonly type: "whisper"; readonly player: PlayerId }
  | { readonly type: "chat"; readonly by: PlayerId; readonly on: boolean }
  | { readonly type: "summary"; readonly scene: string; readonly text: string }
  | { readonly type: "struck"; readonly player: PlayerId; readonly isStruck: boolean }
  /** What erasing has left for the host to rename, in the table's language. */
  | { readonly type: "to-rename"; readonly markdown: string }
  /** Finished text: as the first release stored it, or the end of news that filled several messages. */
  | {
      readonly type: "text";
      readonly markdown: string;
      readonly picture?: WordedPicture | undefined;
    };

export type NewsItem = LoggedEvent | { readonly by: "bot"; readonly event: Notice };

/** Only its frame is checked, since it was made from checked events a moment ago. */
export const NewsItem = z.custom<NewsItem>(
  (item) => typeof Object(Object(item).event).type === "string",
);

/** It names its passage, so that words that are edited or erased meanwhile never go out. */
const SpeechItem = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), passage: z.int(), byWebhook: z.boolean() }),
  z.object({ kind: z.literal("whisper"), passage: z.int() }),
  // The interaction that asked for a change is told if Discord refuses it.
  z.object({ kind: z.literal("edit"), passage: z.int(), interactionId: z.string() }),
  z.object({
    kind: z.literal("remove"),
    messageId: z.string(),
    webhookId: z.string().nullable(),
    interactionId: z.string(),
  }),
]);
export type SpeechItem = z.infer<typeof SpeechItem>;

/**
 * Any item but speech means that the board may be out of date. The board itself is drawn on delivery, so
 * several items cost one message.
 */
export interface OutboxItem {
  readonly events: readonly NewsItem[];
  /** Who caused it, and so needs no ping. */
  readonly actor?: PlayerId | undefined;
  /** It must not be sent as anyone's reply, since Discord would show whose. */
  readonly anonymous?: boolean | undefined;
  /** Post the board afresh, under words that go when the board does. */
  readonly repost?: "status" | "reminder" | "nudge" | undefined;
  /** To be pinged even though they have been before. */
  readonly remind?: readonly PlayerId[] | undefined;
  /** It is a message of its own, with no news. */
  readonly speech?: SpeechItem | undefined;
}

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
    // The first release stored these, and a repost's words.
    news: Text.optional(),
    picture: z.custom<WordedPicture>((it) => typeof Object(it).alt === "string").optional(),
  })
  .transform(
    ({ news, picture, repost, ...item }): OutboxItem => ({
      ...item,
      ...(news && { events: [{ by: "bot", event: { type: "text", ...news, picture } }] }),
      repost: typeof repost === "object" ? (item.remind ? "reminder" : "status") : repost,
    }),
  );
/** It takes the place of what can't be read or sent. */
export const DAMAGED: OutboxItem = { events: [{ by: "bot", event: { type: "damaged" } }] };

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
