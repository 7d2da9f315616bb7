/** What the GM would do next in an episode of the usual pace. It only prompts, and refuses nothing. */

import { PACE } from "../content.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import { guardAddFoe } from "../rules/foes.ts";
import { byId, isWaiting } from "../rules/lookup.ts";
import type { FoeView, View } from "../view.ts";

export type Cue = "wait" | "ask" | "foe" | "plan" | "end-scene" | "end-episode";

/** The foes and Disasters that this scene is about, the latest last. Some may be defeated. */
export function sceneFoes({ scene, foes }: View): FoeView[] {
  return (scene.foes ?? []).flatMap((id) => byId(foes, id) ?? []);
}

/** Whether a scene has had its play: its fight is won, or everyone has had a roll. */
function isPlayedOut(view: View): boolean {
  const { scene, kitties } = view;
  if (!scene.rolled) return false;
  const round = Math.max(PACE.fewestRolls, kitties.length);
  const rolls = scene.rolls ?? 0;
  const foes = sceneFoes(view);
  if (foes.some(({ kind, defeated }) => kind === "foe" && !defeated))
    return rolls >= round * PACE.fight;
  return rolls >= round || (foes.length > 0 && foes.every(({ defeated }) => defeated));
}

/** The cue for a GM with planned scenes, which say themselves who comes on and when it ends. */
function plannedCue(view: View, isOver: boolean): Cue {
  const { plan, scene } = view;
  const awaitsOpening = !scene.title && (!scene.rolled || plan?.scene === undefined);
  if (plan?.next === "scene" && awaitsOpening) return "plan";
  if (!isOver) return "ask";
  return plan?.next ? "plan" : "end-episode";
}

export function cueOf(view: View): Cue {
  const { phase, episode, scene, kitties, foes, plan, host } = view;
  if (phase !== "scene" || kitties.length === 0 || kitties.some(isWaiting)) return "wait";
  if (plan?.next === "hook") return "plan";
  const isStuck = !canAnyoneRoll(view);
  // Only a new episode heals the Injuries of earlier scenes.
  if (isStuck && !scene.rolled && !kitties.some((each) => each.freshInjuries || each.unableToAct))
    return "end-episode";
  const isOver = isStuck || isPlayedOut(view);
  if (plan?.isFollowed) return plannedCue(view, isOver);

  const isLast = scene.number >= PACE.scenes;
  const hasFoe = episode.hasFoe || foes.some(({ kind }) => kind === "foe");
  if (isLast && !hasFoe && !isStuck && !guardAddFoe(view, host)) return "foe";
  if (!isOver) return "ask";
  return isLast ? "end-episode" : "end-scene";
}
