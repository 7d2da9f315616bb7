import type { PlayerId } from "../../../engine/seats.ts";
import type { CaptainedPhase, Conflict, Scene, State, Verdicts } from "../state.ts";
import { replaceCaptain, successor } from "./captain.ts";
import { dropConflict, leads } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { discard } from "./deck.ts";
import { discardAllAside, discardAside } from "./draws.ts";
import { openElection } from "./election.ts";
import { except, kittenOf, who } from "./lookup.ts";
import { settle } from "./settle.ts";

/** Takes a kitten out of play. Its cards are discarded, and nothing waits for it any more. */
export function leave(state: State, player: PlayerId, context: RuleContext): void {
  const { phase } = state;
  if (phase.name === "election") {
    phase.proposals = phase.proposals.filter((proposal) => proposal.player !== player);
    phase.passed = except(phase.passed, player);
    phase.hands = context.prompt;
  }
  if (phase.name === "scene") leaveScene(state, phase, player, context);
  if (phase.name === "narration") phase.entered = except(phase.entered, player);
  if (phase.name === "verdicts") leaveVerdicts(state, phase, player, context);
  if (phase.name === "epilogue") phase.told = except(phase.told, player);
  if (state.lastCall) state.lastCall.agreed = except(state.lastCall.agreed, player);
  if ("captain" in phase && phase.captain === player) vacate(state, phase, context);

  const { hand, laser, gift } = kittenOf(state, player);
  discard(state, ...hand, ...laser.map(({ card }) => card), ...(gift ? [gift.card] : []));
  state.kittens = state.kittens.filter((kitten) => kitten.player !== player);
  settle(state, context);
}

function vacate(state: State, phase: CaptainedPhase, context: RuleContext): void {
  const nextCaptain = successor(state, phase.captain, context);
  if (nextCaptain) {
    replaceCaptain(state, phase, nextCaptain, context);
    return;
  }
  if (phase.name === "scene") discardAllAside(state, phase);
  if (phase.name === "verdicts") discard(state, ...phase.drawn);
  openElection(state, context);
}

function leaveScene(state: State, scene: Scene, player: PlayerId, context: RuleContext): void {
  if (scene.conflict) leaveConflict(state, scene.conflict, player, context);
  discardAside(state, scene, player);
  // They stay among those who have fired, or coming back would buy a second shot.
  for (const list of ["entered", "present", "sittingOut"] as const) {
    scene[list] = except(scene[list], player);
  }
  scene.distractions = scene.distractions.filter((each) => each.player !== player);
}

/**
 * Takes a leaver out of a conflict. A helper takes over a side that has lost its kitten. With a
 * side gone, the conflict is off.
 */
function leaveConflict(
  state: State,
  conflict: Conflict,
  player: PlayerId,
  context: RuleContext,
): void {
  const leaver = conflict.bidders.find((bidder) => bidder.player === player);
  discard(state, ...(leaver?.dealt?.extras ?? []));
  conflict.bidders = conflict.bidders.filter((bidder) => bidder !== leaver);
  const helpers = conflict.bidders.filter(({ side }) => side === player);
  const newLead = helpers[0]?.player;
  if (newLead) {
    for (const helper of helpers) helper.side = newLead;
    context.emit({ type: "took-over", who: who(state, newLead), from: who(state, player) });
  }

  const [first, second] = leads(conflict);
  if (!first || (!second && !conflict.againstWorld)) dropConflict(state, context);
  else if (conflict.initiator === player) conflict.initiator = first;
}

function leaveVerdicts(
  state: State,
  verdicts: Verdicts,
  player: PlayerId,
  context: RuleContext,
): void {
  // Verdicts begun name kittens by place, and must not land on the next one.
  if (verdicts.unjudged.includes(player)) verdicts.prompt = context.prompt;
  const gift = verdicts.judged.find((each) => each.player === player)?.gift;
  if (gift) discard(state, gift);
  verdicts.judged = verdicts.judged.filter((each) => each.player !== player);
  verdicts.unjudged = except(verdicts.unjudged, player);
}
