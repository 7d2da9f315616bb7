/** What a sheet is made of. The rules run these parts, and know no sheet by name. */

import type { Plain, Words } from "../../../engine/words.ts";
import type { RuleContext } from "../rules/context.ts";
import type { Cat, PublicState } from "../state.ts";

/** Words in which `{cat}`, `{other}`, `{choice}` and `{dice}` are filled in. Each stands by itself. */
export type Phrase = Words;

/** A cat that has a trait. `other` is whoever gave it a status, or else its bond. */
export interface Holder {
  readonly state: PublicState;
  readonly cat: Cat;
  readonly other: Cat | undefined;
}

export interface Play extends Holder {
  readonly context: RuleContext;
}

export interface Need {
  holds(holder: Holder): boolean;
  /** What the player is told if it does not hold. */
  readonly text: Words;
}

export interface Choice {
  /** Names the choice, in letters and digits. Events hold it, so it never changes. */
  readonly value: string;
  readonly label: Plain;
}

/** A slot or use that also decides something. The first on offer is the default. */
export interface Choosing {
  readonly options?: readonly Choice[];
  /** The cats that may be chosen, after any options. */
  targets?(holder: Holder): readonly Cat[];
}

export interface Track {
  readonly id: string;
  readonly name: Words;
  readonly boxes: readonly Words[];
  /** When its last box ends the cat: at once, unless stated. */
  readonly ends?: "with-scene" | "never";
}

export interface Tally {
  readonly id: string;
  readonly name: Words;
  readonly start: number;
  readonly max: number;
}

/** One side of a slot: with a die, or without. */
export interface Outcome {
  /** What the player is told beforehand. */
  readonly text: Phrase;
  /** What the table is told afterwards, where the slot's name is not enough. */
  readonly news?: Phrase;
  /** What then falls to the MC. */
  readonly mc?: Phrase;
  effect?(play: Play, placed: { dice: number; choice: string | undefined }): void;
}

export interface Slot extends Choosing {
  /** Names the slot, in lower-case letters only. */
  readonly id: string;
  readonly label: Words;
  readonly filled: Outcome;
  /**
   * What comes of leaving it empty. A slot with neither this nor a track costs nothing to leave.
   */
  readonly empty?: Outcome;
  /** Leaving the slot empty marks this. */
  readonly track?: Track;
  /** It keeps any number of dice. */
  readonly stores?: boolean;
  when?(holder: Holder): boolean;
}

/** Something that a player says is true of a move before rolling. */
export interface Claim {
  readonly id: string;
  readonly label: Phrase;
  /** When it applies, in the player's voice. */
  readonly text: Phrase;
  readonly needs?: readonly Need[];
  /** It is always made, or made unless the player says otherwise. */
  readonly made?: "always" | "usually";
  dice?(holder: Holder): number;
  readonly opens?: Slot;
  /** The id of a slot that it fills without a die. */
  readonly frees?: string;
  effect?(play: Play): void;
}

/** Something done with a button, outside a roll. */
export interface Use extends Choosing {
  readonly id: string;
  readonly label: Words;
  readonly text: Phrase;
  readonly news: Phrase;
  readonly mc?: Phrase;
  readonly cost?: { readonly dice?: number; readonly hidden?: number; readonly box?: Track };
  readonly once?: "scene" | "game";
  /**
   * When it may be used. `opening` lasts from a scene's start to the cat's first move. `any` takes
   * in the Prologue.
   */
  readonly time?: "scene" | "opening" | "any";
  /** Whether the cat has it at all. */
  when?(holder: Holder): boolean;
  readonly needs?: readonly Need[];
  /** Its moment has come, so the table is told, and it gets a button of its own. */
  cue?(holder: Holder): boolean;
  /** Its cue is pressing enough to bring it to its player's panel. */
  readonly timely?: boolean;
  /** The id of a slot that it takes out of the move in hand. */
  readonly dodges?: string;
  /** It is one answer to a question that play waits on. */
  readonly due?: boolean;
  /** It is the answer taken for an absent player. */
  readonly fallback?: boolean;
  /** Words that the player may add. */
  readonly asks?: readonly { label: Words; example: Words; limit: number }[];
  effect?(play: Play, said: { choice: string | undefined; texts: readonly string[] }): void;
}

export const OPENING_ORDER = ["bonus", "gift", "theft", "last"] as const;

export interface Opening {
  readonly order: (typeof OPENING_ORDER)[number];
  readonly news?: Phrase;
  /** The other cat, where that is not the bond. */
  other?(play: Play): Cat | undefined;
  /** Gives the number of dice that it moved. */
  effect(play: Play): number;
}

/** What a sheet, bond, special move or status adds to a cat. */
export interface Trait {
  readonly id: string;
  readonly slots?: readonly Slot[];
  readonly tallies?: readonly Tally[];
  readonly claims?: readonly Claim[];
  readonly uses?: readonly Use[];
  readonly opening?: Opening;
  /** What we do where the rule text is silent. */
  readonly ruling?: Words;
}

export interface Status extends Trait {
  readonly label: Phrase;
  /** Left out of reminders, which have room only for what is passing. */
  readonly standing?: boolean;
  readonly ends?: readonly ("own-move" | "other-move" | "scene")[];
  /** It stays when the cat who gave it is gone. */
  readonly outlasts?: boolean;
  readonly waivable?: boolean;
  /** Why the cat can't make a move. */
  readonly holdsBack?: Words;
  /** Why the cat's special moves are turned off. */
  readonly mutes?: Words;
  /** What the table is told when the cat moves with it. */
  readonly atMove?: Phrase;
}

export interface Special extends Trait {
  readonly name: Words;
  readonly text: Words;
  /** The id of a slot, track or tally without which it can't be borrowed. */
  readonly relies?: string;
}

export interface Bond extends Trait {
  readonly name: Words;
  readonly text: Words;
  /** What it means, as the table is told when it is made. */
  readonly news: Phrase;
  /** The other cat's side of it. */
  readonly gives: Status;
}

export interface Sheet extends Trait {
  readonly name: Words;
  readonly icon: string;
  readonly text: Words;
  readonly names: readonly [string, ...string[]];
  readonly look: { readonly hint: Words; readonly example: Words };
  readonly dice: number;
  readonly slots: readonly Slot[];
  readonly bond: Bond;
  readonly moves: readonly Special[];
  /** The id of a move that it always starts with. */
  readonly given?: string;
  /** Every status that its effects give, besides its bond's. */
  readonly statuses?: readonly Status[];
}
