/** Limits on what one table or person may store. Each is far above real use. */

import type { PlayerId } from "../../../engine/seats.ts";
import { isBot } from "../../../engine/seats.ts";
import { type Markdown, md } from "../../../engine/text.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import type { TableAction } from "../reducer/actions.ts";
import { refuseWith } from "../reducer/context.ts";

const MIB = 2 ** 20;
const QUOTAS = { tableMib: 64, personMib: 16, lobbies: 20, tablesInDay: 50 } as const;
/** The ways of stopping, leaving and handing over work at a full table, and this far past one's own quota. */
const GRACE = MIB;

/** These can't be repeated, or are the bot's own, so they are never refused. */
const FINAL: readonly TableAction["type"][] = [
  "end-now",
  "erase",
  "ban",
  "restore",
  "reopen",
  "check-in",
  "share-desk",
];
const WAYS_OUT: readonly TableAction["type"][] = [
  "pause",
  "boundary",
  "leave",
  "kick",
  "free-seat",
  "offer-host",
  "take-host",
  "vote",
];

const DISK_IS_FULL = md`The bot's disk is nearly full, so that was not saved. Tell whoever runs it. You can still pause, export, end and delete games.`;

/** Counts bytes that a person adds to a table, and refuses them past a quota. Call it in a transaction. */
export function charge(
  { store }: Services,
  { row }: Table,
  player: PlayerId | undefined,
  bytes: number,
  type?: TableAction["type"],
): void {
  const own = store.usage.add(row.key, player ?? "", bytes);
  if (isBot(player) || (type && FINAL.includes(type))) return;
  const grace = type && WAYS_OUT.includes(type) ? GRACE : 0;
  if (own > QUOTAS.personMib * MIB + grace)
    refuseWith(
      md`You have added ${QUOTAS.personMib} MiB to this game, which is all that one person may. A sequel starts afresh: \`/game end now:True\`, then \`/game sequel\`.`,
    );
  if (grace > 0) return;
  if (store.usage.total(row.key) > QUOTAS.tableMib * MIB)
    refuseWith(
      md`This game is full, at ${QUOTAS.tableMib} MiB. A sequel starts afresh: \`/game end now:True\`, then \`/game sequel\`.`,
    );
  if (!store.hasRoom()) refuseWith(DISK_IS_FULL);
}

/** Why this person may not open another table just now. */
export function guardOpening({ store, now }: Services, userId: string): Markdown | undefined {
  if (store.tables.lobbiesOf(userId) >= QUOTAS.lobbies)
    return md`You host ${QUOTAS.lobbies} lobbies already. Begin or end one first: \`/tables\` lists them.`;
  if (store.tables.openedBy(userId, now() - 24 * 60 * 60 * 1000) >= QUOTAS.tablesInDay)
    return md`You have opened ${QUOTAS.tablesInDay} tables in a day. Try again tomorrow, or ask a friend to host.`;
  return store.hasRoom() ? undefined : DISK_IS_FULL;
}
