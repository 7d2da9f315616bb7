/** Erasing a whole game. No step here takes longer in a longer game. */

import type { Store } from "../../../store/store.ts";
import type { TableRow } from "../../../store/tables.ts";
import type { SavedJob } from "../../core/model/job.ts";
import type { Services } from "../../core/model/services.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { endOfPage } from "../../core/storage/log.ts";
import { deleteLater, sentBoard, sentDms } from "../../core/storage/sent-messages.ts";
import { unnameThread } from "../../core/storage/thread-name.ts";
import { deletePassages, PASSAGES_AT_ONCE } from "../speech/index.ts";

/** How long a server's games are kept once the bot is removed from it. */
export const GRACE_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

/** The most of a game that one transaction removes. */
const AT_ONCE = { entries: 500, bytes: 2 ** 20 } as const;

function isLong(store: Store, { key, position }: TableRow): boolean {
  return (
    position >= AT_ONCE.entries ||
    store.usage.total(key) > AT_ONCE.bytes ||
    store.passages.count(key) > PASSAGES_AT_ONCE
  );
}

/** Erases a short game now. A long one is left to the job that this gives. */
export function deleteTable(store: Store, row: TableRow, farewell?: string): SavedJob | undefined {
  unnameThread(store, row);
  if (isLong(store, row)) return saveJob(store, { kind: "delete", table: row.key, farewell });
  removeTable(store, row);
  return undefined;
}

/** Removes some of a game's history, and says whether there was any. */
export function deleteSlice(store: Store, row: TableRow): boolean {
  let removed = 0;
  store.transactionNoSync(() => {
    const first = store.log.firstPosition(row.key);
    removed =
      first === undefined
        ? deletePassages(store, row)
        : store.log.removeUpTo(row.key, endOfPage(store, row.key, first));
  });
  return removed > 0;
}

export function removeTable(store: Store, row: TableRow): void {
  deletePassages(store, row);
  removeMessages(store, row);
  store.tables.remove(row.key);
}

/** Has a table's board and DMs removed, since they would show what is no longer there. */
export function removeMessages(store: Store, row: TableRow): void {
  const { key } = row;
  const board = store.guilds.isRemoved(row.guildId) ? undefined : sentBoard(store, key);
  const channelId = board?.channelId ?? row.channelId;
  for (const { messageId } of board ? [board, ...board.oldBoards] : [])
    deleteLater(store, { channelId, messageId });
  for (const messageId of board?.above ?? []) deleteLater(store, { channelId, messageId });
  for (const dm of sentDms(store, key).values()) deleteLater(store, dm);
}

/** The servers whose games are due to go. */
export function abandonedGuilds({ store, now }: Services): string[] {
  return store.guilds.removedBy(now() - GRACE_DAYS * DAY).map(({ guildId }) => guildId);
}

/** When a server's games go, if it has removed the bot. */
export function graceEnd(store: Store, guildId: string): number | undefined {
  const removal = store.guilds.removal(guildId);
  return removal && removal.at + GRACE_DAYS * DAY;
}
