/** How far the host has got with their plan. It is read from the desk's index, and holds no words. */

import { goto } from "./controls.ts";
import { isKnownTo, type Progress, type Slot } from "./desk-index.ts";
import type { Step } from "./flow.ts";
import { t } from "./words.ts";

/** The table's step for the scene card. */
export const SCENE_CARD = "t.planned";

interface Planned {
  readonly host: string;
  readonly desk?: readonly Slot[] | undefined;
  readonly plan?: Progress | undefined;
}

const READINGS = ["hook", "scene", "ending"];

/** Whether a hook, scene or ending is still to come. */
export function isToCome({ kind, shown, passed }: Slot): boolean {
  return READINGS.includes(kind) && !shown && !passed;
}

/** What the present host is playing, if anything. An ending lasts until the game's scene changes. */
export function progressOf(
  { plan, desk = [], host }: Planned,
  scene: string | undefined,
): Progress | undefined {
  const isOwn = desk.some((slot) => slot.id === plan?.at && isKnownTo(slot, host, host));
  return isOwn && !(plan?.isEnding && plan.scene !== scene) ? plan : undefined;
}

/** What a game's screens know of the plan. */
export interface PlanView {
  readonly prompt: number;
  /** The scene card paces this scene. */
  readonly isScripted: boolean;
  /** It does, or this scene has yet to get its card. */
  readonly holdsScene: boolean;
  /** For the host alone, as `Progress.complications`. */
  readonly complications: readonly number[];
}

/** The plan, if the scene card leads. Anyone but the host knows of one only once a part has been read out. */
export function planView(
  state: Planned,
  viewer: string | undefined,
  scene: string | undefined,
): PlanView | undefined {
  const { desk = [], host } = state;
  const plan = progressOf(state, scene);
  const isHost = viewer === host;
  // An ending by itself is no plan to follow.
  const isAhead = (slot: Slot): boolean =>
    isToCome(slot) && slot.kind !== "ending" && isKnownTo(slot, host, host);
  const isKnown = isHost || desk.some(({ kind, shown }) => kind === "hook" && shown);
  if (!plan && !(isKnown && desk.some(isAhead))) return undefined;
  return {
    prompt: (isHost && plan?.prompt) || 0,
    isScripted: plan?.isScripted === true && plan.scene === scene,
    holdsScene: plan ? plan.isScripted === true || plan.scene !== scene : true,
    complications: (isHost && plan?.complications) || [],
  };
}

interface PlannedView {
  readonly viewer: string | undefined;
  readonly host: string;
  readonly away?: readonly string[];
  readonly plan: PlanView | undefined;
}

/** The plan, if it is the viewer's to follow. */
export function ownPlan({ viewer, host, plan }: PlannedView): PlanView | undefined {
  return viewer === host ? plan : undefined;
}

/** The plan, while its host is here to follow it. */
export function livePlan({ plan, away, host }: PlannedView): PlanView | undefined {
  return away?.includes(host) ? undefined : plan;
}

/** Whether the host calls this scene's rolls, so that green leads no player to one of their own. */
export function isHeldByPlan(view: PlannedView): boolean {
  return livePlan(view)?.holdsScene === true;
}

/** A game's way to the scene card, which is the host's next step while they have a plan. */
export function cardStep<A>(
  plan: PlanView,
  prompt: number,
  turn: Pick<Step<A>, "due" | "timely">,
): Step<A> {
  return {
    id: "card",
    prompt: Math.max(prompt, plan.prompt),
    label: t`The scene card`,
    tone: "green",
    place: "next",
    ...turn,
    open: () => goto(SCENE_CARD),
  };
}

/** The next of some players after the one who had the last turn. Any who are `preferred` go first. */
export function nextInTurn<T extends { readonly player: string }>(
  seats: readonly T[],
  last: string | undefined,
  preferred: readonly string[] = [],
): T | undefined {
  const first = seats.filter(({ player }) => preferred.includes(player));
  const inOrder = (first.length > 0 ? first : seats).toSorted((a, b) =>
    a.player.localeCompare(b.player),
  );
  return inOrder.find(({ player }) => player.localeCompare(last ?? "") > 0) ?? inOrder[0];
}
