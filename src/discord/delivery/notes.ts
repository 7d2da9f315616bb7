/** What we remember of the messages that are kept current. */
import { createHash } from "node:crypto";
import { z } from "zod";
import type { PlayerId } from "../../engine/seats.ts";
import type { Store } from "../../store/store.ts";

export const BOARD = "board";

const BoardNote = z.object({
  messageId: z.string(),
  /** Of what the message shows, so that an edit that would change nothing is not made. */
  digest: z.string(),
  /** The words above the board. */
  lead: z.string(),
  /** What is left of the message once the board has moved on. */
  remnant: z.string(),
  /** The questions that people have been pinged for. */
  asked: z.array(z.string()),
});
export type BoardNote = z.infer<typeof BoardNote>;

const HandNote = z.object({
  channelId: z.string().optional(),
  messageId: z.string().optional(),
  digest: z.string().optional(),
  /** Discord refused the DM. It is tried again only when the player asks. */
  closed: z.boolean().optional(),
});
export type HandNote = z.infer<typeof HandNote>;

export function boardNote(store: Store, table: number): BoardNote | undefined {
  const body = store.mail.post(table, BOARD);
  return body === undefined ? undefined : BoardNote.parse(JSON.parse(body));
}

export function handNotes(store: Store, table: number): Map<PlayerId, HandNote> {
  const held = store.mail.posts(table).filter(({ holder }) => holder !== BOARD);
  return new Map(held.map(({ holder, body }) => [holder, HandNote.parse(JSON.parse(body))]));
}

/** The game may have been erased while its message was on the way. */
export function putNote(
  store: Store,
  table: number,
  holder: string,
  note: BoardNote | HandNote,
): void {
  if (store.tables.exists(table)) store.mail.putPost(table, holder, JSON.stringify(note));
}

/** Short enough to serve as a nonce. */
export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}
