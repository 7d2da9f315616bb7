import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { type Card, worth } from "../cards.ts";
import { SEATS } from "../content.ts";
import type { Play } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import type { Election, State } from "../state.ts";
import { openScene } from "./captain.ts";
import type { RuleContext } from "./context.ts";
import { discard, drawOne, playFromHand } from "./deck.ts";
import {
  except,
  guardPhase,
  guardSeated,
  kittenOf,
  phaseIf,
  phaseOf,
  players,
  who,
} from "./lookup.ts";

/**
 * Opens the election of the next Captain. A Captain rests for a scene. With three players, only
 * after two scenes running.
 */
export function openElection(state: State, context: RuleContext): void {
  const [last = [], earlier = []] = state.lastCaptains;
  const resting =
    state.kittens.length > SEATS.min ? last : last.filter((player) => earlier.includes(player));
  state.phase = {
    name: "election",
    prompt: context.prompt,
    resting: [...resting],
    proposals: [],
    passed: [],
    closed: false,
  };
}

/** Who may stand. The limit is waived if it leaves nobody. */
export function candidates(state: State, election: Election): PlayerId[] {
  const rested = players(state).filter((player) => !election.resting.includes(player));
  return rested.length > 0 ? rested : players(state);
}

export function undecided(state: State, election: Election): PlayerId[] {
  if (election.closed) return [];
  return candidates(state, election).filter(
    (player) => !election.passed.includes(player) && !proposalOf(state, player),
  );
}

export function proposalOf(
  state: State,
  player: PlayerId | undefined,
): Election["proposals"][number] | undefined {
  return phaseIf(state, "election")?.proposals.find((proposal) => proposal.player === player);
}

export function guardPropose(state: State, player: PlayerId): GuardResult {
  const refusal = guardSeated(state, player) ?? guardPhase(state, "election");
  if (refusal) return refusal;
  const election = phaseOf(state, "election");
  return (
    refuseIf(!candidates(state, election).includes(player), "resting") ??
    refuseIf(election.closed, "proposals-closed")
  );
}

/** Stands for Captain with a card, with words, or with both. */
export function propose(
  state: State,
  { premise: words, card }: ActionOf<"propose">,
  context: RuleContext,
): void {
  const player = context.actor;
  context.forbid(guardPropose(state, player));
  const election = phaseOf(state, "election");
  const earlier = proposalOf(state, player);
  const premise = words ?? earlier?.premise ?? "";
  if (earlier) earlier.premise = premise;
  else election.proposals.push({ player, premise, prompt: context.prompt });
  election.passed = except(election.passed, player);
  context.emit({ type: "proposed", who: who(state, player), premise });
  if (card && card !== earlier?.bid) bidForCaptain(state, card, context);
}

export function guardPass(state: State, player: PlayerId): GuardResult {
  return (
    guardPropose(state, player) ??
    refuseIf(proposalOf(state, player), "already-proposed") ??
    refuseIf(phaseOf(state, "election").passed.includes(player), "already-passed")
  );
}

export function pass(state: State, context: RuleContext): void {
  context.forbid(guardPass(state, context.actor));
  phaseOf(state, "election").passed.push(context.actor);
}

export function guardClose(state: State, player: PlayerId): GuardResult {
  return (
    guardPhase(state, "election") ??
    guardHost(state, player) ??
    refuseIf(phaseOf(state, "election").closed, "proposals-closed")
  );
}

export function close(state: State, context: RuleContext): void {
  context.forbid(guardClose(state, context.actor));
  phaseOf(state, "election").closed = true;
}

export function guardCaptainBid(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "election") ??
    (proposalOf(state, player) ? undefined : (guardPropose(state, player) ?? { why: "no-premise" }))
  );
}

export function bidForCaptain(state: State, card: Card, context: RuleContext): void {
  context.forbid(guardCaptainBid(state, context.actor));
  const { hand } = kittenOf(state, context.actor);
  const proposal = proposalOf(state, context.actor);
  if (!proposal || !hand.includes(card)) context.refuse({ why: "not-playable", playable: hand });
  context.forbid(refuseIf(proposal.bid === card, "already-sealed"));
  proposal.bid = card;
}

export function settleElection(state: State, election: Election, context: RuleContext): void {
  if (undecided(state, election).length > 0) return;
  if (election.proposals.length === 0) {
    // The limit is waived too if all who could stand are away.
    const isDeserted = candidates(state, election).every((player) => context.away.includes(player));
    const resting = isDeserted ? [] : election.resting;
    state.phase = { ...election, prompt: context.prompt, resting, passed: [], closed: false };
    context.emit({ type: "reopened" });
    return;
  }
  election.closed = true;
  const bids = election.proposals.flatMap(({ player, bid }): Play[] =>
    bid ? [{ who: who(state, player), card: bid }] : [],
  );
  if (bids.length === election.proposals.length) elect(state, bids, context);
}

/**
 * Reveals the bids, and opens the winner's scene. The highest card wins. Those who tie cut the deck
 * until one is highest.
 */
function elect(state: State, bids: Play[], context: RuleContext): void {
  for (const bid of bids) playFromHand(state, kittenOf(state, bid.who.player), bid.card, context);
  const cuts: Play[][] = [];
  let leaders = highest(bids);
  while (leaders.length > 1) {
    const cut = leaders.map((leader) => ({ who: leader.who, card: drawOne(state, context) }));
    discard(state, ...cut.map(({ card }) => card));
    cuts.push(cut);
    leaders = highest(cut);
  }
  for (const { who: captain } of leaders) {
    context.emit({ type: "elected", bids, cuts, captain });
    openScene(state, captain.player, proposalOf(state, captain.player)?.premise ?? "", context);
  }
}

function highest(plays: readonly Play[]): Play[] {
  const best = Math.max(...plays.map(({ card }) => worth(card)));
  return plays.filter(({ card }) => worth(card) === best);
}
