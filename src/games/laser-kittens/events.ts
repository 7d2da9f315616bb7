import type { PlayerId } from "../../engine/seats.ts";
import type { Card } from "./cards.ts";
import type { Verdict } from "./state.ts";

/** A kitten as an event remembers it, since it may have left by the time the journal is read. */
export interface Who {
  readonly player: PlayerId;
  readonly name: string;
}

export interface Play {
  readonly who: Who;
  readonly card: Card;
}

export type Result = "win" | "lose" | "tie";

export interface Side {
  readonly lead: Who;
  readonly plays: readonly Play[];
  readonly result: Result;
}

export type Trigger = "choice" | "captain" | "scene-end";

export type Event =
  | { type: "joined"; who: Who; late: boolean }
  | { type: "welcomed"; who: Who }
  | { type: "described"; who: Who; description: string }
  | { type: "house-rewritten"; situations: string[]; npcs: string[] }
  | { type: "begun"; situations: string[] }
  | { type: "reshuffled" }
  | { type: "proposed"; who: Who; premise: string }
  | { type: "reopened" }
  | { type: "elected"; bids: Play[]; cuts: Play[][]; captain: Who }
  | { type: "appointed"; captain: Who }
  | { type: "scene-opened"; number: number; premise: string; captain: Who }
  | { type: "entered"; who: Who; flipped?: Card | undefined; forced: boolean }
  | { type: "turned-up"; who: Who; cards: Card[] }
  | { type: "stepped-out"; who: Who }
  | { type: "conflict-called"; goal: string; kittens: Who[]; against?: Who | undefined }
  | { type: "conflict-dropped" }
  | {
      type: "conflict-revealed";
      goal: string;
      sides: Side[];
      world?: { card: Card; helpers: Play[] } | undefined;
      captain: Who;
      initiator: Who;
    }
  | { type: "distracted"; who: Who; distraction: string }
  | { type: "fired"; who: Who; cry: string; cards: Card[]; trigger: Trigger; captain: Who }
  | { type: "scene-ended"; number: number }
  | { type: "judged"; verdicts: { who: Who; verdict: Verdict; gift: boolean }[] }
  | { type: "swapped"; who: Who; shown?: Card | undefined }
  | { type: "last-call"; by: PlayerId }
  | { type: "played-on"; by: PlayerId }
  | { type: "epilogue-opened" }
  | { type: "epilogue"; who: Who; story: string }
  | { type: "finished" };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
