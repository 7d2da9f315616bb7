/** The rules of the scene card: what is being played, and how its rolls have gone. */

import type { Progress } from "../../../engine/desk-index.ts";
import type { Game } from "../../../engine/game.ts";
import { isToCome, progressOf } from "../../../engine/plan.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { isGuided } from "../../../engine/seats.ts";
import { announce, type ReducerContext, refuseWith } from "./context.ts";
import { putAsideCounts, setCount } from "./counts.ts";
import type { ChangeOf } from "./desk-changes.ts";
import { hostsSlots, NOT_ON_DESK, slotAt } from "./slots.ts";

export function sceneAt({ prep }: Game, state: BaseState): string | undefined {
  return prep?.direction?.sceneOf(state);
}

export function progressAt(game: Game, state: BaseState): Progress | undefined {
  return state.plan && progressOf(state, sceneAt(game, state));
}

function cardAt({ game, match }: ReducerContext, id: number): Progress {
  const plan = progressAt(game, match.state);
  return plan?.at === id ? plan : refuseWith(NOT_ON_DESK);
}

export function takeUpCard(
  context: ReducerContext,
  { id, kind }: ChangeOf<"reveal">,
  { isScripted, complications, counts }: NonNullable<ChangeOf<"reveal">["card"]>,
): void {
  const { state } = context.match;
  const isEnding = kind === "ending";
  const { last, chooser } = state.plan ?? {};
  const scene = sceneAt(context.game, state);
  if (isEnding) passOverScenes(state);
  putAsideCounts(state, counts);
  for (const count of counts) setCount(context, count, true);
  state.plan = {
    ...{ at: id, isScripted, prompt: context.position, tries: [], told: [] },
    complications: Array.from({ length: complications }, (_, nth) => nth),
    ...(isEnding && { isEnding }),
    ...(scene && { scene }),
    ...(last && { last }),
    ...(chooser && { chooser }),
  };
}

function passOverScenes(state: BaseState): void {
  for (const slot of hostsSlots(state))
    if (slot.kind === "scene" && !slot.shown) slot.passed = true;
}

export function closePlan({ match: { state } }: ReducerContext): void {
  for (const slot of hostsSlots(state).filter(isToCome)) slot.passed = true;
  putAsideCounts(state, []);
  delete state.plan;
}

export function tryRoll(context: ReducerContext, { id, roll, who }: ChangeOf<"try">): void {
  const plan = cardAt(context, id);
  const length = Math.max(plan.tries.length, roll + 1);
  plan.tries = Array.from({ length }, (_, at) => (plan.tries[at] ?? 0) + Number(at === roll));
  plan.trying = { roll, awaited: who, wins: 0, losses: 0 };
  if (who.length === 1) plan.last = who[0];
  if (isGuided(context.match.state)) plan.chooser = context.actor.player;
}

export function tell(context: ReducerContext, change: ChangeOf<"tell">): void {
  const { id, text, key, complication, counts } = change;
  const { state } = context.match;
  const slot = slotAt(context, id);
  if (text) announce(context, { type: "revealed", kind: "scene", text });
  if (key === undefined && complication === undefined && !counts) {
    slot.count = { value: 0, ...slot.count, isTold: true };
    if (state.plan && slot.count.isScenes) state.plan.endedBy ??= id;
    return;
  }
  const plan = cardAt(context, id);
  if (key && !plan.told.includes(key)) plan.told.push(key);
  plan.complications = plan.complications.filter((nth) => nth !== complication);
  for (const count of counts ?? []) setCount(context, count);
  if (counts) delete plan.trying;
}

/** Notes what an action has brought: the scene that the card is played in, and results of its roll. */
export function followPlan({ game, match: { state }, events, position }: ReducerContext): void {
  const { plan } = state;
  if (!plan) return;
  const scene = sceneAt(game, state);
  if (scene && !plan.isEnding) plan.scene ??= scene;
  const rolls = game.prep?.direction?.rolls;
  for (const { player, won } of events.flatMap((it) =>
    it.by === "game" ? (rolls?.resultsIn(it.event) ?? []) : [],
  )) {
    plan.prompt = position;
    const { trying } = plan;
    if (!trying?.awaited.includes(player)) continue;
    trying.awaited = trying.awaited.filter((each) => each !== player);
    trying[won ? "wins" : "losses"] += 1;
  }
}
