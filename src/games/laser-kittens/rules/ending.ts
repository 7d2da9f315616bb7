import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { State } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { dropConflict } from "./conflict.ts";
import { discard } from "./deck.ts";
import { fireForced } from "./laser.ts";
import {
  barOutside,
  barUnseated,
  conflictIf,
  isShortHanded,
  kittenIf,
  phaseOf,
  players,
  who,
} from "./lookup.ts";

export function barLastCall(state: State, player: PlayerId, moderator = false): Bar {
  const { name } = state.phase;
  if (name === "lobby" || name === "epilogue") return { why: "wrong-phase", now: name };
  return (
    (moderator || player === state.host ? undefined : barUnseated(state, player)) ??
    barIf(state.lastCall, "voting") ??
    barIf(conflictIf(state)?.confirmed && !isShortHanded(state), "conflict-open")
  );
}

/** The story ends by consensus: one "play on" is enough to keep it going. */
export function lastCall(state: State, turn: Turn): void {
  turn.forbid(barLastCall(state, turn.actor, turn.moderator));
  state.lastCall = { prompt: turn.prompt, agreed: kittenIf(state, turn.actor) ? [turn.actor] : [] };
  turn.tell({ type: "last-call", by: turn.actor });
}

export function barVote(state: State, player: PlayerId, agree: boolean): Bar {
  return (
    barUnseated(state, player) ??
    barIf(!state.lastCall, "no-vote") ??
    barIf(agree && state.lastCall?.agreed.includes(player), "already-agreed")
  );
}

export function vote(state: State, agree: boolean, turn: Turn): void {
  turn.forbid(barVote(state, turn.actor, agree));
  if (agree) {
    state.lastCall?.agreed.push(turn.actor);
    return;
  }
  delete state.lastCall;
  turn.tell({ type: "played-on", by: turn.actor });
}

export function settleLastCall(state: State, agreed: readonly PlayerId[], turn: Turn): void {
  if (players(state).some((player) => !agreed.includes(player))) return;
  const { phase } = state;
  if (phase.name === "scene") {
    if (phase.conflict) dropConflict(state, turn);
    fireForced(state, phase, turn);
  }
  if (phase.name === "verdicts") {
    discard(state, ...phase.drawn, ...phase.judged.flatMap(({ gift }) => gift ?? []));
  }
  for (const kitten of state.kittens) {
    if (kitten.gift) discard(state, kitten.gift.card);
    delete kitten.gift;
  }
  delete state.lastCall;
  state.phase = { name: "epilogue", prompt: turn.prompt, told: [] };
  turn.tell({ type: "epilogue-opened" });
}

export function barEpilogue(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "epilogue") ??
    barIf(phaseOf(state, "epilogue").told.includes(player), "already-told")
  );
}

export function tellEpilogue(state: State, story: string, turn: Turn): void {
  turn.forbid(barEpilogue(state, turn.actor));
  phaseOf(state, "epilogue").told.push(turn.actor);
  turn.tell({ type: "epilogue", who: who(state, turn.actor), story });
}

export function settleEpilogue(state: State, told: readonly PlayerId[], turn: Turn): void {
  if (players(state).some((player) => !told.includes(player))) return;
  state.stage = "over";
  turn.tell({ type: "finished" });
}
