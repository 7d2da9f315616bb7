import type { RuleContext as AnyRuleContext } from "../../../engine/game.ts";
import type { Event } from "../events.ts";
import type { Refusal } from "../refusals.ts";

export type RuleContext = AnyRuleContext<{ event: Event; refusal: Refusal }>;
