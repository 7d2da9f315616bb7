import type { PlayerId } from "../../../engine/seats.ts";
import type { Passage } from "../../../store/passages.ts";
import type { Store } from "../../../store/store.ts";
import type { TableRow } from "../../../store/tables.ts";

/** Nobody but the bot or a moderator can delete these messages. Kept chat is its author's own. */
function deleteMessages(store: Store, row: TableRow, passages: readonly Passage[]): void {
  for (const { kind, messageId, webhookId, dmChannelId } of passages) {
    const channelId = kind === "speech" ? row.channelId : dmChannelId;
    if (channelId && messageId) store.outbox.addDeletion({ channelId, messageId, webhookId });
  }
}

/** The most passages that one transaction erases. */
export const PASSAGES_AT_ONCE = 100;

/** Erases some of what a player said or was whispered, takes it out of Discord too, and gives it. */
export function erasePassages(store: Store, row: TableRow, player: PlayerId): Passage[] {
  const erased = store.passages.removeOf(row.key, player, PASSAGES_AT_ONCE);
  deleteMessages(store, row, erased);
  return erased;
}

/** Erases some of a game's passages, and counts them. Its whispers leave Discord, as its other DMs do. */
export function deletePassages(store: Store, row: TableRow): number {
  const erased = store.passages.removeSome(row.key, PASSAGES_AT_ONCE);
  deleteMessages(
    store,
    row,
    erased.filter(({ kind }) => kind === "whisper"),
  );
  return erased.length;
}
