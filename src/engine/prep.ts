/** A host's preparation: the kinds of entry that every desk has, and what a game may add. */

import type * as z from "zod";
import type { CastPortrait } from "./desk-index.ts";
import type { Answers, Field } from "./flow.ts";
import type { Direction, Move } from "./script.ts";
import type { BaseView } from "./seats.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

export const PREP_LIMITS = { entries: 100, name: 80, text: 1500, secret: 1000 } as const;

/** Steps of the table's that a game's panels may link to. */
export const PREP = "t.prep";
export const COUNTERS = "t.counters";

/** One thing on the desk. A game's own kinds add fields of their own. */
export interface PrepEntry {
  readonly kind: string;
  readonly name: string;
  /** The box for what the table is told. What the table is told once it is revealed. */
  readonly text?: string | undefined;
  /** What the host alone reads. The table is never told it. */
  readonly secret?: string | undefined;
  /** How one of the cast is drawn. */
  readonly portrait?: CastPortrait | undefined;
  readonly [field: string]: unknown;
}

/** A box in an entry's form. */
export interface Box {
  readonly label: Plain;
  readonly example: Plain;
}

/** A form for some of a kind's own fields. */
export interface EntryForm {
  readonly key: string;
  readonly title: Plain;
  readonly fields: readonly Field[];
  read(answers: Answers): object;
}

export interface PrepKind<Action = { readonly type: string }, View = BaseView> {
  /** Names the kind. It is stored, so it never changes. */
  readonly id: string;
  /** Its key in a pack. */
  readonly key: string;
  /** What one is called, such as "Foe". `heading` is the plural. */
  readonly label: Plain;
  readonly heading: Plain;
  readonly icon: string;
  /**
   * What the table does with such an entry. `note`: never shown. `reading`: read out, in the desk's
   * order. `scene`: a reading that starts a scene. `reveal`: waits off stage. `counter`: fills up. `setting`: takes
   * effect as it is loaded. `character`: offered to whoever joins. The last two come only from
   * packs.
   */
  readonly use: "note" | "reading" | "scene" | "reveal" | "counter" | "setting" | "character";
  /** A plan that gives it to no scene brings it on in the last. */
  readonly isTrouble?: boolean;
  /** A desk has one at most, which needs no name. */
  readonly isSingle?: boolean;
  readonly name: Box & { readonly limit?: number };
  /** An entry has only the texts that its kind has boxes for. */
  readonly text?: Box & { readonly limit?: number };
  readonly secret?: Box;
  /** Its own fields. Each must have a default, unless the kind comes only from packs. */
  readonly fields?: z.ZodRawShape;
  /** What is wrong with fields that are each fit by themselves. */
  problem?(entry: PrepEntry): Plain | undefined;
  /** Its fields that name another entry of its pack, each with that entry's kind. */
  readonly refersTo?: Readonly<Record<string, string>>;
  /** Those fields in words. */
  details?(entry: PrepEntry): Markdown;
  forms?(entry: PrepEntry): readonly EntryForm[];
  /** The game's action that brings it into play, and tells the table its name. */
  action?(entry: PrepEntry): Action;
  /**
   * The game's action that keeps play in step with the desk, as an entry is added (no `was`),
   * edited, or removed (no `now`). A setting that has this can be written on the desk.
   */
  change?(view: View, was: PrepEntry | undefined, now: PrepEntry | undefined): Action | undefined;
}

/** What a game adds to the desk. */
export interface Prep<View, Action, Event> {
  readonly direction?: Direction<View, Action, Event>;
  readonly kinds: readonly PrepKind<Action, View>[];
  /** The action by which a pack's settings take effect. It is given at least one. */
  load?(settings: readonly PrepEntry[], view: View): Action;
  /** Starts a planned scene from the desk, where that differs from `direction.moveOn`. */
  startScene?(view: View, title: string): Move<Action> | undefined;
  /** The entry to put on the desk instead, if this action should wait off stage. */
  holdBack?(view: View, action: Action): PrepEntry | undefined;
  /** Preparation that the game itself holds, as far as this viewer may know it. */
  inGame?(view: View): readonly PrepEntry[];
}
