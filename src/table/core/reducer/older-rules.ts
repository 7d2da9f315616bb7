import type { PlayerId } from "../../../engine/seats.ts";
import type { TableAction } from "./actions.ts";
import { freeSeat } from "./characters.ts";
import {
  actingPlayer,
  announce,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  seated,
} from "./context.ts";
import { without } from "./state.ts";

/**
 * Seats and hosts as the first rules had them: no character was kept, and a host was made at once.
 * It is used only to replay what was played then.
 */

/** False if the action is the same under today's rules. */
export function applyFirstRules(context: ReducerContext, action: TableAction): boolean {
  switch (action.type) {
    case "leave":
      unseat(context, "left", actingPlayer(context));
      return true;
    case "kick":
      requireAuthority(context);
      unseat(context, "kicked", action.player);
      return true;
    case "hand-over":
      requireAuthority(context);
      makeHost(context, action.player);
      return true;
    case "ballot":
      ballot(context, action.player);
      return true;
    default:
      return false;
  }
}

function unseat(context: ReducerContext, type: "left" | "kicked", player: PlayerId): void {
  const { tableState, state } = context.match;
  if (!seated(context).includes(player)) refuseWith(NO_SEAT);
  announce(context, { type, player });
  freeSeat(context, player, { keep: false });
  const others = seated(context);
  const heir = others.find((other) => !tableState.away.includes(other)) ?? others[0];
  if (player === state.host && heir) makeHost(context, heir);
}

function makeHost(context: ReducerContext, player: PlayerId): void {
  announce(context, { type: "handed-over", player });
  context.match.state.host = player;
  context.match.tableState.ballots = {};
  if (!context.game.seats.hostPlays && seated(context).includes(player))
    freeSeat(context, player, { keep: false });
}

function ballot(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  const voter = actingPlayer(context);
  const guests = without(seated(context), state.host);
  if (!guests.includes(voter) || !guests.includes(player)) refuseWith(NO_SEAT);
  tableState.ballots[voter] = player;
  const voters = guests.filter((other) => other === voter || !tableState.away.includes(other));
  const votes = voters.filter((other) => tableState.ballots[other] === player).length;
  const needed = Math.floor(voters.length / 2) + 1;
  announce(context, { type: "balloted", voter, player, votes, needed });
  if (votes >= needed) makeHost(context, player);
}
