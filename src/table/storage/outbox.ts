import { z } from "zod";
import { tryParseJson } from "../../engine/json.ts";
import type { Picture } from "../../engine/picture.ts";
import { PlayerId } from "../../engine/seats.ts";
import { escapeText, type Markdown, md } from "../../engine/text.ts";
import type { Services } from "../services.ts";
import type { Table } from "./table.ts";

/**
 * What the channel is owed. Any debt means that the board may be out of date; the board itself is
 * drawn on delivery, so several debts cost one message.
 */
export interface OutboxItem {
  readonly news?: Markdown | undefined;
  readonly picture?: Picture | undefined;
  /** Who caused it, and so needs no ping. */
  readonly actor?: PlayerId | undefined;
  /** It must not be sent as anyone's reply, since Discord would show whose. */
  readonly anonymous?: boolean;
  /** Post the board afresh under these words, which go when the board does. */
  readonly repost?: Markdown;
  /** To be pinged even though they have been before. */
  readonly remind?: readonly PlayerId[];
}

export type PendingItem = OutboxItem & { readonly id: number };

const Words = z.object({ markdown: z.string() });
const StoredItem: z.ZodType<OutboxItem> = z.object({
  news: Words.optional(),
  picture: z.custom<Picture>((it) => typeof Object(it).alt === "string").optional(),
  actor: PlayerId.optional(),
  anonymous: z.boolean().optional(),
  repost: Words.optional(),
  remind: z.array(PlayerId).optional(),
});
const DAMAGED: OutboxItem = {
  news: md`-# Some news could not be read. It is under **More**, in **The story so far**.`,
};

export function enqueue({ store }: Services, { row }: Table, item: OutboxItem): void {
  store.outbox.enqueue(row.key, "board", JSON.stringify(item));
}

/** Marks the players' DMs as out of date. */
export function enqueueDms({ store }: Services, { row, game }: Table): void {
  if (game.screens.dm) store.outbox.enqueue(row.key, "hands", "{}");
}

export function pendingItems({ store }: Services, table: number): PendingItem[] {
  return store.outbox
    .pending(table, "board")
    .map(({ id, body }) => ({ ...(tryParseJson(StoredItem, body) ?? DAMAGED), id }));
}

const WITHHELD = md`-# Some news held words that have been erased. The rest of it is under **More**, in **The story so far**.`;

/** Takes out of the outbox any news that still holds one of these words. */
export function withhold(services: Services, table: Table, words: ReadonlySet<string>): void {
  const forms = [...words].flatMap((word) => [word, escapeText(word)]);
  const quotes = ({ news, repost, picture }: OutboxItem): boolean =>
    [news?.markdown, repost?.markdown, picture?.alt].some((text) =>
      forms.some((form) => text?.includes(form)),
    );
  const items = pendingItems(services, table.row.key);
  if (!items.some(quotes)) return;
  services.store.outbox.acknowledge(table.row.key, "board", Number.MAX_SAFE_INTEGER);
  for (const { id: _, ...item } of items) if (!quotes(item)) enqueue(services, table, item);
  enqueue(services, table, { news: WITHHELD, anonymous: items.some(({ anonymous }) => anonymous) });
}
