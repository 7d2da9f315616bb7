import { z } from "zod";
import type { Picture } from "../engine/picture.ts";
import { PlayerId } from "../engine/seats.ts";
import { escapeText, type Markdown, md } from "../engine/text.ts";
import { salvage } from "./salvage.ts";
import type { Table } from "./table.ts";
import type { Venue } from "./venue.ts";

/**
 * What the channel is owed. Any debt means that the board may be out of date; the board itself is
 * drawn on delivery, so several debts cost one message.
 */
export interface Debt {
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

export type Owed = Debt & { readonly id: number };

const Words = z.object({ markdown: z.string() });
const StoredDebt: z.ZodType<Debt> = z.object({
  news: Words.optional(),
  picture: z.custom<Picture>((it) => typeof Object(it).alt === "string").optional(),
  actor: PlayerId.optional(),
  anonymous: z.boolean().optional(),
  repost: Words.optional(),
  remind: z.array(PlayerId).optional(),
});
const DAMAGED: Debt = {
  news: md`-# Some news could not be read. It is under **More**, in **The story so far**.`,
};

export function owe({ store }: Venue, { row }: Table, debt: Debt): void {
  store.mail.owe(row.key, "board", JSON.stringify(debt));
}

/** Marks the players' DMs as out of date. */
export function oweHands({ store }: Venue, { row, game }: Table): void {
  if (game.screens.direct) store.mail.owe(row.key, "hands", "{}");
}

export function debtsTo({ store }: Venue, table: number): Owed[] {
  return store.mail
    .owed(table, "board")
    .map(({ id, body }) => ({ ...(salvage(StoredDebt, body) ?? DAMAGED), id }));
}

const WITHHELD = md`-# Some news held words that have been erased. The rest of it is under **More**, in **The story so far**.`;

/** Takes out of the outbox any news that still holds one of these words. */
export function withhold(venue: Venue, table: Table, words: ReadonlySet<string>): void {
  const forms = [...words].flatMap((word) => [word, escapeText(word)]);
  const quotes = ({ news, repost, picture }: Debt): boolean =>
    [news?.markdown, repost?.markdown, picture?.alt].some((text) =>
      forms.some((form) => text?.includes(form)),
    );
  const debts = debtsTo(venue, table.row.key);
  if (!debts.some(quotes)) return;
  venue.store.mail.paid(table.row.key, "board", Number.MAX_SAFE_INTEGER);
  for (const { id: _, ...debt } of debts) if (!quotes(debt)) owe(venue, table, debt);
  owe(venue, table, { news: WITHHELD, anonymous: debts.some(({ anonymous }) => anonymous) });
}
