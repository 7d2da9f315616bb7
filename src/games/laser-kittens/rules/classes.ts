/** The class that a bid calls on. A bidder names it, and the Captain has the last word. */

import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { gradeIn } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import type { State } from "../state.ts";
import { bidderOf, conflictOf, guardConflict } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { offerCards, openBid, setBidAside } from "./draws.ts";
import { captainIf, guardCaptain, kittenOf, phaseOf, who } from "./lookup.ts";

/**
 * Who may set a bidder's class: the Captain until the reveal, and the bidder until a class has
 * changed their cards or the Captain has ruled.
 */
export function guardSetClass(state: State, actor: PlayerId, player: PlayerId): GuardResult {
  const refusal =
    guardConflict(state) ?? (actor === player ? undefined : guardCaptain(state, actor));
  if (refusal) return refusal;
  const bidder = bidderOf(state, player);
  if (!bidder) return { why: "not-in-conflict" };
  const hasDrawn = bidder.dealt && gradeIn(kittenOf(state, player), bidder.subject) !== "B";
  return (
    refuseIf(conflictOf(state).world?.seenBy === player, "seen-world") ??
    refuseIf(actor !== captainIf(state) && (bidder.ruled || hasDrawn), "class-settled")
  );
}

/** Sets a class, which reopens that bid. */
export function setClass(
  state: State,
  { player, subject }: ActionOf<"set-class">,
  context: RuleContext,
): void {
  context.forbid(guardSetClass(state, context.actor, player));
  const bidder = bidderOf(state, player);
  if (!bidder) return;
  setBidAside(phaseOf(state, "scene"), bidder);
  bidder.subject = subject;
  if (context.actor !== player) {
    bidder.ruled = true;
    context.emit({ type: "class-ruled", who: who(state, player), subject });
  }
  openBid(state, conflictOf(state), bidder, context);
}

export function guardConfirm(state: State, player: PlayerId): GuardResult {
  return (
    guardConflict(state) ??
    guardCaptain(state, player) ??
    refuseIf(
      conflictOf(state).bidders.every(({ dealt }) => dealt),
      "already-confirmed",
    )
  );
}

/** Says yes to every claim that is waiting. */
export function confirm(state: State, context: RuleContext): void {
  context.forbid(guardConfirm(state, context.actor));
  const conflict = conflictOf(state);
  conflict.confirmed = true;
  for (const bidder of conflict.bidders.filter(({ dealt }) => !dealt))
    offerCards(state, bidder, context);
}
