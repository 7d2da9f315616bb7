import type { RuleContext as AnyRuleContext } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import type { Cat, State } from "./state.ts";
import type { View } from "./view.ts";

export type PlainRefusal =
  | "no-cat"
  | "mc-has-no-cat"
  | "already-seated"
  | "table-full"
  | "no-such-sheet"
  | "sheet-taken"
  | "name-taken"
  | "no-such-cat"
  | "bond-with-self"
  | "bond-is-set"
  | "nobody-to-bond"
  | "too-few"
  | "not-begun"
  | "already-begun"
  | "prologue-done"
  | "already-answered"
  | "no-scene"
  | "scene-running"
  | "no-cats"
  | "mid-move"
  | "doomed"
  | "not-doomed"
  | "negative-dice"
  | "stake-too-big"
  | "no-roll"
  | "they-have-no-roll"
  | "no-such-slot"
  | "one-die-a-slot"
  | "bonus-dice-kept"
  | "no-such-choice"
  | "unlearned"
  | "once-a-scene"
  | "once-a-game"
  | "too-late"
  | "no-opening"
  | "nothing-earned"
  | "nothing-to-learn"
  | "cannot-learn"
  | "no-change"
  | "cast-full"
  | "map-full"
  | "gone";

export type Refusal =
  | { why: PlainRefusal }
  | { why: "not-mc"; mc: PlayerId }
  | { why: "not-your-turn"; teller: PlayerId }
  | { why: "wrong-picks" | "wrong-moves"; count: number }
  | { why: "wrong-texts"; count: number; limit: number }
  | { why: "too-few-dice" | "too-few-hidden" | "too-few-successes"; needed: number; held: number }
  | { why: "unassigned"; names: string[] }
  | { why: "held-back" | "muted"; status: string }
  /** A condition on a sheet, as the sheet puts it. */
  | { why: "unmet"; need: string };

/** Why something may not be done now; nothing if it may. */
export type GuardResult = Refusal | undefined;

export interface GrayCity {
  state: State;
  character: Cat;
  action: Action;
  event: Event;
  refusal: Refusal;
  view: View;
}

export type RuleContext = AnyRuleContext<GrayCity>;
