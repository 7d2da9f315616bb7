/** What a portrait is made from, as plain data. */

export const COATS = [
  "ginger",
  "slate",
  "cream",
  "black",
  "brown",
  "white",
  "tawny",
  "silver",
  "chocolate",
  "lilac",
] as const;
export const MARKINGS = [
  "plain",
  "tabby",
  "tuxedo",
  "calico",
  "points",
  "spots",
  "patch",
  "blaze",
  "sweeping",
  "split",
] as const;
export const EYES = ["green", "gold", "blue", "copper", "violet", "teal", "red", "odd"] as const;
export const EARS = ["pointed", "tall", "round", "folded", "tufted", "notched"] as const;

/** What a player may choose. The values are stored, so add to these lists but rename nothing. */
export const LOOKS = { coat: COATS, markings: MARKINGS, eyes: EYES, ears: EARS } as const;
export type Feature = keyof typeof LOOKS;
export type Looks = { readonly [F in Feature]: (typeof LOOKS)[F][number] };

/** Something worn or suffered. Those that come by degrees are counted, and the rest are 1. */
export type Detail =
  | "scars"
  | "plasters"
  | "symbol"
  | "moon"
  | "fading"
  | "gloom"
  | "grime"
  | "fury"
  | "static"
  | "singed"
  | "wind"
  | "laser"
  | "sparkles"
  | "crown"
  | "radio"
  | "bow"
  | "bell"
  | "whiskers";

export type Build = "cat" | "kitten" | "burly" | "sleek" | "shaggy" | "scruffy" | "wild" | "fancy";

/** The emblems that stand in for a face, for those who are not known to be cats. */
export const EMBLEM_IDS = ["narrator", "foe", "disaster", "human", "rabbit"] as const;
export type Emblem = (typeof EMBLEM_IDS)[number];

export function isEmblem(figure: Build | Emblem): figure is Emblem {
  return EMBLEM_IDS.some((emblem) => emblem === figure);
}

/** What a game says of someone's appearance. */
export interface Likeness {
  readonly figure: Build | Emblem;
  /** The looks that suit them, until others are chosen. A feature left out may be anything. */
  readonly suits?: { readonly [F in Feature]?: readonly Looks[F][] };
  readonly details?: Readonly<Partial<Record<Detail, number>>>;
}

/** All that drawing needs. It can be sent to a worker thread. */
export interface Portrait extends Pick<Likeness, "figure" | "details"> {
  readonly looks: Looks;
  /** A player's own picture, as a small PNG. It is shown in place of the drawing. */
  readonly upload?: Uint8Array | undefined;
}

/** The side of every portrait, in pixels. */
export const PORTRAIT_SIZE = 256;

/**
 * The limits on a player's own picture. The time is for fetching it, and as much again for
 * redrawing it.
 */
export const UPLOAD_LIMITS = { bytes: 10 * 2 ** 20, pixels: 25_000_000, seconds: 15 } as const;
