import type { Step as AnyStep, Flow } from "../../../engine/flow.ts";
import { guardedSteps } from "../../../engine/guards.ts";
import type { Action } from "../actions.ts";
import type { GuardKey } from "../guards.ts";
import type { LaserKittens } from "../types.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

const guarded = guardedSteps<LaserKittens>(explain, "host");

export const { refused } = guarded;

/** A step is disabled by the guard of the same name. */
export function step(view: View, id: GuardKey, rest: Omit<Step, "id" | "disabledReason">): Step {
  return guarded.step(id, view.refusals[id], rest);
}
