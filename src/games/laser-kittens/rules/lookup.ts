import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { SEATS } from "../content.ts";
import type { Who } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import type { Conflict, Kitten, Phase, State } from "../state.ts";

type PhaseNamed<Name extends Phase["name"]> = Extract<Phase, { name: Name }>;

export function phaseIf<Name extends Phase["name"]>(
  { phase }: State,
  name: Name,
): PhaseNamed<Name> | undefined {
  return phase.name === name ? (phase as PhaseNamed<Name>) : undefined;
}

/**
 * The current phase, for a rule whose guard has already checked its name. It throws on any other.
 */
export function phaseOf<Name extends Phase["name"]>(state: State, name: Name): PhaseNamed<Name> {
  const phase = phaseIf(state, name);
  if (!phase) throw new Error(`Expected the ${name} phase, not ${state.phase.name}`);
  return phase;
}

export function conflictIf(state: State): Conflict | undefined {
  return phaseIf(state, "scene")?.conflict;
}

export function captainIf({ phase }: State): PlayerId | undefined {
  return "captain" in phase ? phase.captain : undefined;
}

export function kittenIf(state: State, player: PlayerId | undefined): Kitten | undefined {
  return state.kittens.find((kitten) => kitten.player === player);
}

export function kittenOf(state: State, player: PlayerId): Kitten {
  const kitten = kittenIf(state, player);
  if (!kitten) throw new Error(`${player} has no kitten`);
  return kitten;
}

export function who(state: State, player: PlayerId): Who {
  return { player, name: kittenOf(state, player).name };
}

export function players(state: State): PlayerId[] {
  return state.kittens.map(({ player }) => player);
}

export function except(list: readonly PlayerId[], player: PlayerId): PlayerId[] {
  return list.filter((other) => other !== player);
}

/**
 * Whether there are fewer than three kittens. The story then waits, though it can still be brought
 * to its end.
 */
export function isShortHanded({ kittens, phase }: State): boolean {
  return kittens.length < SEATS.min && phase.name !== "epilogue";
}

export function guardSeated(state: State, player: PlayerId): GuardResult {
  return refuseIf(!kittenIf(state, player), "not-seated");
}

export function guardCaptain(state: State, player: PlayerId): GuardResult {
  const captain = captainIf(state);
  return captain && captain !== player ? { why: "not-captain", captain } : undefined;
}

/** Refuses unless play is in this phase, with enough kittens and no vote open. */
export function guardPhase(state: State, ...phases: Phase["name"][]): GuardResult {
  if (!phases.includes(state.phase.name)) return { why: "wrong-phase", now: state.phase.name };
  return refuseIf(state.lastCall, "voting") ?? refuseIf(isShortHanded(state), "too-few");
}

/** Allows any phase between the lobby and the epilogue. */
export function guardPlaying(state: State): GuardResult {
  return guardPhase(state, "election", "scene", "narration", "verdicts");
}

export function guardCaptainOrHost(state: State, player: PlayerId): GuardResult {
  return player === state.host ? undefined : guardCaptain(state, player);
}

export function guardSeatedOrHost(state: State, player: PlayerId): GuardResult {
  return player === state.host ? undefined : guardSeated(state, player);
}
