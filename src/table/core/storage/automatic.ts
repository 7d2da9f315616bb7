/** What the bot does to a table by itself. */
import type { Services } from "../model/services.ts";
import { BOT } from "../reducer/actions.ts";
import { commitIfAccepted } from "./commit.ts";
import { readTableIfSound } from "./tables.ts";

const TABLES_AT_ONCE = 10;

/** Calls each meeting that is due, lets votes ripen or lapse, and gives those tables' keys. */
export function wakeTables(services: Services): number[] {
  const { store, now } = services;
  return store.tables.waking(now(), TABLES_AT_ONCE).map((row) => {
    const table = readTableIfSound(services, row);
    if (table) commitIfAccepted(services, table, { actor: BOT, action: { type: "check-in" } });
    else store.tables.change(row.key, { wakeAt: null });
    return row.key;
  });
}
