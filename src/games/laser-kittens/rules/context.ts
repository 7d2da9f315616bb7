import type { Counter as AnyCounter, RuleContext as AnyRuleContext } from "../../../engine/game.ts";
import type { Event } from "../events.ts";
import type { Refusal } from "../refusals.ts";

interface RuleTypes {
  event: Event;
  refusal: Refusal;
}

export type RuleContext = AnyRuleContext<RuleTypes>;
export type Counter = AnyCounter<RuleTypes>;
