import { refuseIf } from "../../../engine/guards.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { GuardResult } from "../refusals.ts";
import type { State } from "../state.ts";
import { dropConflict } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { discard } from "./deck.ts";
import { discardAllAside } from "./draws.ts";
import { fireForced, leavesNarration } from "./laser.ts";
import {
  conflictIf,
  guardPhase,
  guardSeated,
  guardSeatedOrHost,
  isShortHanded,
  kittenIf,
  phaseIf,
  phaseOf,
  players,
  who,
} from "./lookup.ts";

export function guardLastCall(state: State, player: PlayerId, moderator = false): GuardResult {
  const { name } = state.phase;
  if (name === "lobby" || name === "epilogue") return { why: "wrong-phase", now: name };
  return (
    (moderator ? undefined : guardSeatedOrHost(state, player)) ??
    refuseIf(state.lastCall, "voting") ??
    refuseIf(conflictIf(state)?.confirmed && !isShortHanded(state), "conflict-open")
  );
}

/**
 * Opens a vote on ending the story. The story ends by consensus: one "play on" is enough to keep it
 * going.
 */
export function lastCall(state: State, context: RuleContext): void {
  context.forbid(guardLastCall(state, context.actor, context.moderator));
  state.lastCall = {
    prompt: context.prompt,
    agreed: kittenIf(state, context.actor) ? [context.actor] : [],
  };
  context.emit({ type: "last-call", by: context.actor });
}

/**
 * Whether a player who may not stand can say "play on" with no vote open. Stand-ins wait for that
 * before they take a story past its usual end.
 */
function mayWaveOn(state: State, player: PlayerId): boolean {
  const election = phaseIf(state, "election");
  return (
    !!election?.resting.includes(player) && !election.playsOn && players(state).some(isStandIn)
  );
}

/** Stand-ins have no vote. */
export function guardVote(state: State, player: PlayerId, agree: boolean): GuardResult {
  return (
    guardSeated(state, player) ??
    refuseIf(isStandIn(player), "no-vote") ??
    refuseIf(!state.lastCall && (agree || !mayWaveOn(state, player)), "no-vote") ??
    refuseIf(agree && state.lastCall?.agreed.includes(player), "already-agreed")
  );
}

export function vote(state: State, agree: boolean, context: RuleContext): void {
  context.forbid(guardVote(state, context.actor, agree));
  if (agree) {
    state.lastCall?.agreed.push(context.actor);
    return;
  }
  delete state.lastCall;
  if (state.phase.name === "election") state.phase.playsOn = true;
  context.emit({ type: "played-on", by: context.actor });
}

export function settleLastCall(
  state: State,
  agreed: readonly PlayerId[],
  context: RuleContext,
): void {
  if (players(state).some((player) => !isStandIn(player) && !agreed.includes(player))) return;
  const { phase } = state;
  const hasNarration =
    phase.name === "scene" && leavesNarration(state, phase) && !isShortHanded(state);
  if (phase.name === "scene") {
    if (phase.conflict) dropConflict(state, context);
    discardAllAside(state, phase);
    fireForced(state, phase, context);
  }
  if (phase.name === "verdicts") {
    discard(state, ...phase.drawn, ...phase.judged.flatMap(({ gift }) => gift ?? []));
  }
  for (const kitten of state.kittens) {
    if (kitten.gift) discard(state, kitten.gift.card);
    delete kitten.gift;
  }
  delete state.lastCall;
  if (phase.name === "scene" && hasNarration) {
    const { captain, entered } = phase;
    state.phase = { name: "narration", prompt: context.prompt, captain, entered, isLast: true };
  } else openEpilogue(state, context);
}

export function openEpilogue(state: State, context: RuleContext): void {
  state.phase = { name: "epilogue", prompt: context.prompt, told: [] };
  context.emit({ type: "epilogue-opened" });
}

export function guardEpilogue(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "epilogue") ??
    refuseIf(phaseOf(state, "epilogue").told.includes(player), "already-told")
  );
}

export function tellEpilogue(state: State, story: string, context: RuleContext): void {
  context.forbid(guardEpilogue(state, context.actor));
  phaseOf(state, "epilogue").told.push(context.actor);
  context.emit({ type: "epilogue", who: who(state, context.actor), story });
}

export function settleEpilogue(
  state: State,
  told: readonly PlayerId[],
  context: RuleContext,
): void {
  if (players(state).some((player) => !told.includes(player))) return;
  state.stage = "over";
  context.emit({ type: "finished" });
}
