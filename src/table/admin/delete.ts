/** Erasing a whole game. No step here takes longer in a longer game. */
import type { Store } from "../../store/store.ts";
import type { TableRow } from "../../store/tables.ts";
import type { Services } from "../services.ts";
import { deletePassages, PASSAGES_AT_ONCE } from "../speech/erase.ts";
import { deleteLater, sentBoard, sentDms } from "../storage/sent-messages.ts";
import { type SavedJob, saveJob } from "./jobs.ts";

/** How long a server's games are kept once the bot is removed from it. */
export const GRACE_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

/** The most log entries that one transaction removes. */
const ENTRIES_AT_ONCE = 500;

function isLong(store: Store, { key, position }: TableRow): boolean {
  return position >= ENTRIES_AT_ONCE || store.passages.count(key) > PASSAGES_AT_ONCE;
}

/** Erases a short game now. A long one is left to the job that this gives. */
export function deleteTable(store: Store, row: TableRow, farewell?: string): SavedJob | undefined {
  if (isLong(store, row)) return saveJob(store, { kind: "delete", table: row.key, farewell });
  removeTable(store, row);
  return undefined;
}

/** Removes some of a game's history, and says whether there was any. */
export function deleteSlice(store: Store, row: TableRow): boolean {
  let removed = 0;
  store.transactionNoSync(() => {
    removed = store.log.removeOldest(row.key, ENTRIES_AT_ONCE) || deletePassages(store, row);
  });
  return removed > 0;
}

/** Its board and DMs go too, since they would show what is no longer there. */
export function removeTable(store: Store, row: TableRow): void {
  const { key, channelId, guildId } = row;
  deletePassages(store, row);
  const board = store.guilds.isRemoved(guildId) ? undefined : sentBoard(store, key);
  for (const { messageId } of board ? [board, ...board.spent] : [])
    deleteLater(store, { channelId, messageId });
  for (const messageId of board?.above ?? []) deleteLater(store, { channelId, messageId });
  for (const dm of sentDms(store, key).values()) deleteLater(store, dm);
  store.tables.remove(key);
}

/** The servers whose games are due to go. */
export function abandonedGuilds({ store, now }: Services): string[] {
  return store.guilds.removedBy(now() - GRACE_DAYS * DAY);
}
