import { refuseIf } from "../../../engine/guards.ts";
import { guardHost, keptToChange } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Foe, Id, Kitty, Phase, PublicState, State } from "../state.ts";
import type { GuardResult, PlainRefusal, RuleContext } from "../types.ts";

/** Whoever acts or looks on. The public view is nobody's. */
export type Person = PlayerId | undefined;

export function players({ kitties }: PublicState): PlayerId[] {
  return kitties.map(({ player }) => player);
}

export function kittyIf({ kitties }: PublicState, player: Person): Kitty | undefined {
  return kitties.find((kitty) => kitty.player === player);
}

/**
 * The kitties that have left play. Scenes and episodes go by for these too, but nothing is told of
 * them.
 */
export function keptKitties(state: State): Kitty[] {
  return keptToChange(state);
}

/** Whether a roll, a call or an Injury of this kitty's waits for anyone. */
export function isWaiting({ call, check, threat }: Kitty): boolean {
  return (call ?? check ?? threat) !== undefined;
}

export function byId<T extends { id?: Id | undefined }>(
  items: readonly T[],
  id: Id | undefined,
): T | undefined {
  return items.find((item) => item.id === id);
}

export function ownKitty(state: State, context: RuleContext): Kitty {
  return kittyIf(state, context.actor) ?? context.refuse({ why: unseated(state, context.actor) });
}

export function namedKitty(state: State, player: PlayerId, context: RuleContext): Kitty {
  return kittyIf(state, player) ?? context.refuse({ why: "no-such-kitty" });
}

export function namedFoe(state: State, id: Id, context: RuleContext): Foe {
  return byId(state.foes, id) ?? context.refuse({ why: "no-such-foe" });
}

export function newId(state: State): Id {
  state.lastId += 1;
  return state.lastId;
}

function unseated({ host }: PublicState, player: Person): PlainRefusal {
  return player === host ? "gm-has-no-kitty" : "not-seated";
}

/** Refuses anyone without a kitty, and otherwise asks `check` about theirs. */
export function guardKitty(
  state: PublicState,
  player: Person,
  check?: (kitty: Kitty) => GuardResult,
): GuardResult {
  const kitty = kittyIf(state, player);
  return kitty ? check?.(kitty) : { why: unseated(state, player) };
}

export function guardPhase({ phase }: PublicState, ...phases: Phase[]): GuardResult {
  return phases.includes(phase) ? undefined : { why: "wrong-phase", now: phase };
}

/** Lets the GM do something to kitties, which needs a scene and a kitty in it. */
export function guardDirect(state: PublicState, player: Person): GuardResult {
  return (
    guardHost(state, player) ??
    guardPhase(state, "scene") ??
    refuseIf(state.kitties.length === 0, "no-kitties")
  );
}
