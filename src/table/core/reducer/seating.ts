/** The ways to lose a seat. */

import { hostOf, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import { characterOf, freeSeat, stepOut } from "./characters.ts";
import {
  actingPlayer,
  announce,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  requireBot,
} from "./context.ts";
import { admit, shutOut } from "./door.ts";
import { vacate } from "./hosting.ts";
import { hostHasSecrets, including, rolesOf, seatHolders, seatsOf } from "./state.ts";
import { regulars } from "./vote.ts";

/** Frees the actor's seats. With a `seat`, they keep their others. */
export function leave(context: ReducerContext, seat: PlayerId | undefined): void {
  const { tableState, state } = context.match;
  const player = actingPlayer(context);
  const { lost, stays } = seatsAtStake(context, player, seat);
  if (lost.length === 0) {
    refuseWith(
      player === hostOf(state)
        ? md`You run this table. Offer it to someone with \`/game host\`, or close it with \`/game end now:True\`.`
        : NO_SEAT,
    );
  }
  admit(tableState, player);
  if (stays) for (const each of lost) stepOut(context, each);
  else unseat(context, "left", player, lost);
}

/** The one seat named, or else all of a person's; and whether they are still at the table without. */
function seatsAtStake(
  { game, match: { state } }: ReducerContext,
  person: PlayerId,
  seat: PlayerId | undefined,
): { lost: PlayerId[]; stays: boolean } {
  const lost = seatsOf(game, state, person).filter((each) => !seat || each === seat);
  return { lost, stays: rolesOf(game, state, person).length > lost.length };
}

/** Takes someone's seats, or the one named. A kick also keeps them out, even if they have no seat yet. */
export function takeSeat(
  context: ReducerContext,
  { type, player, seat }: ActionOf<"kick" | "free-seat">,
): void {
  const isKick = type === "kick";
  const { game, match, actor } = context;
  const { tableState, state } = match;
  requireAuthority(context);
  const { lost, stays } = seatsAtStake(context, player, seat);
  const hasSeat = lost.length > 0;
  if (player === actor.player) refuseWith(md`That is you. \`/leave\` gives up a seat.`);
  if (!hasSeat && (seat || !isKick)) refuseWith(md`That seat is free already.`);
  if (!hasSeat && player === hostOf(state))
    refuseWith(
      md`The ${game.hostTitle} has no seat. \`/game host\` offers the table to someone else.`,
    );
  if (!hasSeat && tableState.kicked.includes(player))
    refuseWith(md`${nameOf(player)} has no seat, and is kept out already.`);
  if (stays) {
    if (isKick) tableState.limited = including(tableState.limited, player);
    for (const each of lost) stepOut(context, each);
    return;
  }
  // The post would fall vacant, for the moderator to take.
  if (player === hostOf(state) && hostHasSecrets(game, state))
    refuseWith(
      md`The ${game.hostTitle} has secrets on their desk. First offer the table to someone else, with \`/game host\`.`,
    );
  (isKick ? shutOut : admit)(tableState, player);
  if (!hasSeat) {
    announce(context, { type: "turned-away", player });
    return;
  }
  if (actor.player !== hostOf(state) && regulars(game, match).includes(player))
    tableState.ousted = including(tableState.ousted, player);
  unseat(context, isKick ? "kicked" : "freed", player, lost);
}

/**
 * Takes a person's seats. A host who plays gives up the table with their seat, unless nobody else
 * is there.
 */
function unseat(
  context: ReducerContext,
  type: "left" | "kicked" | "freed",
  player: PlayerId,
  [first = player, ...others]: readonly PlayerId[],
): void {
  const { tableState, state } = context.match;
  announce(context, { type, player, character: characterOf(context, first)?.name });
  freeSeat(context, first);
  for (const seat of others) stepOut(context, seat);
  if (
    player !== hostOf(state) ||
    seatHolders(context.game, state).length === 0 ||
    state.stage === "over"
  )
    return;
  vacate(context);
  if (!tableState.kicked.includes(player)) tableState.formerHost ??= player;
}

/** Takes someone's seats and their post, and keeps them out. */
export function ban(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  requireBot(context);
  const seats = seatsOf(context.game, state, player);
  shutOut(tableState, player);
  if (tableState.formerHost === player) delete tableState.formerHost;
  if (seats.length > 0) unseat(context, "kicked", player, seats);
  if (player === hostOf(state) && state.stage !== "over") vacate(context);
}

/** The one action that destroys characters: their player is erasing their data. */
export function erase(context: ReducerContext): void {
  const { tableState, state } = context.match;
  const player = actingPlayer(context);
  announce(context, { type: "erased" });
  state.kept = state.kept.filter(({ character }) => ownerOf(character.player) !== player);
  tableState.knocking = tableState.knocking.filter((each) => each.player !== player);
  if (tableState.offer?.player === player) delete tableState.offer;
  if (tableState.formerHost === player) delete tableState.formerHost;
  if (state.stage === "over") return;
  for (const seat of seatsOf(context.game, state, player)) freeSeat(context, seat, { keep: false });
  if (player === hostOf(state)) vacate(context);
}
