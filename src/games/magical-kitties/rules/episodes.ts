/** Scenes and episodes. */

import { refuseIf } from "../../../engine/guards.ts";
import { isOn } from "../../../engine/house-rules.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { ActionOf } from "../actions.ts";
import { ATTRIBUTES, FEATS, type Feat, MOST } from "../content.ts";
import { EPISODE_TEACHES, KEEP_TREATS, treatsEachEpisode } from "../house-rules.ts";
import type { Kitty, Phase, PublicState, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { gainExperience } from "./check.ts";
import { leaveBehind } from "./foes.ts";
import { isHurt, trackIncapacity } from "./harm.ts";
import { guardPhase, keptKitties, type Person } from "./lookup.ts";
import { settleOpenChoices } from "./loose-ends.ts";
import { unstick } from "./outcomes.ts";
import { poolOf, sizeOf } from "./pool.ts";
import { withoutSources } from "./sources.ts";

function enter(state: State, phase: Phase, context: RuleContext): void {
  state.phase = phase;
  state.prompt = context.prompt;
}

/** The kitties in play, and then those that are kept. */
export function everyKitty(state: State): Kitty[] {
  return [...state.kitties, ...keptKitties(state)];
}

export function savedTreats(state: PublicState, kitty: Kitty): number {
  return isOn(state, KEEP_TREATS) ? kitty.treats : 0;
}

export function enterEpisode(state: PublicState, kitty: Kitty): void {
  kitty.treats = Math.min(treatsEachEpisode(state) + savedTreats(state, kitty), MOST.treats);
  delete kitty.replaced;
  delete kitty.satOut;
}

export function guardStartEpisode(state: PublicState, player: Person): GuardResult {
  return (
    guardHost(state, player) ??
    guardPhase(state, "lobby", "rest") ??
    refuseIf(state.kitties.length === 0, "no-kitties")
  );
}

export function startEpisode(
  state: State,
  { title = "", heal, isPlanned }: ActionOf<"start-episode">,
  context: RuleContext,
): void {
  context.forbid(guardStartEpisode(state, context.actor));
  const number = Math.min(state.episode.number + 1, MOST.episodes);
  const treats = treatsEachEpisode(state);
  const kept = isOn(state, KEEP_TREATS);
  state.stage = "playing";
  state.episode = { number, title, last: false, ...(isPlanned && { awaitsScene: "healing" }) };
  state.scene.number = 0;
  for (const kitty of state.kitties) enterEpisode(state, kitty);
  for (const kitty of keptKitties(state)) kitty.satOut = true;
  for (const kitty of everyKitty(state)) {
    kitty.bonusDice = 0;
    kitty.penaltyDice = 0;
  }
  context.emit({ type: "episode-opened", number, title, treats, kept });
  enter(state, "opening", context);
  if (!state.kitties.some(isHurt)) getUnderWay(state, context);
  else if (heal !== undefined) reset(state, heal, context);
}

export function guardReset(state: PublicState, player: Person): GuardResult {
  return guardHost(state, player) ?? guardPhase(state, "opening");
}

function getUnderWay(state: State, context: RuleContext): void {
  if (state.episode.awaitsScene === "healing") state.episode.awaitsScene = "ready";
  else openScene(state, "", context);
  state.prompt = context.prompt;
}

export function firstScene(state: State, title: string, context: RuleContext): void {
  context.forbid(guardReset(state, context.actor));
  openScene(state, title, context);
}

/** Opens an episode's first scene, first clearing all Owies and Injuries if the GM approves. */
export function reset(state: State, healed: boolean, context: RuleContext): void {
  context.forbid(guardReset(state, context.actor));
  for (const kitty of healed ? everyKitty(state) : []) {
    kitty.owies = 0;
    kitty.injuries = 0;
  }
  context.emit({ type: "reset", healed });
  getUnderWay(state, context);
}

function openScene(state: State, title: string, context: RuleContext): void {
  const number = state.scene.number + 1;
  state.scene = { number, title, rolled: false };
  delete state.episode.awaitsScene;
  enter(state, "scene", context);
  context.emit({ type: "scene-opened", episode: state.episode.number, number, title });
}

export function nameEpisode(state: State, title: string, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardPhase(state, "opening", "scene"));
  state.episode.title = title;
  context.emit({ type: "episode-named", number: state.episode.number, title });
}

export function nameScene(state: State, title: string, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardPhase(state, "scene"));
  state.scene.title = title;
  context.emit({ type: "scene-named", number: state.scene.number, title });
}

export function guardEndScene(state: PublicState, player: Person): GuardResult {
  return guardHost(state, player) ?? guardPhase(state, "scene");
}

/** Ends the scene. Each kitty that was injured in this scene heals one Injury. Owies stay. */
function endScene(state: State, context: RuleContext): void {
  settleOpenChoices(state, withoutSources(context));
  const mending = state.kitties.filter(({ freshInjuries }) => freshInjuries > 0);
  context.emit({
    type: "scene-ended",
    number: state.scene.number,
    healed: mending.map(({ name }) => name),
  });
  for (const kitty of mending) {
    trackIncapacity(kitty, context, () => {
      kitty.injuries -= 1;
    });
  }
  for (const kitty of keptKitties(state)) endSceneAway(kitty);
  for (const kitty of everyKitty(state)) {
    kitty.freshInjuries = 0;
    kitty.freeTreats = 0;
    delete kitty.call;
    delete kitty.rerollable;
    delete kitty.lastTarget;
    unstick(kitty);
    for (const power of kitty.powers) power.used = false;
    // Only a roll spends a penalty, so one that allows no roll would last for ever.
    if (ATTRIBUTES.every((each) => sizeOf(poolOf(kitty, each)) === 0)) kitty.penaltyDice = 0;
  }
  state.foes = state.foes.filter(({ defeated }) => !defeated);
  for (const foe of state.foes) foe.heldOff = false;
}

/**
 * Ends the scene for a kept kitty. One that left in mid-scene takes the Injuries that it was
 * facing, and heals as the others do.
 */
function endSceneAway(kitty: Kitty): void {
  const faced = kitty.threat?.injuries ?? 0;
  kitty.injuries = Math.min(kitty.injuries + faced, MOST.injuries);
  if (kitty.freshInjuries + faced > 0) kitty.injuries -= 1;
  delete kitty.threat;
  delete kitty.check;
}

export function nextScene(
  state: State,
  { title = "", leaving = [] }: ActionOf<"next-scene">,
  context: RuleContext,
): void {
  context.forbid(guardEndScene(state, context.actor));
  leaveBehind(state, leaving, context);
  endScene(state, context);
  openScene(state, title, context);
}

export function endEpisode(state: State, context: RuleContext): void {
  context.forbid(guardEndScene(state, context.actor));
  wrapUp(state, context);
}

function wrapUp(state: State, context: RuleContext): void {
  endScene(state, context);
  context.emit({ type: "episode-ended", number: state.episode.number });
  if (isOn(state, EPISODE_TEACHES) && state.kitties.length > 0) enter(state, "wrap-up", context);
  else rest(state, context);
}

export function guardExperience(state: PublicState, player: Person): GuardResult {
  return guardHost(state, player) ?? guardPhase(state, "wrap-up");
}

export function giveExperience(state: State, chosen: readonly Feat[], context: RuleContext): void {
  context.forbid(guardExperience(state, context.actor));
  const feats = FEATS.filter((feat) => chosen.includes(feat));
  const played = everyKitty(state).filter(({ satOut }) => !satOut);
  for (const kitty of played) gainExperience(kitty, feats.length);
  const only = state.kitties.some(({ satOut }) => satOut)
    ? played.map(({ name }) => name)
    : undefined;
  context.emit({ type: "experience", feats, only });
  rest(state, context);
}

function rest(state: State, context: RuleContext): void {
  enter(state, state.episode.last ? "over" : "rest", context);
  if (!state.episode.last) return;
  state.stage = "over";
  context.emit({ type: "finished" });
}

export function guardFinish(state: PublicState, player: Person, moderator = false): GuardResult {
  return (
    (moderator ? undefined : guardHost(state, player)) ??
    guardPhase(state, "opening", "scene", "wrap-up", "rest") ??
    refuseIf(state.episode.last, "already-ending")
  );
}

/** Ends the game between episodes. */
export function lastCall(state: State, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardPhase(state, "rest"));
  finish(state, context);
}

/** Makes this episode the last. */
export function finish(state: State, context: RuleContext): void {
  context.forbid(guardFinish(state, context.actor, context.moderator));
  state.episode.last = true;
  if (state.phase === "scene") wrapUp(state, context);
  else if (state.phase !== "wrap-up") rest(state, context);
  if (state.phase === "wrap-up") context.emit({ type: "last-episode" });
}
