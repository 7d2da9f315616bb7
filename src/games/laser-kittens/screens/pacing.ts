/** When the moment has come for what the rules leave to the table. It decides what is green. */

import { isHeldByPlan, livePlan } from "../../../engine/plan.ts";
import { total } from "../cards.ts";
import { SCENE_CONFLICTS, STORY_SCENES } from "../content.ts";
import type { SceneView, View } from "../view.ts";
import { ownKitten } from "./wording.ts";

/** A laser that shows this much is likely to win. */
const WORTH_FIRING = 10;

export function isTimeToEnd(view: View): boolean {
  const { phase, scenes, shortHanded } = view;
  return (
    !livePlan(view) &&
    phase.name === "election" &&
    !phase.playsOn &&
    !shortHanded &&
    scenes >= STORY_SCENES
  );
}

/** Whether a scene has had its conflicts, or has nobody to have them. */
export function isPlayedOut({ conflicts, present, hesitating }: SceneView): boolean {
  return conflicts >= SCENE_CONFLICTS || present.length + hesitating.length === 0;
}

/** What the viewer is led to in a scene, if anything. */
export function wayOn(
  view: View,
  scene: SceneView,
): "enter" | "laser" | "conflict" | "lead" | "plan" | "end-scene" | undefined {
  const { viewer = "" } = view;
  if (scene.hesitating.includes(viewer)) return "enter";
  if (scene.conflict || scene.distractions.length > 0) return undefined;
  if (scene.conflicts > 0 && isLaserReady(view)) return "laser";
  if (isHeldByPlan(view)) return "plan";
  // A Captain would play both cards of their own conflict, so the other kittens come first.
  const hasOthers = [...scene.present, ...scene.hesitating].some(
    (player) => player !== viewer && !view.away?.includes(player),
  );
  if (!isPlayedOut(scene)) return viewer === scene.captain && hasOthers ? "lead" : "conflict";
  return viewer === scene.captain ? "end-scene" : undefined;
}

function isLaserReady(view: View): boolean {
  const kitten = ownKitten(view);
  if (!kitten || view.refusals.laser) return false;
  return kitten.forced || total(kitten.laser.flatMap(({ card }) => card ?? [])) >= WORTH_FIRING;
}
