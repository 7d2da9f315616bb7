import type { SeatRefusal } from "../../engine/seating.ts";
import type { PlayerId } from "../../engine/seats.ts";

export type PlainRefusal =
  | "no-cat"
  | "mc-has-no-cat"
  | "no-such-sheet"
  | "sheet-taken"
  | "no-such-cat"
  | "bond-with-self"
  | "bond-is-set"
  | "spoken-for"
  | "nobody-to-bond"
  | "too-few"
  | "not-begun"
  | "already-begun"
  | "prologue-done"
  | "already-answered"
  | "no-scene"
  | "scene-running"
  | "no-cats"
  | "story-runs"
  | "already-asked"
  | "not-asking"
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
  | "homebrew-full"
  | "sheet-full"
  | "cannot-grant"
  | "gone";

export type Refusal =
  | { why: PlainRefusal }
  | { why: "not-your-turn"; teller: PlayerId }
  | { why: "wrong-picks" | "wrong-moves"; count: number }
  | { why: "wrong-texts"; count: number; limit: number }
  | {
      why: "too-few-dice" | "too-few-hidden" | "too-few-successes";
      needed: number;
      available: number;
    }
  | { why: "sheet-unwritten"; move: string }
  | { why: "unassigned"; names: string[] }
  | { why: "must-wait" | "muted"; status: string }
  /** One of the `needs` of a use or claim, by its place among them. */
  | { why: "unmet"; part: string; need: number };

/** Why something may not be done now; nothing if it may. */
export type GuardResult = Refusal | SeatRefusal | undefined;
