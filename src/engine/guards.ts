/** A bar is why something may not be done now. Rules refuse by the same bars that steps are offered by. */
import { refuse } from "./controls.ts";
import type { Refuse, Step } from "./flow.ts";
import type { GameTypes } from "./game.ts";
import type { Markdown } from "./text.ts";

export function refuseIf<const Why extends string>(
  condition: unknown,
  why: Why,
): { why: Why } | undefined {
  return condition ? { why } : undefined;
}

export interface GuardedSteps<T extends GameTypes> {
  /** A step that is barred whenever the rules would refuse it. */
  step(
    id: string,
    refusal: T["refusal"] | undefined,
    rest: Omit<Step<T["action"]>, "id" | "disabledReason">,
  ): Step<T["action"]>;
  refused(refusal: T["refusal"]): Refuse;
}

/** Lets screens use a game's bars, put in that game's words. */
export function guardedSteps<T extends GameTypes>(
  explain: (refusal: T["refusal"]) => Markdown,
): GuardedSteps<T> {
  return {
    step: (id, refusal, rest) => ({ id, disabledReason: refusal && explain(refusal), ...rest }),
    refused: (refusal) => refuse(explain(refusal)),
  };
}
