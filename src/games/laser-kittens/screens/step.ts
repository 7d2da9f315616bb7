import { button } from "../../../engine/controls.ts";
import type { Step as AnyStep, Button, Flow } from "../../../engine/flow.ts";
import { guardedSteps } from "../../../engine/guards.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { GuardKey } from "../guards.ts";
import type { LaserKittens } from "../types.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

const guarded = guardedSteps<LaserKittens>(explain, t`host`);

export const { refused } = guarded;

/**
 * A step that is disabled whenever its guard refuses. Its id is the guard's name, unless it is
 * given its own.
 */
export function step(
  view: View,
  guard: GuardKey,
  rest: Omit<Step, "id" | "disabledReason"> & { readonly id?: string },
): Step {
  return guarded.step(rest.id ?? guard, view.refusals[guard], rest);
}

/** A step as a button of another's panel, which unlike a link can have a basis. */
export function asButton(
  { id, label, tone, open, disabledReason }: Step,
  basis?: unknown,
): Button<Action> | undefined {
  return disabledReason ? undefined : button(id, label, tone, open, { basis });
}
