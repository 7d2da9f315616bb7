import { playersOf } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { md, nameOf } from "../../engine/text.ts";
import {
  actingPlayer,
  announce,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  ruleContext,
} from "./context.ts";
import { heirOf } from "./state.ts";

function seated({ game, match }: ReducerContext): readonly PlayerId[] {
  return playersOf(game, match.state);
}

function requireSeat(context: ReducerContext, player: PlayerId): void {
  if (seated(context).includes(player)) return;
  refuseWith(md`That person has no seat at this table. \`/game status\` shows who does.`);
}

function freeSeat(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  tableState.away = tableState.away.filter((other) => other !== player);
  tableState.ballots = Object.fromEntries(
    Object.entries(tableState.ballots).filter((ballot) => !ballot.includes(player)),
  );
  context.game.rules.leave(state, player, ruleContext(context, player));
}

function makeHost(context: ReducerContext, player: PlayerId): void {
  announce(context, { type: "handed-over", player });
  context.match.state.host = player;
  context.match.tableState.ballots = {};
  if (!context.game.seats.hostPlays && seated(context).includes(player)) freeSeat(context, player);
}

function unseat(context: ReducerContext, player: PlayerId): void {
  freeSeat(context, player);
  const heir = heirOf(context.game, context.match);
  if (player === context.match.state.host && heir) makeHost(context, heir);
}

export function leave(context: ReducerContext): void {
  const player = actingPlayer(context);
  if (!seated(context).includes(player)) {
    refuseWith(
      player === context.match.state.host
        ? md`You run this table. Hand it over with \`/game host\`, or close it with \`/game end now:True\`.`
        : md`You have no seat at this table. \`/join\` takes one.`,
    );
  }
  announce(context, { type: "left", player });
  unseat(context, player);
}

export function kick(context: ReducerContext, player: PlayerId): void {
  requireAuthority(context);
  requireSeat(context, player);
  announce(context, { type: "kicked", player });
  unseat(context, player);
}

export function handOver(context: ReducerContext, player: PlayerId): void {
  const { game, match, actor } = context;
  requireAuthority(context);
  if (player === match.state.host) {
    refuseWith(md`${nameOf(player)} is already the ${game.hostTitle}. Name someone else.`);
  }
  if (player === actor.player && !game.seats.hostPlays) {
    refuseWith(
      md`The ${game.hostTitle} sees the game's secrets, so a moderator can't take the table for themselves. Name someone else, or let the players choose under **More**.`,
    );
  }
  makeHost(context, player);
}

/** With no moderator at hand, most of the players together can replace an absent host. */
export function ballot(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  const voter = actingPlayer(context);
  requireSeat(context, voter);
  requireSeat(context, player);
  if (voter === state.host || player === state.host) {
    refuseWith(
      md`The ${context.game.hostTitle} hands over with \`/game host\`, and needs no vote.`,
    );
  }
  const isRepeat = tableState.ballots[voter] === player;
  tableState.ballots[voter] = player;
  const voters = seated(context).filter(
    (other) => other !== state.host && (other === voter || !tableState.away.includes(other)),
  );
  const votes = voters.filter((other) => tableState.ballots[other] === player).length;
  const needed = Math.floor(voters.length / 2) + 1;
  // The same vote is counted again, since it may carry now that others have left or are away.
  if (isRepeat && votes < needed) refuseWith(md`Your vote is in. The others have to agree.`);
  announce(context, { type: "balloted", voter, player, votes, needed });
  if (votes >= needed) makeHost(context, player);
}
