/** What a planned scene says will happen, and what a game tells the table in order to run it. */

import type * as z from "zod";
import type { Act, Answers, Field, Goto, Refuse } from "./flow.ts";
import type { BaseState, PlayerId } from "./seats.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

export const SCRIPT_LIMITS = {
  brings: 12,
  counters: 4,
  rolls: 6,
  complications: 4,
  next: 4,
  goal: 100,
  words: 400,
  complication: 150,
} as const;

/** A roll, move or conflict that a scene suggests. A game adds its own numbers. */
export interface SuggestedRoll {
  readonly goal: string;
  readonly success?: string | undefined;
  readonly failure?: string | undefined;
  /** The names of the counters that each success, and each failure, adds one to. */
  readonly "success-fills"?: string | undefined;
  readonly "failure-fills"?: string | undefined;
  /** The name of an entry that has to be on stage for it, in a game that has such rolls. */
  readonly against?: string | undefined;
  readonly [field: string]: unknown;
}

export interface RollResult {
  readonly player: PlayerId;
  readonly won: boolean;
}

/** A game's kind of suggested roll. */
export interface Rolls<View, Action, Event> {
  /** The key of their list in a scene. */
  readonly key: string;
  /** What the desk's button for adding one says. */
  readonly addLabel: Plain;
  /** Its own fields, each with a default or optional, and at most two questions that set them. */
  readonly fields: z.ZodRawShape;
  readonly questions: readonly Field[];
  read(answers: Answers): object;
  /** Those fields in a few words. */
  details(roll: SuggestedRoll): Plain;
  /**
   * Asks for it, if anyone can make it now. Where one player rolls, `last` had the last turn, and
   * those `preferred` come first.
   */
  call(
    view: View,
    roll: SuggestedRoll,
    last: PlayerId | undefined,
    preferred?: readonly PlayerId[],
  ): { readonly action: Action; readonly who: readonly PlayerId[] } | undefined;
  /** For a roll that goes on until something falls, whether that still stands. */
  stands?(view: View, roll: SuggestedRoll): boolean | undefined;
  resultsIn(event: Event): readonly RollResult[];
}

/**
 * Where the game's own scene stands. `busy`: play waits for someone. `between`: the host can start
 * one. `gathering`: it has started, and players are still coming in. `played`: it has had its usual
 * share of play.
 */
export type Pace = "busy" | "between" | "gathering" | "playing" | "played";

export type Move<Action> = Act<Action> | Refuse | Goto;

/** One way for a player to go about an idea of their own. */
export interface Approach<View> {
  readonly id: string;
  readonly label: Plain;
  /** The game's own fields of a fair roll for it, given the scene's. */
  terms(view: View, scene: readonly SuggestedRoll[]): object;
}

/** What the guide needs of a game, beyond the scene card. It is given the host's view. */
export interface Guidance<View, Action, Event> {
  readonly approaches: readonly Approach<View>[];
  /** Its answer to anything that the host's green buttons would not settle. */
  answer?(view: View): Action | undefined;
  /** Whether an event calls for one of the scene's complications, though play does not wait for it. */
  isMishap?(event: Event): boolean;
}

/** How the scene card drives a game. It is given the host's view. */
export interface Direction<View, Action, Event> {
  readonly rolls?: Rolls<View, Action, Event>;
  /** Without this, the game can't be guided. */
  readonly guidance?: Guidance<View, Action, Event>;
  /** Tells the game's scenes apart. There is none between two. */
  sceneOf(state: BaseState): string | undefined;
  pace(view: View): Pace;
  /** The game's step for running a scene freely. */
  readonly tools: { readonly step: string; readonly label: Plain };
  /** Ends the scene, in a game that has something to play before the next. */
  windUp?(view: View): Act<Action>;
  /**
   * Goes into a planned scene, or with no title, into the ending. `leaving` names what came on in
   * the last scene and has no part in this one. With no move, the words are only read out.
   */
  moveOn(
    view: View,
    title: string | undefined,
    leaving: readonly string[],
  ): Move<Action> | undefined;
  /** Ends the episode or the story. */
  finish(view: View): Move<Action>;
  readonly finishLabel: Plain;
  /** Where the game waits for a complication, the step that offers it and how one of the scene's is taken. */
  complications?(view: View): readonly AwaitedComplication<Action>[];
  /** The players' own people and bonds, for the host to bring in. */
  ties?(view: View): Markdown;
}

export interface AwaitedComplication<Action> {
  readonly player: PlayerId;
  readonly prompt: number;
  take(text: string): Act<Action>;
}

/** The id of the table's step that gives a player the scene's `nth` complication. */
export function complicationStep(player: PlayerId, nth: number): string {
  return `t.mishap.${player}.${nth}`;
}
