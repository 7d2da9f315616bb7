/** Tools for a game's `older-rules.ts`, which plays an older log entry as its own rules did. */

import type { GameTypes, RuleContext } from "./game.ts";

type Outputs = Pick<GameTypes, "event" | "refusal">;

/** A context in which `forbid` lets one refusal pass, for rules that did not yet make it. */
export function allowing<T extends Outputs>(
  context: RuleContext<T>,
  why: T["refusal"]["why"],
): RuleContext<T> {
  return {
    ...context,
    forbid(refusal) {
      if (refusal?.why !== why) context.forbid(refusal);
    },
  };
}

/** A context in which `emit` drops one type of event, for rules that did not yet tell it. */
export function withoutEvent<T extends Outputs>(
  context: RuleContext<T>,
  type: T["event"]["type"],
): RuleContext<T> {
  return {
    ...context,
    emit(event) {
      if (event.type !== type) context.emit(event);
    },
  };
}
