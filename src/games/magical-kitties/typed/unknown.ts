import type { Refuse } from "../../../engine/flow.ts";
import { byName, withGuesses } from "../../../engine/names.ts";
import { refused } from "../screens/step.ts";

/**
 * Refuses a name that matches nothing. A near match is offered, and never taken: it could hurt the
 * wrong foe, or spend the wrong power.
 */
export function unknown(
  why: "no-such-foe" | "no-such-talent" | "no-such-power",
  items: readonly { readonly name: string }[],
  typed: string | undefined,
): Refuse {
  return withGuesses(refused({ why }), items, typed, byName);
}
