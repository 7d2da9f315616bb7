/** What the bot does to a table by itself. */
import type { Services } from "../model/services.ts";
import { commitIfAccepted } from "./commit.ts";
import { readTableIfSound } from "./tables.ts";

const TABLES_AT_ONCE = 10;
const NOBODY = { player: undefined, moderator: true };

/** Calls each meeting that is due, lets votes ripen or lapse, and gives those tables' keys. */
export function wakeTables(services: Services): number[] {
  const { store, now } = services;
  return store.tables.waking(now(), TABLES_AT_ONCE).map((row) => {
    const table = readTableIfSound(services, row);
    if (table) commitIfAccepted(services, table, { actor: NOBODY, action: { type: "check-in" } });
    else store.tables.change(row.key, { wakeAt: null });
    return row.key;
  });
}

/** Ends the game of a channel that is gone, and gives its key, since its DMs are then out of date. */
export function abandon(services: Services, channelId: string): number | undefined {
  const { store } = services;
  const table = readTableIfSound(services, store.tables.latestIn(channelId));
  if (!table) return undefined;
  const { key } = table.row;
  commitIfAccepted(services, table, { actor: NOBODY, action: { type: "end-now" } });
  store.outbox.acknowledge(key, "board", Number.MAX_SAFE_INTEGER);
  store.log.dropSnapshots(key, 0);
  return key;
}
