import { barIf } from "../../../engine/bars.ts";
import { isOn } from "../../../engine/house-rules.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { CAPTAIN_IN_SCENES } from "../content.ts";
import type { Scene, State, Verdicts } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { discard } from "./deck.ts";
import { barNonHost, barOutside, captainIf, except, kittenIf, players, who } from "./lookup.ts";

export function openScene(state: State, captain: PlayerId, premise: string, turn: Turn): void {
  state.scenes += 1;
  state.lastCaptains = [[captain], ...state.lastCaptains.slice(0, 1)];
  state.phase = {
    name: "scene",
    prompt: turn.prompt,
    captain,
    premise,
    entered: [],
    present: [],
    sittingOut: [],
    fired: [],
    distractions: [],
  };
  turn.tell({ type: "scene-opened", number: state.scenes, premise, captain: who(state, captain) });
}

export function staysOut(state: State, player: PlayerId): boolean {
  return player === captainIf(state) && !isOn(state, CAPTAIN_IN_SCENES);
}

/** The host appoints, and a Captain may hand on their own post. */
export function barAppoint(state: State, player: PlayerId): Bar {
  return (
    barOutside(state, "election", "scene", "verdicts") ??
    (player === captainIf(state) ? undefined : barNonHost(state, player))
  );
}

export function appoint(state: State, { player, premise }: ActionOf<"appoint">, turn: Turn): void {
  turn.forbid(barAppoint(state, turn.actor));
  turn.forbid(barIf(!kittenIf(state, player), "no-such-kitten"));
  turn.forbid(barIf(player === captainIf(state), "already-captain"));
  const { phase } = state;
  if (phase.name === "election") {
    const proposed = phase.proposals.find((proposal) => proposal.player === player)?.premise;
    turn.tell({ type: "appointed", captain: who(state, player) });
    openScene(state, player, premise ?? proposed ?? "", turn);
  } else if ("captain" in phase) {
    replaceCaptain(state, phase, player, turn);
  }
}

export function replaceCaptain(
  state: State,
  phase: Scene | Verdicts,
  captain: PlayerId,
  turn: Turn,
): void {
  const [current = [], ...earlier] = state.lastCaptains;
  state.lastCaptains = [[...except(current, captain), captain], ...earlier];
  phase.captain = captain;
  turn.tell({ type: "appointed", captain: who(state, captain) });
  if (phase.name !== "scene") return;

  const { conflict } = phase;
  // The new Captain draws their own three, after any bid of their own.
  if (conflict?.world && !conflict.world.bid) {
    discard(state, ...conflict.world.cards);
    delete conflict.world;
  }
  if (staysOut(state, captain)) phase.present = except(phase.present, captain);
}

/** Who takes over from a Captain who is gone: the next around the table who is not away. */
export function successor(state: State, captain: PlayerId, turn: Turn): PlayerId | undefined {
  const seats = players(state);
  const at = seats.indexOf(captain);
  const others = [...seats.slice(at + 1), ...seats.slice(0, at)];
  return others.find((player) => !turn.away.includes(player)) ?? others[0];
}
