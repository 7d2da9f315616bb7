/** A game's coming to a channel, and its leaving one. Call each in a transaction. */

import type { Markdown } from "../../../engine/text.ts";
import { md } from "../../../engine/text.ts";
import type { Store } from "../../../store/store.ts";
import type { ChannelLoss, TableRow } from "../../../store/tables.ts";
import type { Caller, RequestContext } from "../model/request.ts";
import type { Services } from "../model/services.ts";
import type { Settings, Table } from "../model/table.ts";
import { enqueue, enqueueDms } from "./outbox.ts";
import { runningIn } from "./tables.ts";

/** What a table's settings say of a channel. */
export function channelSettings({ parentId, inPrivateThread }: Caller): Partial<Settings> {
  return {
    parentId: inPrivateThread ? undefined : parentId,
    privateThread: inPrivateThread || undefined,
  };
}

/** Why no game can be brought to the caller's channel, as far as that channel goes. */
export function guardFreeChannel({ services, caller }: RequestContext): Markdown | undefined {
  const other = runningIn(services, caller.channelId);
  return (
    other &&
    md`**${other.game.title}** is being played here, and a channel holds one game at a time. Use another channel or thread.`
  );
}

/** Notes that a game is now in the caller's channel. */
export function beginStay(
  { store, now }: Services,
  table: number,
  { channelId, parentId }: Caller,
  interactionId: string,
): void {
  store.stays.end(table, now());
  store.stays.begin({ table, channelId, parentId: parentId ?? null, interactionId, since: now() });
}

export function changeRow(
  { store }: Services,
  table: Table,
  columns: Partial<Omit<TableRow, "key">>,
): Table {
  store.tables.change(table.row.key, columns);
  return { ...table, row: { ...table.row, ...columns } };
}

/** Leaves a game to wait for a channel. Its old one is told as its outbox is delivered. */
export function loseChannel(services: Services, before: Table, why: ChannelLoss): Table {
  const { store, now } = services;
  const { key } = before.row;
  const table = changeRow(services, before, { channelLost: why });
  store.stays.end(key, now());
  store.reminders.drop(key);
  enqueue(services, table, { events: [] });
  enqueueDms(services, table);
  return table;
}

/** Makes a game that is running again its channel's latest, unless another is being played there. */
export function retakeChannel(services: Services, table: Table): Table {
  const { key, channelId, channelLost } = table.row;
  if (channelLost) return table;
  const other = runningIn(services, channelId);
  if (other && other.row.key !== key) return loseChannel(services, table, "taken");
  return changeRow(services, table, { turn: services.store.tables.lastTurnIn(channelId) + 1 });
}

/** The channel in which the bot can speak for a game, if there is one. */
export function reachableChannel(
  store: Store,
  { channelId, channelLost, guildId }: TableRow,
): string | undefined {
  return channelLost || store.guilds.isRemoved(guildId) ? undefined : channelId;
}
