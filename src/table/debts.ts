import type { Picture } from "../engine/picture.ts";
import type { PlayerId } from "../engine/seats.ts";
import type { Markdown } from "../engine/text.ts";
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

export function owe({ store }: Venue, { row }: Table, debt: Debt): void {
  store.mail.owe(row.key, "board", JSON.stringify(debt));
}

/** Marks the players' DMs as out of date. */
export function oweHands({ store }: Venue, { row, game }: Table): void {
  if (game.screens.direct) store.mail.owe(row.key, "hands", "{}");
}

export function debtsTo({ store }: Venue, table: number): (Debt & { id: number })[] {
  return store.mail
    .owed(table, "board")
    .map(({ id, body }) => ({ ...(JSON.parse(body) as Debt), id }));
}
