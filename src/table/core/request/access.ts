/** Who may know where a game is, and reach it from somewhere else. */

import type { Markdown } from "../../../engine/text.ts";
import { joined, lines, md } from "../../../engine/text.ts";
import type { ChannelLoss } from "../../../store/tables.ts";
import type { Caller, RequestContext } from "../model/request.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { channelLink, playerOf, wayThere } from "../model/table.ts";
import { owners } from "../reducer/state.ts";
import { reachableChannel } from "../storage/channels.ts";
import { IDLE_DAYS } from "../storage/tables.ts";

type Asker = Pick<RequestContext, "services" | "caller">;

export function isHere(
  { row }: Pick<Table, "row">,
  { channelId }: Pick<Caller, "channelId">,
): boolean {
  return row.channelId === channelId && !row.channelLost;
}

/** Whether the caller can surely see a channel of the server that they are asking in. */
export function canSeeChannel(
  { services, caller }: Asker,
  channelId: string,
  parentId?: string | null,
): boolean {
  return (
    channelId === caller.channelId ||
    services.channels.canSee(caller, channelId, parentId ?? undefined)
  );
}

export function canSee(asker: Asker, { row, settings }: Table): boolean {
  return (
    !row.channelLost &&
    row.guildId === asker.caller.guildId &&
    canSeeChannel(asker, row.channelId, settings.parentId)
  );
}

export function isOwner(table: Table, userId: string): boolean {
  return owners(table.game, table.match).includes(playerOf(table, userId) ?? "");
}

/** Whether the caller may be shown a game's channel, or anything of its story. */
export function mayRead(asker: Asker, table: Table): boolean {
  return isHere(table, asker.caller) || isOwner(table, asker.caller.userId) || canSee(asker, table);
}

/** A game's channel, if the caller may be shown it. */
export function placeOf(asker: Asker, table: Table): Markdown {
  const { channelLost } = table.row;
  if (channelLost)
    return channelLost !== "deleted" && mayRead(asker, table)
      ? md`no channel, was in ${channelLink(table)}`
      : md`no channel`;
  return mayRead(asker, table) ? channelLink(table) : md`a channel that you may not see`;
}

/** Whether the caller's table is somewhere else, so that it can be read and looked after, but not played. */
export function isRemote({ services: { store }, caller, participant }: RequestContext): boolean {
  if (!participant || isHere(participant.table, caller)) return false;
  const { game, row, settings } = participant.table;
  if (!reachableChannel(store, row)) return true;
  if (!caller.guildId) return !game.screens.dm;
  // Whoever has a thread made for a table is answered in the channel where they asked.
  return settings.parentId !== caller.channelId || store.stays.of(row.key).length > 1;
}

export const CHANNEL_LOSS_REASONS: Record<ChannelLoss, Markdown> = {
  deleted: md`This game's channel was deleted.`,
  idle: md`Nobody touched this lobby for ${IDLE_DAYS} days, so I put it away to free its channel.`,
  taken: md`Another game is being played in this one's channel.`,
};

/** Where a game is, for someone who may read it. */
export function whereabouts({ store }: Services, table: Table): Markdown {
  const { game, row, match } = table;
  if (store.guilds.isRemoved(row.guildId)) return md`I was removed from this game's server.`;
  if (!row.channelLost)
    return joined(" · ", [md`This game is in ${channelLink(table)}`, wayThere(table)]);
  if (match.state.stage === "over") return md`This game has no channel.`;
  return lines(
    CHANNEL_LOSS_REASONS[row.channelLost],
    md`Nothing of it is lost. To go on, its ${game.hostTitle} uses \`/game move\` in any free channel or thread of its server.`,
  );
}
