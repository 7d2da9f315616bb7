import { refuseIf } from "../../../engine/guards.ts";
import { isOn } from "../../../engine/house-rules.ts";
import { guardHost } from "../../../engine/seating.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { CAPTAIN_IN_SCENES } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import type { CaptainedPhase, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { discard } from "./deck.ts";
import { discardWorldAside } from "./draws.ts";
import { captainIf, except, guardPlaying, kittenIf, players, who } from "./lookup.ts";

const PREMISES_KEPT = 3;

export function openScene(
  state: State,
  captain: PlayerId,
  premise: string,
  context: RuleContext,
): void {
  state.scenes += 1;
  state.lastCaptains = [[captain], ...state.lastCaptains.slice(0, 1)];
  if (premise && players(state).some(isStandIn))
    state.premises = [...(state.premises ?? []), premise].slice(-PREMISES_KEPT);
  state.phase = {
    name: "scene",
    prompt: context.prompt,
    captain,
    premise,
    entered: [],
    present: [],
    sittingOut: [],
    fired: [],
    distractions: [],
  };
  context.emit({
    type: "scene-opened",
    number: state.scenes,
    premise,
    captain: who(state, captain),
  });
}

export function staysOut(state: State, player: PlayerId): boolean {
  return player === captainIf(state) && !isOn(state, CAPTAIN_IN_SCENES);
}

/** Who may name a Captain: the host, or a Captain who hands on their own post. */
export function guardAppoint(state: State, player: PlayerId): GuardResult {
  return (
    guardPlaying(state) ?? (player === captainIf(state) ? undefined : guardHost(state, player))
  );
}

export function appoint(
  state: State,
  { player, premise }: ActionOf<"appoint">,
  context: RuleContext,
): void {
  context.forbid(guardAppoint(state, context.actor));
  context.forbid(refuseIf(!kittenIf(state, player), "no-such-kitten"));
  context.forbid(refuseIf(player === captainIf(state), "already-captain"));
  const { phase } = state;
  if (phase.name === "election") {
    const proposed = phase.proposals.find((proposal) => proposal.player === player)?.premise;
    context.emit({ type: "appointed", captain: who(state, player), unelected: true });
    openScene(state, player, premise ?? proposed ?? "", context);
  } else if ("captain" in phase) {
    replaceCaptain(state, phase, player, context);
  }
}

export function replaceCaptain(
  state: State,
  phase: CaptainedPhase,
  captain: PlayerId,
  context: RuleContext,
): void {
  const [current = [], ...earlier] = state.lastCaptains;
  state.lastCaptains = [[...except(current, captain), captain], ...earlier];
  phase.captain = captain;
  context.emit({ type: "appointed", captain: who(state, captain) });
  if (phase.name !== "scene") return;

  const { conflict } = phase;
  discardWorldAside(state, phase);
  // The new Captain draws their own three, after any bid of their own.
  if (conflict?.world && !conflict.world.bid) {
    discard(state, ...conflict.world.cards);
    delete conflict.world;
  }
  if (staysOut(state, captain)) phase.present = except(phase.present, captain);
}

/** Who takes over from a Captain who is gone: the next around the table who is not away. */
export function successor(
  state: State,
  captain: PlayerId,
  context: RuleContext,
): PlayerId | undefined {
  const seats = players(state);
  const at = seats.indexOf(captain);
  const others = [...seats.slice(at + 1), ...seats.slice(0, at)];
  return others.find((player) => !context.away.includes(player)) ?? others[0];
}
