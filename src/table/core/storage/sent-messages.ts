/** What we remember of the messages that are kept current. */
import * as z from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import { PlayerId } from "../../../engine/seats.ts";
import type { Store } from "../../../store/store.ts";
import { FINISHED_TEXT } from "../board/notices.ts";
import { newsItem } from "../model/notice.ts";
import { NewsItem } from "../model/outbox-item.ts";

export const BOARD = "board";

/** An old board that has yet to be cut down to its news, or removed if it has none. */
export interface OldBoard {
  readonly messageId: string;
  readonly news: string;
}

const SentBoard = z
  .object({
    messageId: z.string(),
    /** Where it is. Without this, it is in its table's channel. */
    channelId: z.string().optional(),
    /** Of what the message shows, so that an edit that would change nothing is not made. */
    digest: z.string(),
    pictureDigest: z.string().optional(),
    /** The ids of the messages that a long board in plain text begins in. */
    above: z.array(z.string()).optional(),
    /** The news above the board. */
    events: z.array(NewsItem).optional(),
    /** The `topic` of that news. */
    topic: z.string().optional(),
    /** The latest messages above it that have a topic, which more news of it brings down again. */
    recent: z
      .array(z.object({ topic: z.string(), messageId: z.string(), events: z.array(NewsItem) }))
      .optional(),
    /** Words below the news, such as a recap, that go when the board does. */
    preface: z.string().default(""),
    /** It holds anonymous news, so it must never be posted again as someone's reply. */
    anonymous: z.boolean().default(false),
    /** The questions that people have been called for. */
    asked: z.array(z.string()),
    /** The pings that are held back from those who are at the table. A call in the news has no question. */
    held: z
      .array(z.object({ player: PlayerId, question: z.string().optional(), since: z.number() }))
      .optional(),
    /** It stands in for a board that AutoMod blocked. */
    censored: z.boolean().default(false),
    /** A character's line has been posted below it. */
    isCovered: z.boolean().optional(),
    /** Someone's panel is a reply to it. */
    hasReply: z.boolean().optional(),
    /** The last outbox item that the channel has been shown. */
    shown: z.number().default(0),
    /** `oldBoards` under its stored name, each with its news as `remnant`. */
    spent: z.array(z.object({ messageId: z.string(), remnant: z.string() })).default([]),
    // 0.1.0 stored finished text: what was above the board, and what was to stay.
    lead: z.string().optional(),
    remnant: z.string().optional(),
  })
  .transform(({ lead, remnant, events, spent, ...sent }) => {
    const text = lead && lead === remnant ? [newsItem(FINISHED_TEXT, { markdown: lead })] : [];
    const oldBoards = spent.map(
      (old): OldBoard => ({ messageId: old.messageId, news: old.remnant }),
    );
    return { events: events ?? text, oldBoards, ...sent };
  });
export type SentBoard = z.infer<typeof SentBoard>;

const SentDm = z.object({
  channelId: z.string().optional(),
  messageId: z.string().optional(),
  digest: z.string().optional(),
  /** A new DM is on its way, or was when the bot stopped. This is the digest to find it by. */
  posting: z.string().optional(),
  /** Discord refused the DM. It is tried again only when the player asks. */
  closed: z.boolean().optional(),
});
export type SentDm = z.infer<typeof SentDm>;

/** The note of a table's board. A damaged one counts as none, which costs only a new message. */
export function sentBoard(store: Store, table: number): SentBoard | undefined {
  return tryParseJson(SentBoard, store.outbox.post(table, BOARD));
}

/** The id of the interaction that opened the table. Ids grow with time, so its messages have greater ones. */
export function openedBy(store: Store, table: number): string | undefined {
  return store.log.at(table, 0)?.interactionId?.match(/^\d+$/)?.[0];
}

/** The id after which a board can only be one that was never noted. A damaged record leaves it unknown. */
export function lastNoted(store: Store, table: number): string | undefined {
  const isFirst = store.outbox.post(table, BOARD) === undefined;
  return isFirst
    ? store.stays.latest(table)?.interactionId?.match(/^\d+$/)?.[0]
    : sentBoard(store, table)?.messageId;
}

export function sentDms(store: Store, table: number): Map<PlayerId, SentDm> {
  const dms = store.outbox.posts(table).filter(({ holder }) => holder !== BOARD);
  return new Map(dms.map(({ holder, body }) => [holder, tryParseJson(SentDm, body) ?? {}]));
}

export function putSent(
  store: Store,
  table: number,
  holder: string,
  sent: SentBoard | SentDm,
): void {
  store.outbox.putPost(table, holder, JSON.stringify("oldBoards" in sent ? asStored(sent) : sent));
}

function asStored({ oldBoards, ...sent }: SentBoard): z.input<typeof SentBoard> {
  return { spent: oldBoards.map(({ messageId, news }) => ({ messageId, remnant: news })), ...sent };
}

/** Has a message removed from Discord, if it was ever sent. */
export function deleteLater(
  store: Store,
  { channelId, messageId }: Pick<SentDm, "channelId" | "messageId">,
): void {
  if (channelId && messageId) store.outbox.addDeletion({ channelId, messageId });
}
