/** What the GM would do next in an episode of the usual pace. It only prompts, and refuses nothing. */

import { PACE } from "../content.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import { guardAddFoe } from "../rules/foes.ts";
import { byId, isWaiting } from "../rules/lookup.ts";
import type { FoeView, View } from "../view.ts";

export type Cue = "wait" | "ask" | "foe" | "end-scene" | "end-episode";

/** The foes and Disasters that this scene is about, the latest last. Some may be defeated. */
export function sceneFoes({ scene, foes }: View): FoeView[] {
  return (scene.foes ?? []).flatMap((id) => byId(foes, id) ?? []);
}

/** Whether a scene has had its play: its fight is won, or everyone has had a roll. */
export function isPlayedOut(view: View): boolean {
  const { scene, kitties } = view;
  if (!scene.rolled) return false;
  const round = Math.max(PACE.fewestRolls, kitties.length);
  const rolls = scene.rolls ?? 0;
  const foes = sceneFoes(view);
  if (foes.some(({ kind, defeated }) => kind === "foe" && !defeated))
    return rolls >= round * PACE.fight;
  return rolls >= round || (foes.length > 0 && foes.every(({ defeated }) => defeated));
}

export function cueOf(view: View): Cue {
  const { phase, episode, scene, kitties, foes, plan, host } = view;
  if (phase !== "scene" || kitties.length === 0 || kitties.some(isWaiting)) return "wait";
  // The scene card says when it is time for anything else.
  if (plan) return "ask";
  const isStuck = !canAnyoneRoll(view);
  // Only a new episode heals the Injuries of earlier scenes.
  if (isStuck && !scene.rolled && !kitties.some((each) => each.freshInjuries || each.unableToAct))
    return "end-episode";
  const isOver = isStuck || isPlayedOut(view);

  const isLast = scene.number >= PACE.scenes;
  const hasFoe = episode.hasFoe || foes.some(({ kind }) => kind === "foe");
  if (isLast && !hasFoe && !isStuck && !guardAddFoe(view, host)) return "foe";
  if (!isOver) return "ask";
  return isLast ? "end-episode" : "end-scene";
}
