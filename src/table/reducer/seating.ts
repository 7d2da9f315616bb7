/** The ways to lose a seat. */

import type { PlayerId } from "../../engine/seats.ts";
import { md, nameOf } from "../../engine/text.ts";
import { characterOf, freeSeat } from "./characters.ts";
import {
  actingPlayer,
  announce,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  seated,
} from "./context.ts";
import { admit, shutOut } from "./door.ts";
import { vacate } from "./hosting.ts";
import { including } from "./state.ts";
import { regulars } from "./vote.ts";

export function leave(context: ReducerContext): void {
  const { tableState, state } = context.match;
  const player = actingPlayer(context);
  if (!seated(context).includes(player)) {
    refuseWith(
      player === state.host
        ? md`You run this table. Offer it to someone with \`/game host\`, or close it with \`/game end now:True\`.`
        : NO_SEAT,
    );
  }
  announce(context, { type: "left", player, character: characterOf(context, player)?.name });
  admit(tableState, player);
  unseat(context, player);
}

/** It also keeps out someone who has no seat yet. */
export function kick(context: ReducerContext, player: PlayerId): void {
  const { game, match, actor } = context;
  const { tableState, state } = match;
  requireAuthority(context);
  const hasSeat = seated(context).includes(player);
  if (player === actor.player) refuseWith(md`That is you. \`/leave\` gives up a seat.`);
  if (!hasSeat && player === state.host)
    refuseWith(
      md`The ${game.hostTitle} has no seat. \`/game host\` offers the table to someone else.`,
    );
  if (!hasSeat && tableState.kicked.includes(player))
    refuseWith(md`${nameOf(player)} has no seat, and is kept out already.`);
  shutOut(tableState, player);
  if (!hasSeat) {
    announce(context, { type: "turned-away", player });
    return;
  }
  if (actor.player !== state.host && regulars(game, match).includes(player))
    tableState.ousted = including(tableState.ousted, player);
  announce(context, { type: "kicked", player, character: characterOf(context, player)?.name });
  unseat(context, player);
}

/** A host who plays gives up the table with their seat, unless nobody else is there. */
function unseat(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  freeSeat(context, player);
  if (player !== state.host || seated(context).length === 0 || state.stage === "over") return;
  vacate(context);
  if (!tableState.kicked.includes(player)) tableState.formerHost ??= player;
}

/** The one action that destroys characters: their player is erasing their data. */
export function erase(context: ReducerContext): void {
  const { tableState, state } = context.match;
  const player = actingPlayer(context);
  announce(context, { type: "erased" });
  state.kept = state.kept.filter(({ character }) => character.player !== player);
  tableState.knocking = tableState.knocking.filter((each) => each.player !== player);
  if (tableState.offer?.player === player) delete tableState.offer;
  if (tableState.formerHost === player) delete tableState.formerHost;
  if (state.stage === "over") return;
  if (seated(context).includes(player)) freeSeat(context, player, { keep: false });
  if (player === state.host) vacate(context);
}
