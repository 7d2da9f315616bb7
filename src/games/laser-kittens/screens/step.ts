import type { Step as AnyStep, Flow } from "../../../engine/flow.ts";
import type { Action } from "../actions.ts";
import type { Deed } from "../bars.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

/** A step that is barred whenever the rules would refuse it. */
export function step(view: View, id: Deed, rest: Omit<Step, "id" | "barred">): Step {
  const bar = view.bars[id];
  return { id, barred: bar && explain(bar), ...rest };
}
