/** A bar is why something may not be done now. Rules refuse by the same bars that steps are offered by. */
import { refuse } from "./controls.ts";
import type { Refuse, Step } from "./flow.ts";
import type { Terms } from "./game.ts";
import type { Markdown } from "./text.ts";

export function barIf<const Why extends string>(
  condition: unknown,
  why: Why,
): { why: Why } | undefined {
  return condition ? { why } : undefined;
}

export interface Barring<T extends Terms> {
  /** A step that is barred whenever the rules would refuse it. */
  step(
    id: string,
    bar: T["refusal"] | undefined,
    rest: Omit<Step<T["action"]>, "id" | "barred">,
  ): Step<T["action"]>;
  refused(refusal: T["refusal"]): Refuse;
}

/** Lets screens use a game's bars, put in that game's words. */
export function barring<T extends Terms>(explain: (refusal: T["refusal"]) => Markdown): Barring<T> {
  return {
    step: (id, bar, rest) => ({ id, barred: bar && explain(bar), ...rest }),
    refused: (refusal) => refuse(explain(refusal)),
  };
}
