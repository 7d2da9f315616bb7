import type { Passage } from "../../../store/passages.ts";
import type { Store } from "../../../store/store.ts";
import type { TableRow } from "../../../store/tables.ts";
import type { Erasure } from "../../core/model/feature.ts";

/** Has passages' messages removed. Nobody but the bot or a moderator can delete these messages. Kept chat is its author's own. */
function deleteMessages(store: Store, passages: readonly Passage[]): void {
  for (const { channelId, messageId, webhookId } of passages) {
    if (channelId && messageId) store.outbox.addDeletion({ channelId, messageId, webhookId });
  }
}

/** The most passages that one transaction erases. */
export const PASSAGES_AT_ONCE = 100;

/** Erases all of a person's passages, from Discord too, and then their name from others'. */
export function* erasePassages(erasure: Erasure): Generator<void> {
  const {
    services: { store },
    table: { row },
    player,
  } = erasure;
  while (player) {
    const erased = store.passages.removeOf(row.key, player, PASSAGES_AT_ONCE);
    if (erased.length === 0) break;
    deleteMessages(store, erased);
    erasure.dropFromNews(erased.map(({ text }) => text));
    yield;
  }
  for (const name of erasure.names) yield* eraseName(erasure, name);
}

function* eraseName({ services, table, withoutName }: Erasure, name: string): Generator<void> {
  const { passages } = services.store;
  for (let after = 0; ; ) {
    const some = passages.holding(table.row.key, name, after, PASSAGES_AT_ONCE);
    if (some.length === 0) return;
    for (const { id, text, speakerId, speakerName } of some) {
      const adLibbed = speakerName && !speakerId && { speakerName: withoutName(speakerName) };
      passages.change(id, { text: withoutName(text), ...adLibbed });
      after = id;
    }
    yield;
  }
}

/** Erases some of a game's passages, and counts them. Its whispers leave Discord, as its other DMs do. */
export function deletePassages(store: Store, row: TableRow): number {
  const erased = store.passages.removeSome(row.key, PASSAGES_AT_ONCE);
  deleteMessages(
    store,
    erased.filter(({ kind }) => kind === "whisper"),
  );
  return erased.length;
}
