import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { GuardResult } from "../refusals.ts";
import type { Scene, State } from "../state.ts";
import { staysOut } from "./captain.ts";
import { bidderOf, dropConflict } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { discardAllAside } from "./draws.ts";
import { openEpilogue } from "./ending.ts";
import { fireForced, isForced, leavesNarration } from "./laser.ts";
import {
  captainIf,
  conflictIf,
  except,
  guardCaptain,
  guardCaptainOrHost,
  guardPhase,
  guardSeated,
  guardSeatedOrHost,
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

export function guardEnter(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "scene") ??
    refuseIf(phaseOf(state, "scene").present.includes(player), "already-present") ??
    refuseIf(staysOut(state, player), "captain-stays-out") ??
    refuseIf(kittenOf(state, player).gift, "swap-first")
  );
}

/**
 * Brings a kitten into the scene, which flips one laser card. Coming back to the same scene is
 * free.
 */
export function enter(state: State, context: RuleContext): void {
  const player = context.actor;
  context.forbid(guardEnter(state, player));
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
  context.emit({ type: "entered", who: who(state, player), flipped: slot?.card, forced });
}

export function guardSitOut(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "scene") ??
    refuseIf(phaseOf(state, "scene").sittingOut.includes(player), "already-out") ??
    refuseIf(bidderOf(state, player), "in-conflict")
  );
}

export function sitOut(state: State, context: RuleContext): void {
  const player = context.actor;
  context.forbid(guardSitOut(state, player));
  const scene = phaseOf(state, "scene");
  if (scene.present.includes(player))
    context.emit({ type: "stepped-out", who: who(state, player) });
  scene.present = except(scene.present, player);
  scene.sittingOut.push(player);
}

/** Who may move the story on: the Captain or host, or any player in place of a stand-in Captain. */
function guardMoveOn(state: State, player: PlayerId): GuardResult {
  return isStandIn(captainIf(state))
    ? guardSeatedOrHost(state, player)
    : guardCaptainOrHost(state, player);
}

/** Only the Captain may call off an open conflict by ending the scene. */
export function guardEndScene(state: State, player: PlayerId): GuardResult {
  return (
    guardPhase(state, "scene") ??
    guardMoveOn(state, player) ??
    refuseIf(conflictIf(state)?.confirmed && guardCaptain(state, player), "conflict-open")
  );
}

export function endScene(state: State, context: RuleContext): void {
  context.forbid(guardEndScene(state, context.actor));
  const scene = phaseOf(state, "scene");
  if (scene.conflict) dropConflict(state, context);
  discardAllAside(state, scene);
  const hasNarration = leavesNarration(state, scene);
  fireForced(state, scene, context);
  context.emit({ type: "scene-ended", number: state.scenes, by: context.actor });
  const { captain, entered } = scene;
  if (hasNarration) state.phase = { name: "narration", prompt: context.prompt, captain, entered };
  else openVerdicts(state, scene, context);
}

export function guardEndNarration(state: State, player: PlayerId): GuardResult {
  return guardPhase(state, "narration") ?? guardMoveOn(state, player);
}

export function endNarration(state: State, context: RuleContext): void {
  context.forbid(guardEndNarration(state, context.actor));
  const narration = phaseOf(state, "narration");
  if (narration.isLast) openEpilogue(state, context);
  else openVerdicts(state, narration, context);
}

export function sceneOf({ phase, scenes }: State): string | undefined {
  return phase.name === "scene" ? String(scenes) : undefined;
}

export function setScene(state: State, premise: string, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardPhase(state, "scene"));
  phaseOf(state, "scene").premise = premise;
  context.emit({ type: "scene-set", premise });
}
