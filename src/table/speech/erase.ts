import type { PlayerId } from "../../engine/seats.ts";
import type { Passage } from "../../store/passages.ts";
import type { Store } from "../../store/store.ts";
import type { TableRow } from "../../store/tables.ts";

/** Nobody but the bot or a moderator can delete these messages. Kept chat is its author's own. */
function deleteMessages(store: Store, row: TableRow, passages: readonly Passage[]): void {
  for (const { kind, messageId, webhookId, dmChannelId } of passages) {
    const channelId = kind === "speech" ? row.channelId : dmChannelId;
    if (channelId && messageId) store.outbox.addDeletion({ channelId, messageId, webhookId });
  }
}

/** Erases all that a player said or was whispered, and takes it out of Discord too. */
export function erasePassages(store: Store, row: TableRow, player: PlayerId): void {
  deleteMessages(store, row, store.passages.removeOf(row.key, player));
}

/** A game's whispers go with it, as its other DMs do. */
export function deleteWhispers(store: Store, row: TableRow): void {
  deleteMessages(store, row, store.passages.whispers(row.key));
}
