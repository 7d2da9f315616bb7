import type { Services } from "../services.ts";
import { commit } from "../storage/commit.ts";
import { readTableIfSound } from "../storage/table.ts";

/** Ends the game of a channel that is gone, and gives its key: its players' DMs are then owed. */
export function abandon(services: Services, channelId: string): number | undefined {
  const table = readTableIfSound(services, services.store.tables.latestIn(channelId));
  if (!table) return undefined;
  commit(services, table, {
    actor: { player: undefined, moderator: true },
    action: { type: "end-now" },
  });
  services.store.outbox.acknowledge(table.row.key, "board", Number.MAX_SAFE_INTEGER);
  return table.row.key;
}
