import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS, OUT_TO_END, STORY_SCENES } from "../content.ts";
import type { Shift } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import { sheetOf } from "../sheets/index.ts";
import { OPENING_ORDER } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import { bondTheRest } from "./bonds.ts";
import type { RuleContext } from "./context.ts";
import { markExperience } from "./effects.ts";
import { sealFate } from "./fate.ts";
import { expire, traitsOf } from "./kit.ts";
import { guardBegun, guardScene, isAtHand, who } from "./lookup.ts";
import { dropMove } from "./mc.ts";
import { forgetNextMove } from "./roll.ts";

export function guardStartScene(state: PublicState, player: PlayerId | undefined): GuardResult {
  return (
    guardHost(state, player) ??
    guardBegun(state) ??
    refuseIf(state.scene && !state.scene.unset, "scene-running") ??
    refuseIf(
      state.cats.every(({ fate }) => fate),
      "no-cats",
    )
  );
}

export function startScene(
  state: State,
  { title = "", story = "" }: ActionOf<"start-scene">,
  context: RuleContext,
): void {
  context.forbid(guardStartScene(state, context.actor));
  if (state.scene) {
    state.scene = { ...state.scene, title, unset: false };
    context.emit({ type: "scene-set", number: state.scenes, title, story });
  } else {
    openScene(state, { title, story, unset: false }, context);
  }
}

export function sceneOf({ scene, scenes }: PublicState): string | undefined {
  return scene && String(scenes);
}

export function awaitsFirstScene({ stage, scene, scenes }: PublicState): boolean {
  return stage === "playing" && !scene && scenes === 0;
}

/**
 * Opens the first scene if a move comes before it, since an MC may well set that scene in chat and
 * call for a roll.
 */
export function openForMove(state: State, context: RuleContext): void {
  if (awaitsFirstScene(state)) openScene(state, { title: "", story: "", unset: true }, context);
}

function openScene(
  state: State,
  { title, story, unset }: { title: string; story: string; unset: boolean },
  context: RuleContext,
): void {
  bondTheRest(state, context);
  state.scenes = Math.min(state.scenes + 1, LIMITS.scenes);
  state.scene = { title, ranOut: 0, unset };
  state.prompt = context.prompt;
  context.emit({ type: "scene-opened", number: state.scenes, title, story });
  deal(
    state,
    state.cats.filter(({ fate }) => !fate),
    context,
  );
}

/** Fills pools, then applies every bonus, gift and theft in that order. */
export function deal(state: State, cats: readonly Cat[], context: RuleContext): void {
  for (const cat of cats) {
    cat.pool = sheetOf(cat).dice;
    cat.fresh = true;
    cat.dealt = state.prompt;
  }
  const traits = cats.flatMap((cat) => traitsOf(state, cat)).filter(({ muted }) => !muted);
  const shifts: Shift[] = [];
  for (const order of OPENING_ORDER) {
    for (const { part, holder } of traits) {
      const { opening } = part;
      if (opening?.order !== order) continue;
      const other = opening.other ? opening.other({ ...holder, context }) : holder.other;
      const dice = opening.effect({ ...holder, other, context });
      if (dice) shifts.push({ who: who(holder.cat), trait: part.id, other: other?.name, dice });
    }
  }
  context.emit({
    type: "dealt",
    pools: cats.map((cat) => ({ who: who(cat), dice: cat.pool })),
    shifts,
  });
}

/**
 * Whether the scene is ready to end: two cats have run out, or nobody who is here has dice left.
 */
export function isRipe({ scene, cats }: PublicState): boolean {
  if (!scene) return false;
  if (scene.spent || scene.ranOut >= OUT_TO_END) return true;
  return cats.every(({ ranOut, emptied, fate }) => ranOut || emptied || fate);
}

export function noteRunningOut(state: State, context: RuleContext): void {
  const { scene } = state;
  if (!scene) return;
  for (const cat of state.cats) {
    if (cat.pool > 0) delete cat.emptied;
    if (cat.pool > 0 || cat.emptied || cat.ranOut || cat.fate) continue;
    const experience = scene.ranOut === 0 ? 2 : 1;
    cat.ranOut = true;
    scene.ranOut += 1;
    context.emit({ type: "ran-out", who: who(cat), experience, ripe: scene.ranOut === OUT_TO_END });
    markExperience(cat, experience, context);
  }
  scene.spent =
    scene.ranOut > 0 &&
    state.cats.every((cat) => cat.ranOut || cat.emptied || !isAtHand(cat, context));
}

export function guardEndScene(state: PublicState, player: PlayerId | undefined): GuardResult {
  return guardHost(state, player) ?? guardScene(state);
}

export function inMidMove({ cats }: PublicState): Cat[] {
  return cats.filter(({ roll }) => roll);
}

export function endScene(
  state: State,
  { ending = "fade", cancelling, title }: ActionOf<"end-scene">,
  context: RuleContext,
): void {
  context.forbid(guardEndScene(state, context.actor));
  const moving = inMidMove(state);
  if (moving.length > 0 && !cancelling)
    context.refuse({ why: "unassigned", names: moving.map(({ name }) => name) });
  for (const cat of moving) dropMove(cat, context);
  delete state.scene;
  state.prompt = context.prompt;
  context.emit({ type: "scene-ended", number: state.scenes, ending });
  for (const cat of state.cats) endSceneFor(cat, context);
  if (ending === "onward" && !guardStartScene(state, context.actor)) {
    startScene(state, { type: "start-scene", title }, context);
  }
}

/** Takes from a cat all that lasts only for a scene. */
export function endSceneFor(cat: Cat, context: RuleContext): void {
  Object.assign(cat, { pool: 0, fresh: false, ranOut: false, usedThisScene: [] });
  delete cat.dealt;
  delete cat.emptied;
  delete cat.newMarks;
  delete cat.roll;
  forgetNextMove(cat);
  expire(cat, "scene");
  sealFate({ scene: undefined }, cat, context);
}

export function guardClose(
  state: PublicState,
  player: PlayerId | undefined,
  moderator = false,
): GuardResult {
  return (moderator ? undefined : guardHost(state, player)) ?? guardBegun(state);
}

export function close(state: State, { story = "" }: ActionOf<"close">, context: RuleContext): void {
  context.forbid(guardClose(state, context.actor, context.moderator));
  state.stage = "over";
  context.emit({ type: "closed", story });
}

/** Whether the story has had its share of scenes, and is between two of them. */
export function hasRunItsCourse({ scene, scenes }: PublicState): boolean {
  return !scene && scenes >= STORY_SCENES;
}

export function guardConclude(state: PublicState, player: PlayerId | undefined): GuardResult {
  return guardClose(state, player) ?? refuseIf(!hasRunItsCourse(state), "story-runs");
}

export function conclude(state: State, action: ActionOf<"conclude">, context: RuleContext): void {
  context.forbid((action.isTold ? guardClose : guardConclude)(state, context.actor));
  close(state, { ...action, type: "close" }, context);
}
