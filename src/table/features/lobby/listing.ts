/** Finding a person's tables, and a server's free seats. Only so many games are read, however many there are. */

import { playersOf } from "../../../engine/game.ts";
import { ownerOf } from "../../../engine/seats.ts";
import type { TablePlace } from "../../../store/tables.ts";
import { boardOf } from "../../core/board/board.ts";
import type { Caller, RequestContext } from "../../core/model/request.ts";
import type { Table } from "../../core/model/table.ts";
import { guardAskToJoin, guardDoor, seatsAt } from "../../core/reducer/door.ts";
import { participants } from "../../core/reducer/state.ts";
import { resolvePlayerId } from "../../core/request/context.ts";
import { withKickOf } from "../../core/storage/barred.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { openCalls } from "../turns/index.ts";

const LISTING_LIMITS = { own: 50, searched: 50, free: 10 } as const;

export interface OwnTable {
  readonly table: Table;
  readonly isWaiting: boolean;
  /** The caller is sure to be able to see its channel. */
  readonly isVisible: boolean;
}

function canSee(
  { services, caller }: RequestContext,
  { channelId, parentId }: TablePlace,
): boolean {
  return (
    channelId === caller.channelId ||
    services.channels.canSee(caller, channelId, parentId ?? undefined)
  );
}

/** Those that wait for the caller first, and then the latest played. */
export function ownTables(context: RequestContext): OwnTable[] {
  const { services, caller } = context;
  const { tables } = services.store;
  return tables
    .runningWith(caller.userId, LISTING_LIMITS.own)
    .flatMap((place) => {
      const table = readTableIfSound(services, tables.byKey(place.key));
      const player = table?.members.find(({ userId }) => userId === caller.userId)?.player;
      if (!table || !player) return [];
      const isAsked = [...boardOf(table).waits, ...openCalls(table)].some(
        (each) => ownerOf(each.player) === player,
      );
      if (!isAsked && !participants(table.game, table.match.state).includes(player)) return [];
      const isWaiting = isAsked && !table.match.tableState.adjourned;
      return { table, isWaiting, isVisible: canSee(context, place) };
    })
    .sort(
      (a, b) =>
        Number(b.isWaiting) - Number(a.isWaiting) || b.table.row.playedAt - a.table.row.playedAt,
    );
}

export function freeSeats({ game, match }: Table): number {
  return seatsAt(game, match.tableState) - playersOf(game, match.state).length;
}

/** Where the caller could sit down, or ask to: lobbies first, and then the latest played. */
export function openTables(context: RequestContext): Table[] {
  const { services, caller } = context;
  const { tables } = services.store;
  const found: Table[] = [];
  let searched = 0;
  for (const place of caller.guildId ? tables.runningIn(caller.guildId) : []) {
    if (!canSee(context, place)) continue;
    const table = readTableIfSound(services, tables.byKey(place.key));
    if (table && hasSeatFor(table, caller)) found.push(table);
    if (++searched === LISTING_LIMITS.searched || found.length === LISTING_LIMITS.free) break;
  }
  return found;
}

function hasSeatFor(table: Table, caller: Caller): boolean {
  const player = resolvePlayerId({ members: [...table.members] }, caller);
  const { game, match } = withKickOf(table, caller.userId, player);
  if (freeSeats(table) <= 0 || participants(game, match.state).includes(player)) return false;
  return !guardDoor(game, match, player) || !guardAskToJoin(match, player);
}
