import type { SeatRefusal } from "../../engine/seating.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { Card } from "./cards.ts";
import type { Phase } from "./state.ts";

export type PlainRefusal =
  | "not-seated"
  | "kitten-taken"
  | "story-ended"
  | "bad-grades"
  | "captain-adds"
  | "house-full"
  | "already-begun"
  | "too-few"
  | "voting"
  | "no-such-kitten"
  | "resting"
  | "proposals-closed"
  | "already-proposed"
  | "already-passed"
  | "no-premise"
  | "already-captain"
  | "nothing-to-bid-on"
  | "already-sealed"
  | "captain-stays-out"
  | "swap-first"
  | "already-present"
  | "already-out"
  | "not-present"
  | "they-are-not-present"
  | "name-a-kitten"
  | "against-self"
  | "conflict-open"
  | "no-conflict"
  | "in-conflict"
  | "not-in-conflict"
  | "no-such-side"
  | "turned-away"
  | "not-a-helper"
  | "committed"
  | "class-settled"
  | "seen-world"
  | "unconfirmed"
  | "already-confirmed"
  | "own-bid-first"
  | "no-world-card"
  | "no-distraction"
  | "already-fired"
  | "not-forced"
  | "not-to-judge"
  | "verdict-missing"
  | "no-gift"
  | "no-vote"
  | "already-agreed"
  | "already-told";

export type Refusal =
  | { why: PlainRefusal }
  | { why: "wrong-phase"; now: Phase["name"] }
  | { why: "not-captain"; captain: PlayerId }
  | { why: "not-playable"; playable: Card[] };

/** Why something may not be done now; nothing if it may. */
export type GuardResult = Refusal | SeatRefusal | undefined;
