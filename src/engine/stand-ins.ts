/** What a game tells the table so that the bot can take a seat in it. */

import type { Chance } from "./chance.ts";
import type { Step } from "./flow.ts";
import type { PlayerId } from "./seats.ts";

export const TEMPERAMENTS = ["bold", "shy", "kind", "sly", "dreamy"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** A stand-in's temperament follows from its id, so nothing stores it. */
export function temperamentOf(standIn: PlayerId): Temperament {
  return TEMPERAMENTS[Number(standIn.slice(1)) % TEMPERAMENTS.length] ?? "kind";
}

/** What can befall a character that a stand-in may remark on. */
export type Fortune = "wins" | "loses" | "helps" | "hurt" | "leads";

/** Who is choosing. With the seat's view and steps, this is all that a stand-in knows. */
export interface Mind {
  readonly temperament: Temperament;
  /** The character is a person's, so nothing that it can't get back may be spent. */
  readonly isLent: boolean;
  /** The seats whose people are here. */
  readonly people: readonly PlayerId[];
  /** For choosing how to act, and never whether to: a table at rest must stay so after an undo. */
  readonly chance: Chance;
}

export interface StandIns<View, Action, Event> {
  /** The action that gives a new stand-in a whole character. */
  readonly join: Action;
  /**
   * What the seat does now, if anything. It is asked after every action, until no stand-in has
   * anything to do, so it must come to rest wherever a person could play.
   */
  choose(view: View, steps: readonly Step<Action>[], mind: Mind): Action | undefined;
  /** What a public event means for each character in it. */
  fortunesIn(event: Event): readonly { readonly player: PlayerId; readonly fortune: Fortune }[];
}
