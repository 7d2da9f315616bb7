import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { type Card, worth } from "../cards.ts";
import { SEATS } from "../content.ts";
import type { Play } from "../events.ts";
import type { Election, State } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { openScene } from "./captain.ts";
import { discard, drawOne, playFromHand } from "./deck.ts";
import {
  barNonHost,
  barOutside,
  barUnseated,
  except,
  kittenOf,
  phaseIf,
  phaseOf,
  players,
  who,
} from "./lookup.ts";

/** A Captain rests for a scene. With three players, only after two scenes running. */
export function openElection(state: State, turn: Turn): void {
  const [last = [], earlier = []] = state.lastCaptains;
  const resting =
    state.kittens.length > SEATS.min ? last : last.filter((player) => earlier.includes(player));
  state.phase = {
    name: "election",
    prompt: turn.prompt,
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

export function barPropose(state: State, player: PlayerId): Bar {
  const bar = barUnseated(state, player) ?? barOutside(state, "election");
  if (bar) return bar;
  const election = phaseOf(state, "election");
  return (
    barIf(!candidates(state, election).includes(player), "resting") ??
    barIf(election.closed, "proposals-closed")
  );
}

export function propose(state: State, { premise, card }: ActionOf<"propose">, turn: Turn): void {
  const player = turn.actor;
  turn.forbid(barPropose(state, player));
  const election = phaseOf(state, "election");
  const earlier = proposalOf(state, player);
  if (earlier) earlier.premise = premise;
  else election.proposals.push({ player, premise });
  election.passed = except(election.passed, player);
  turn.tell({ type: "proposed", who: who(state, player), premise });
  if (card && card !== earlier?.bid) bidForCaptain(state, card, turn);
}

export function barPass(state: State, player: PlayerId): Bar {
  return (
    barPropose(state, player) ??
    barIf(proposalOf(state, player), "already-proposed") ??
    barIf(phaseOf(state, "election").passed.includes(player), "already-passed")
  );
}

export function pass(state: State, turn: Turn): void {
  turn.forbid(barPass(state, turn.actor));
  phaseOf(state, "election").passed.push(turn.actor);
}

export function barClose(state: State, player: PlayerId): Bar {
  return (
    barOutside(state, "election") ??
    barNonHost(state, player) ??
    barIf(phaseOf(state, "election").closed, "proposals-closed")
  );
}

export function close(state: State, turn: Turn): void {
  turn.forbid(barClose(state, turn.actor));
  phaseOf(state, "election").closed = true;
}

export function barCaptainBid(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "election") ??
    (proposalOf(state, player) ? undefined : (barPropose(state, player) ?? { why: "no-premise" }))
  );
}

export function bidForCaptain(state: State, card: Card, turn: Turn): void {
  turn.forbid(barCaptainBid(state, turn.actor));
  const { hand } = kittenOf(state, turn.actor);
  const proposal = proposalOf(state, turn.actor);
  if (!proposal || !hand.includes(card)) turn.refuse({ why: "not-playable", playable: hand });
  turn.forbid(barIf(proposal.bid === card, "already-sealed"));
  proposal.bid = card;
}

export function settleElection(state: State, election: Election, turn: Turn): void {
  if (undecided(state, election).length > 0) return;
  if (election.proposals.length === 0) {
    // The limit is waived too if all who could stand are away.
    const isDeserted = candidates(state, election).every((player) => turn.away.includes(player));
    const resting = isDeserted ? [] : election.resting;
    state.phase = { ...election, prompt: turn.prompt, resting, passed: [], closed: false };
    turn.tell({ type: "reopened" });
    return;
  }
  election.closed = true;
  const bids = election.proposals.flatMap(({ player, bid }): Play[] =>
    bid ? [{ who: who(state, player), card: bid }] : [],
  );
  if (bids.length === election.proposals.length) elect(state, bids, turn);
}

/** The highest card wins. Those who tie cut the deck until one is highest. */
function elect(state: State, bids: Play[], turn: Turn): void {
  for (const bid of bids) playFromHand(state, kittenOf(state, bid.who.player), bid.card, turn);
  const cuts: Play[][] = [];
  let leaders = highest(bids);
  while (leaders.length > 1) {
    const cut = leaders.map((leader) => ({ who: leader.who, card: drawOne(state, turn) }));
    discard(state, ...cut.map(({ card }) => card));
    cuts.push(cut);
    leaders = highest(cut);
  }
  for (const { who: captain } of leaders) {
    turn.tell({ type: "elected", bids, cuts, captain });
    openScene(state, captain.player, proposalOf(state, captain.player)?.premise ?? "", turn);
  }
}

function highest(plays: readonly Play[]): Play[] {
  const best = Math.max(...plays.map(({ card }) => worth(card)));
  return plays.filter(({ card }) => worth(card) === best);
}
