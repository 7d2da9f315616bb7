import { commit } from "./commit.ts";
import { readTableIfSound } from "./table.ts";
import type { Venue } from "./venue.ts";

/** Ends the game of a channel that is gone, and gives its key: its players' DMs are then owed. */
export function abandon(venue: Venue, channelId: string): number | undefined {
  const table = readTableIfSound(venue, venue.store.tables.latestIn(channelId));
  if (!table) return undefined;
  commit(venue, table, {
    actor: { player: undefined, moderator: true },
    action: { type: "end-now" },
  });
  venue.store.mail.paid(table.row.key, "board", Number.MAX_SAFE_INTEGER);
  return table.row.key;
}
