import type { Store } from "../../../store/store.ts";
import type { TableRow } from "../../../store/tables.ts";
import { saveJob } from "./jobs.ts";
import { openedBy } from "./sent-messages.ts";

/** Has the pitch taken out of the name of a thread that was made for this table. Ids grow with time. */
export function unnameThread(store: Store, { key, guildId, game }: TableRow): void {
  const channelId = store.stays.of(key)[0]?.channelId ?? "";
  const opening = openedBy(store, key);
  const isMadeForIt = opening && /^\d+$/.test(channelId) && BigInt(channelId) > BigInt(opening);
  if (isMadeForIt && !store.guilds.isRemoved(guildId))
    saveJob(store, { kind: "unname-thread", channelId, game });
}
