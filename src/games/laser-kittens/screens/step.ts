import { barring } from "../../../engine/bars.ts";
import type { Step as AnyStep, Flow } from "../../../engine/flow.ts";
import type { Action } from "../actions.ts";
import type { Deed } from "../bars.ts";
import type { LaserKittens } from "../terms.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

const barred = barring<LaserKittens>(explain);

export const { refused } = barred;

/** A step is barred by the check of the same name. */
export function step(view: View, id: Deed, rest: Omit<Step, "id" | "barred">): Step {
  return barred.step(id, view.bars[id], rest);
}
