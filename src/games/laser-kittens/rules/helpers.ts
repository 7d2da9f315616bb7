/** Joining a conflict that is under way, and going out of it again. */

import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import type { GuardResult } from "../refusals.ts";
import { type Bidder, type State, WORLD } from "../state.ts";
import { bidderOf, callOff, conflictOf, guardConflict, leads } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { isCommitted, openBid, setBidAside, setWorldAside } from "./draws.ts";
import { guardCaptain, guardSeated, phaseOf, who } from "./lookup.ts";

export function guardTakeSide(state: State, player: PlayerId): GuardResult {
  const refusal = guardSeated(state, player) ?? guardConflict(state);
  if (refusal) return refusal;
  const { present, captain } = phaseOf(state, "scene");
  const { world, turnedAway } = conflictOf(state);
  return (
    refuseIf(!present.includes(player), "not-present") ??
    refuseIf(bidderOf(state, player), "in-conflict") ??
    refuseIf(turnedAway?.includes(player), "turned-away") ??
    refuseIf(world?.seenBy === player && player !== captain, "seen-world")
  );
}

/**
 * Joins a conflict. One helps a kitten or the world, or takes one's own side to face the same world
 * card. A Captain who joins puts down the world's cards, since their kitten has to commit first.
 */
export function takeSide(
  state: State,
  { side, subject }: ActionOf<"take-side">,
  context: RuleContext,
): void {
  const player = context.actor;
  context.forbid(guardTakeSide(state, player));
  const conflict = conflictOf(state);
  const sides = [...leads(conflict), ...(conflict.againstWorld ? [player, WORLD] : [])];
  context.forbid(refuseIf(!sides.includes(side), "no-such-side"));
  if (conflict.world?.seenBy === player) setWorldAside(state, phaseOf(state, "scene"), conflict);
  const bidder: Bidder = { player, side, subject, ...(side === player && { triesToo: true }) };
  conflict.bidders.push(bidder);
  openBid(state, conflict, bidder, context);
}

function guardHelper(state: State, player: PlayerId): GuardResult {
  const bidder = bidderOf(state, player);
  return refuseIf(!bidder || (bidder.side === player && !bidder.triesToo), "not-a-helper");
}

export function guardWithdraw(state: State, player: PlayerId): GuardResult {
  const bidder = bidderOf(state, player);
  return (
    guardConflict(state) ??
    guardHelper(state, player) ??
    refuseIf(bidder && isCommitted(bidder), "committed")
  );
}

export function withdraw(state: State, context: RuleContext): void {
  context.forbid(guardWithdraw(state, context.actor));
  standDown(state, context.actor, context);
}

/** Lets the Captain say no to any helper but their own kitten, until the reveal. */
export function guardTurnAway(state: State, actor: PlayerId, player: PlayerId): GuardResult {
  return (
    guardConflict(state) ??
    guardCaptain(state, actor) ??
    guardHelper(state, player) ??
    refuseIf(actor === player, "not-a-helper")
  );
}

export function turnAway(
  state: State,
  { player }: ActionOf<"turn-away">,
  context: RuleContext,
): void {
  context.forbid(guardTurnAway(state, context.actor, player));
  const conflict = conflictOf(state);
  conflict.turnedAway = [...(conflict.turnedAway ?? []), player];
  context.emit({ type: "turned-away", who: who(state, player) });
  standDown(state, player, context);
}

/** Takes a helper out of the conflict, with any who joined in only to help them. */
function standDown(state: State, player: PlayerId, context: RuleContext): void {
  const conflict = conflictOf(state);
  const going = conflict.bidders.filter((each) => each.player === player || each.side === player);
  for (const bidder of going) setBidAside(phaseOf(state, "scene"), bidder);
  conflict.bidders = conflict.bidders.filter((bidder) => !going.includes(bidder));
  if (leads(conflict).length === 0) callOff(state, context);
}
