/** A confirmed conflict: sealed bids, the world's card and the reveal. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted, worth } from "../cards.ts";
import type { Play, Result, Side } from "../events.ts";
import { type Bidder, type Conflict, type Scene, type State, WORLD } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { barNoConflict, bidderOf, conflictOf, leads } from "./conflict.ts";
import { discard, draw, playFromHand } from "./deck.ts";
import {
  barNonCaptain,
  barOutside,
  barUnseated,
  conflictIf,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

const WORLD_CHOICES = 3;

/** A bid may be changed until the reveal, except by one who has seen the world's cards. */
export function barConflictBid(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "scene") ??
    barIf(!conflictIf(state), "nothing-to-bid-on") ??
    barIf(!bidderOf(state, player), "not-in-conflict") ??
    barIf(!bidderOf(state, player)?.dealt, "unconfirmed") ??
    barIf(conflictOf(state).world?.seenBy === player, "seen-world")
  );
}

export function bidInConflict(state: State, action: ActionOf<"bid">, turn: Turn): void {
  const { card, extra = false } = action;
  turn.forbid(barConflictBid(state, turn.actor));
  const bidder = bidderOf(state, turn.actor);
  const { playable = [], extras = [] } = bidder?.dealt ?? {};
  if (!bidder || !(extra ? extras : playable).includes(card)) {
    turn.refuse({ why: "not-playable", playable: sorted([...playable, ...extras]) });
  }
  turn.forbid(barIf(bidder.bid?.card === card && bidder.bid.extra === extra, "already-sealed"));
  bidder.bid = { card, extra };
}

export function barWorld(state: State, player: PlayerId): Bar {
  const bar = barNoConflict(state) ?? barNonCaptain(state, player);
  if (bar) return bar;
  const { againstWorld, confirmed, world } = conflictOf(state);
  return (
    barIf(!againstWorld, "no-world-card") ??
    barIf(!confirmed, "unconfirmed") ??
    barIf(!world, "own-bid-first") ??
    barIf(world?.seenBy !== player, "no-world-card")
  );
}

export function bidForWorld(state: State, { card }: ActionOf<"world">, turn: Turn): void {
  turn.forbid(barWorld(state, turn.actor));
  const { world } = conflictOf(state);
  if (!world?.cards.includes(card))
    turn.refuse({ why: "not-playable", playable: world?.cards ?? [] });
  turn.forbid(barIf(world.bid === card, "already-sealed"));
  world.bid = card;
}

export function settleConflict(state: State, scene: Scene, conflict: Conflict, turn: Turn): void {
  if (!conflict.confirmed) return;
  if (conflict.againstWorld && !conflict.world) {
    // The Captain's own kitten commits before the Captain sees what the world could play.
    const own = bidderOf(state, scene.captain);
    if (own && !own.bid) return;
    const cards = sorted(draw(state, WORLD_CHOICES, turn));
    conflict.world = { prompt: turn.prompt, cards, seenBy: scene.captain };
  }
  const worldReady = !conflict.againstWorld || conflict.world?.bid;
  if (worldReady && conflict.bidders.every(({ bid }) => bid)) reveal(state, scene, conflict, turn);
}

/** A team plays its best card, not a sum. Against the world, each side has its own result. */
function reveal(state: State, scene: Scene, conflict: Conflict, turn: Turn): void {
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
  turn.tell({
    type: "conflict-revealed",
    goal: conflict.goal,
    sides,
    world,
    captain: who(state, scene.captain),
    initiator: who(state, conflict.initiator),
  });

  discard(state, ...(conflict.world?.cards ?? []));
  for (const { player, dealt, bid } of conflict.bidders) {
    discard(state, ...(dealt?.extras ?? []));
    if (bid && !bid.extra) playFromHand(state, kittenOf(state, player), bid.card, turn);
  }
  delete scene.conflict;
  if (sides.some(({ result }) => result === "tie")) {
    const others = scene.distractions.filter(({ player }) => player !== conflict.initiator);
    scene.distractions = [...others, { player: conflict.initiator, prompt: turn.prompt }];
  }
}

function compare(ours: readonly Pick<Play, "card">[], theirs: typeof ours): Result {
  const best = (plays: typeof ours): number => Math.max(...plays.map(({ card }) => worth(card)));
  if (best(ours) === best(theirs)) return "tie";
  return best(ours) > best(theirs) ? "win" : "lose";
}

export function barDistract(state: State, player: PlayerId): Bar {
  return (
    barOutside(state, "scene") ??
    barIf(
      phaseOf(state, "scene").distractions.every((each) => each.player !== player),
      "no-distraction",
    )
  );
}

/** After a tie, whoever called the conflict says what steals the kittens' attention. */
export function distract(state: State, distraction: string, turn: Turn): void {
  turn.forbid(barDistract(state, turn.actor));
  const scene = phaseOf(state, "scene");
  scene.distractions = scene.distractions.filter(({ player }) => player !== turn.actor);
  turn.tell({ type: "distracted", who: who(state, turn.actor), distraction });
}
