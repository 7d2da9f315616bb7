/** Following green without a person. */

import type { Chance } from "./chance.ts";
import type { Step } from "./flow.ts";
import { addressOf, follow } from "./follow.ts";
import { screenOf } from "./screen.ts";

/** More than any step's flow is deep. */
const MOST_PRESSES = 8;

/** The action that a step's green buttons lead to, unless they lead to a form or to nothing. */
export function byGreen<A>(
  steps: readonly Step<A>[],
  step: Step<A>,
  chance: Chance,
): A | undefined {
  let address = addressOf(step);
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { stop, at = address } = follow(steps, address) ?? {};
    if (stop?.kind !== "panel") return stop?.kind === "act" ? stop.action : undefined;
    const greens = screenOf(stop, at, undefined, steps).controls.filter(
      (control) => control.kind === "button" && control.tone === "green",
    );
    if (greens.length === 0) return undefined;
    address = chance.pick(greens).to;
  }
  return undefined;
}

/** What green does about the first step that play waits for. Beginning and the scene card are for people. */
export function usualAnswer<A>(steps: readonly Step<A>[], chance: Chance): A | undefined {
  const awaited = steps.find(
    ({ id, due, unhurried, disabledReason }) =>
      due && !unhurried && !disabledReason && id !== "begin" && id !== "card",
  );
  return awaited && byGreen(steps, awaited, chance);
}
