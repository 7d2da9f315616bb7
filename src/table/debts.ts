import { z } from "zod";
import type { Picture } from "../engine/picture.ts";
import { PlayerId } from "../engine/seats.ts";
import { type Markdown, md } from "../engine/text.ts";
import { salvage } from "./salvage.ts";
import type { Table, Venue } from "./table.ts";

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
