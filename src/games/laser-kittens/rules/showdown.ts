/** An open conflict: sealed bids, the world's card and the reveal. */

import { refuseIf } from "../../../engine/guards.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted, worth } from "../cards.ts";
import type { Play, Result, Side } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import { type Bidder, type Conflict, type Scene, type State, WORLD } from "../state.ts";
import { bidderOf, conflictOf, guardConflict, leads } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { discard, playFromHand } from "./deck.ts";
import { discardAside, isOffered, offerWorld } from "./draws.ts";
import {
  conflictIf,
  guardCaptain,
  guardPhase,
  guardSeated,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

/**
 * Who may bid in a conflict. A bid may be changed until the reveal, except by one who has seen the
 * world's cards.
 */
export function guardConflictBid(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "scene") ??
    refuseIf(!conflictIf(state), "nothing-to-bid-on") ??
    refuseIf(!bidderOf(state, player), "not-in-conflict") ??
    refuseIf(!bidderOf(state, player)?.dealt, "unconfirmed") ??
    refuseIf(conflictOf(state).world?.seenBy === player, "seen-world")
  );
}

export function bidInConflict(state: State, action: ActionOf<"bid">, context: RuleContext): void {
  const { card, extra = false } = action;
  context.forbid(guardConflictBid(state, context.actor));
  const bidder = bidderOf(state, context.actor);
  const { playable = [], extras = [] } = bidder?.dealt ?? {};
  if (!bidder || !isOffered(bidder, { card, extra })) {
    context.refuse({ why: "not-playable", playable: sorted([...playable, ...extras]) });
  }
  context.forbid(
    refuseIf(bidder.bid?.card === card && bidder.bid.extra === extra, "already-sealed"),
  );
  bidder.bid = { card, extra };
}

export function guardWorld(state: State, player: PlayerId): GuardResult {
  const refusal = guardConflict(state) ?? guardCaptain(state, player);
  if (refusal) return refusal;
  const { againstWorld, confirmed, world } = conflictOf(state);
  return (
    refuseIf(!againstWorld, "no-world-card") ??
    refuseIf(!confirmed, "unconfirmed") ??
    refuseIf(!world, "own-bid-first") ??
    refuseIf(world?.seenBy !== player, "no-world-card")
  );
}

export function bidForWorld(state: State, { card }: ActionOf<"world">, context: RuleContext): void {
  context.forbid(guardWorld(state, context.actor));
  const { world } = conflictOf(state);
  if (!world?.cards.includes(card))
    context.refuse({ why: "not-playable", playable: world?.cards ?? [] });
  context.forbid(refuseIf(world.bid === card, "already-sealed"));
  world.bid = card;
}

export function settleConflict(
  state: State,
  scene: Scene,
  conflict: Conflict,
  context: RuleContext,
): void {
  if (!conflict.confirmed) return;
  if (conflict.againstWorld && !conflict.world) offerWorld(state, scene, conflict, context);
  const worldReady = !conflict.againstWorld || conflict.world?.bid;
  if (worldReady && conflict.bidders.every(({ bid }) => bid))
    reveal(state, scene, conflict, context);
}

/**
 * Reveals the bids, and decides the conflict. A team plays its best card, not a sum. Against the
 * world, each side has its own result.
 */
function reveal(state: State, scene: Scene, conflict: Conflict, context: RuleContext): void {
  const playsFor = (team: Bidder["side"]): Play[] =>
    conflict.bidders.flatMap(({ player, side, bid }) =>
      side === team && bid ? [{ who: who(state, player), card: bid.card }] : [],
    );
  const world = conflict.world?.bid && { card: conflict.world.bid, helpers: playsFor(WORLD) };
  const sides = leads(conflict).map((lead): Side => {
    const opposed = world
      ? [world, ...world.helpers]
      : leads(conflict).flatMap((other) => (other === lead ? [] : playsFor(other)));
    const plays = playsFor(lead);
    return { lead: who(state, lead), plays, result: compare(plays, opposed) };
  });
  context.emit({
    type: "conflict-revealed",
    goal: conflict.goal,
    sides,
    world,
    captain: who(state, scene.captain),
    initiator: who(state, conflict.initiator),
    interrupted: conflict.interrupted,
  });

  discard(state, ...(conflict.world?.cards ?? []));
  for (const { player, dealt, bid } of conflict.bidders) {
    discard(state, ...(dealt?.extras ?? []));
    discardAside(state, scene, player);
    if (bid && !bid.extra) playFromHand(state, kittenOf(state, player), bid.card, context);
  }
  delete scene.conflict;
  // What stand-ins settle among themselves doesn't use up the scene.
  if (![scene.captain, ...conflict.bidders.map(({ player }) => player)].every(isStandIn))
    scene.conflicts = (scene.conflicts ?? 0) + 1;
  if (sides.some(({ result }) => result === "tie")) {
    const others = scene.distractions.filter(({ player }) => player !== conflict.initiator);
    scene.distractions = [...others, { player: conflict.initiator, prompt: context.prompt }];
  }
}

function compare(ours: readonly Pick<Play, "card">[], theirs: typeof ours): Result {
  const best = (plays: typeof ours): number => Math.max(...plays.map(({ card }) => worth(card)));
  if (best(ours) === best(theirs)) return "tie";
  return best(ours) > best(theirs) ? "win" : "lose";
}

export function guardDistract(state: State, player: PlayerId): GuardResult {
  return (
    guardPhase(state, "scene") ??
    refuseIf(
      phaseOf(state, "scene").distractions.every((each) => each.player !== player),
      "no-distraction",
    )
  );
}

/** Ends a tie: whoever called the conflict says what steals the kittens' attention. */
export function distract(state: State, distraction: string, context: RuleContext): void {
  context.forbid(guardDistract(state, context.actor));
  const scene = phaseOf(state, "scene");
  const late = scene.distractions.find(({ player }) => player === context.actor)?.late;
  scene.distractions = scene.distractions.filter(({ player }) => player !== context.actor);
  context.emit({
    type: "distracted",
    who: who(state, context.actor),
    distraction,
    ...(late && { late }),
  });
}
