import type { RuleContext as AnyRuleContext } from "../../engine/game.ts";
import type { SeatRefusal } from "../../engine/seating.ts";
import type { Action } from "./actions.ts";
import type { Event, Pool } from "./events.ts";
import type { Kitty, Phase, State } from "./state.ts";
import type { View } from "./view.ts";

export type PlainRefusal =
  | "not-seated"
  | "gm-has-no-kitty"
  | "bad-spread"
  | "no-swap-now"
  | "no-kept-kitty"
  | "no-kitties"
  | "no-such-kitty"
  | "no-such-talent"
  | "no-such-power"
  | "too-many-powers"
  | "last-power"
  | "request-waiting"
  | "no-request"
  | "no-review"
  | "power-spent"
  | "incapacitated"
  | "unable-to-act"
  | "injury-first"
  | "check-open"
  | "two-targets"
  | "cannot-roll"
  | "not-called"
  | "no-reroll"
  | "bad-dice"
  | "no-complication"
  | "no-bonus"
  | "no-choice"
  | "idea-waiting"
  | "no-idea"
  | "flaw-offered"
  | "not-yourself"
  | "no-treat"
  | "treats-full"
  | "no-threat"
  | "has-feature"
  | "already-borrowed"
  | "not-stuck"
  | "no-healing-power"
  | "bad-healing"
  | "nothing-to-heal"
  | "no-such-foe"
  | "too-many-foes"
  | "foe-name-taken"
  | "foe-defeated"
  | "foe-held-off"
  | "foe-not-held"
  | "is-disaster"
  | "one-difficulty"
  | "no-such-reaction"
  | "no-healing-reaction"
  | "already-ending";

export type Refusal =
  | { why: PlainRefusal }
  | { why: "wrong-phase"; now: Phase }
  | { why: "no-dice"; pool: Pool }
  | { why: "too-costly"; experience: number };

/** Why something may not be done now; nothing if it may. */
export type GuardResult = Refusal | SeatRefusal | undefined;

export interface MagicalKitties {
  state: State;
  character: Kitty;
  action: Action;
  event: Event;
  refusal: Refusal;
  view: View;
}

/** The differences that `older-rules.ts` can't apply from outside a rule. */
export interface OlderRules {
  readonly growsFreely: boolean;
  readonly waitsForEveryReroll: boolean;
}

export interface RuleContext extends AnyRuleContext<MagicalKitties> {
  /** Set only while an older log entry is replayed. */
  readonly older?: OlderRules;
}
