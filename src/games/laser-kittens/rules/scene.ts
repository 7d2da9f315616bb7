import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Scene, State } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { staysOut } from "./captain.ts";
import { bidderOf } from "./conflict.ts";
import { fireForced, isForced } from "./laser.ts";
import {
  barNonCaptain,
  barOutside,
  barUnseated,
  conflictIf,
  except,
  kittenOf,
  phaseOf,
  players,
  who,
} from "./lookup.ts";
import { openVerdicts } from "./verdicts.ts";

/** Those who have yet to say whether they are in the scene. They hold nobody up. */
export function hesitating(state: State, scene: Scene): PlayerId[] {
  const decided = [...scene.entered, ...scene.sittingOut];
  return players(state).filter((player) => !decided.includes(player) && !staysOut(state, player));
}

export function barEnter(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "scene") ??
    barIf(phaseOf(state, "scene").present.includes(player), "already-present") ??
    barIf(staysOut(state, player), "captain-stays-out") ??
    barIf(kittenOf(state, player).gift, "swap-first")
  );
}

/** Entering flips one laser card. Coming back to the same scene is free. */
export function enter(state: State, turn: Turn): void {
  const player = turn.actor;
  turn.forbid(barEnter(state, player));
  const scene = phaseOf(state, "scene");
  const kitten = kittenOf(state, player);
  const slot = scene.entered.includes(player) ? undefined : kitten.laser.find(({ up }) => !up);
  if (slot) {
    slot.up = true;
    scene.entered.push(player);
  }
  scene.present.push(player);
  scene.sittingOut = except(scene.sittingOut, player);
  const forced = isForced(kitten);
  turn.tell({ type: "entered", who: who(state, player), flipped: slot?.card, forced });
}

export function barSitOut(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "scene") ??
    barIf(phaseOf(state, "scene").sittingOut.includes(player), "already-out") ??
    barIf(bidderOf(state, player), "in-conflict")
  );
}

export function sitOut(state: State, turn: Turn): void {
  const player = turn.actor;
  turn.forbid(barSitOut(state, player));
  const scene = phaseOf(state, "scene");
  if (scene.present.includes(player)) turn.tell({ type: "stepped-out", who: who(state, player) });
  scene.present = except(scene.present, player);
  scene.sittingOut.push(player);
}

/** A confirmed conflict is played out first, or ending the scene would undo a bad draw. */
export function barEndScene(state: State, player: PlayerId): Bar {
  return (
    barOutside(state, "scene") ??
    (player === state.host ? undefined : barNonCaptain(state, player)) ??
    barIf(conflictIf(state)?.confirmed, "conflict-open")
  );
}

export function endScene(state: State, turn: Turn): void {
  turn.forbid(barEndScene(state, turn.actor));
  const scene = phaseOf(state, "scene");
  fireForced(state, scene, turn);
  turn.tell({ type: "scene-ended", number: state.scenes });
  openVerdicts(state, scene, turn);
}
