import type { RuleContext as AnyRuleContext } from "../../../engine/game.ts";
import type { Event } from "../events.ts";
import type { Refusal } from "../refusals.ts";
import type { Cat, State } from "../state.ts";

/** The differences that `older-rules.ts` can't apply from outside a rule. */
export interface OlderRules {
  readonly bondsToAway: boolean;
  readonly stealsByHand?: boolean;
  missedDeal?(cat: Cat, state: State): boolean;
}

export interface RuleContext extends AnyRuleContext<{ event: Event; refusal: Refusal }> {
  /** Set only while an older log entry is replayed. */
  readonly older?: OlderRules;
}
