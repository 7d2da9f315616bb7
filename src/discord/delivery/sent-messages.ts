/** What we remember of the messages that are kept current. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { tryParseJson } from "../../engine/json.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { Store } from "../../store/store.ts";

export const BOARD = "board";

/** An old board that has yet to lose its controls. */
const Spent = z.object({ messageId: z.string(), remnant: z.string() });
export type Spent = z.infer<typeof Spent>;

const SentBoard = z.object({
  messageId: z.string(),
  /** Of what the message shows, so that an edit that would change nothing is not made. */
  digest: z.string(),
  /** The words above the board. */
  lead: z.string(),
  /** What is left of the message once the board has moved on. */
  remnant: z.string(),
  /** The questions that people have been pinged for. */
  asked: z.array(z.string()),
  /** It stands in for a board that AutoMod blocked. */
  censored: z.boolean().default(false),
  /** The last debt that the channel has been shown. */
  shown: z.number().default(0),
  spent: z.array(Spent).default([]),
});
export type SentBoard = z.infer<typeof SentBoard>;

const SentDm = z.object({
  channelId: z.string().optional(),
  messageId: z.string().optional(),
  digest: z.string().optional(),
  /** Discord refused the DM. It is tried again only when the player asks. */
  closed: z.boolean().optional(),
});
export type SentDm = z.infer<typeof SentDm>;

/** A damaged note counts as none, which costs only a new message. */
export function sentBoard(store: Store, table: number): SentBoard | undefined {
  return tryParseJson(SentBoard, store.outbox.post(table, BOARD));
}

export function sentDms(store: Store, table: number): Map<PlayerId, SentDm> {
  const held = store.outbox.posts(table).filter(({ holder }) => holder !== BOARD);
  return new Map(held.map(({ holder, body }) => [holder, tryParseJson(SentDm, body) ?? {}]));
}

/** The game may have been erased while its message was on the way. */
export function putSent(
  store: Store,
  table: number,
  holder: string,
  sent: SentBoard | SentDm,
): void {
  if (store.tables.exists(table)) store.outbox.putPost(table, holder, JSON.stringify(sent));
}

/** Short enough to serve as a nonce. */
export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}
