import type { Control as AnyControl, Step as AnyStep, Flow } from "../../../engine/flow.ts";
import type { Action } from "../actions.ts";
import type { Bar } from "../terms.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;
export type Control = AnyControl<Action>;

/** A step that is barred whenever the rules would refuse it. */
export function step(id: string, bar: Bar, rest: Omit<Step, "id" | "barred">): Step {
  return { id, barred: bar && explain(bar), ...rest };
}
