import type { Plain, Worded } from "./words.ts";

export type Suit = "♠" | "♣" | "♥" | "♦";

/** A playing card from ace (1) to ten, or the back of one. */
export type CardFace = { readonly rank: number; readonly suit: Suit } | "back";

export interface CardRow {
  readonly label: Plain;
  /** Written in place of the cards, if there are none. */
  readonly ifEmpty?: Plain;
  readonly cards: readonly {
    readonly face: CardFace;
    readonly caption?: Plain;
    /** Set apart from the rest, as a winning bid is. */
    readonly marked?: boolean;
  }[];
}

export interface Die {
  readonly pips: number;
  readonly success: boolean;
}

export type MapSymbolId =
  | "crown"
  | "ghost"
  | "portal"
  | "dog"
  | "cage"
  | "mask"
  | "lantern"
  | "claws"
  | "waves"
  | "skull"
  | "ruin"
  | "den"
  | "heart"
  | "tree"
  | "fish"
  | "tower"
  | "house"
  | "paw";

/** One roll among several, labelled with whose it is. */
export interface DiceRow {
  readonly label: Plain;
  readonly dice: readonly Die[];
}

export const MOST_DICE_ROWS = 8;

export interface Place {
  readonly name: Plain;
  /** What sort of place it is, in words. */
  readonly kind: Plain;
  /** What it is drawn as: a paw, if it has none. */
  readonly symbol?: MapSymbolId | undefined;
}

/** What to draw, as plain data. The message must stand without it. */
export type Picture = { readonly alt: Plain } & (
  | { readonly kind: "cards"; readonly rows: readonly CardRow[] }
  | { readonly kind: "dice"; readonly dice: readonly Die[] }
  | { readonly kind: "rolls"; readonly rows: readonly DiceRow[] }
  | { readonly kind: "map"; readonly title: Plain; readonly places: readonly Place[] }
);

/** A picture in one reader's language. Only such a picture can be drawn, attached or stored. */
export type WordedPicture = Worded<Picture>;

export type MapPicture = Extract<Picture, { kind: "map" }>;
