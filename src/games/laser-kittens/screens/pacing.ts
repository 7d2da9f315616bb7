/** When the moment has come for what the rules leave to the table. It decides what is green. */

import { isHeldByPlan, livePlan } from "../../../engine/plan.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { total } from "../cards.ts";
import { SCENE_CONFLICTS, STORY_SCENES } from "../content.ts";
import type { ElectionView, KittenView, SceneView, View } from "../view.ts";
import { ownKitten } from "./wording.ts";

/** A laser that shows this much is likely to win. */
const WORTH_FIRING = 10;

/** A lent seat leads nothing and calls no conflict, so for pacing it is as good as away. */
export function withLentAway(view: View): View {
  return view.lent ? { ...view, away: [...(view.away ?? []), ...view.lent] } : view;
}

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

function isPersonHere({ away }: View, player: PlayerId): boolean {
  return !isStandIn(player) && !away?.includes(player);
}

/** Whether the story could end here, and no person can say otherwise by standing or passing. */
export function awaitsPlayOn(view: View, { resting, undecided }: ElectionView): boolean {
  return (
    isTimeToEnd(view) &&
    undecided.some(isStandIn) &&
    view.kittens.every(({ player }) => !isPersonHere(view, player) || resting.includes(player))
  );
}

/** Whether an election waits for the viewer. A stand-in's turn comes after the people's. */
export function isAskedToStand(view: View, election: ElectionView): boolean {
  const { viewer = "" } = view;
  const { undecided } = election;
  return (
    undecided.includes(viewer) &&
    (!isStandIn(viewer) || (undecided.every(isStandIn) && !awaitsPlayOn(view, election)))
  );
}

/** Whether the viewer says when the story moves on. A stand-in Captain leaves that to the people. */
export function setsThePace(view: View, captain: PlayerId): boolean {
  const own = ownKitten(view);
  return isStandIn(captain) ? !!own && isPersonHere(view, own.player) : view.viewer === captain;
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
  // A Captain would play both cards of their own conflict, so other people come first.
  const hasOthers = [...scene.present, ...scene.hesitating].some(
    (player) => player !== viewer && isPersonHere(view, player),
  );
  const isLeftToStandIns =
    isStandIn(scene.captain) && !hasOthers && !scene.present.includes(viewer);
  if (isPlayedOut(scene) || isLeftToStandIns)
    return setsThePace(view, scene.captain) ? "end-scene" : undefined;
  return viewer === scene.captain && hasOthers ? "lead" : "conflict";
}

/** The sum of the laser cards that the viewer can see. */
export function showing({ laser }: KittenView): number {
  return total(laser.flatMap(({ card }) => card ?? []));
}

function isLaserReady(view: View): boolean {
  const kitten = ownKitten(view);
  if (!kitten || view.refusals.laser) return false;
  return kitten.forced || showing(kitten) >= WORTH_FIRING;
}
