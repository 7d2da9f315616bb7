/** What a portrait is made from, as plain data. */

import { type Plain, t } from "./words.ts";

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

/** The figures that are not cats. */
export const EMBLEM_IDS = [
  "narrator",
  "foe",
  "disaster",
  "human",
  "bird",
  "dog",
  "rodent",
  "rabbit",
  "creature",
  "thing",
] as const;
export type Emblem = (typeof EMBLEM_IDS)[number];

export function isEmblem(figure: Build | Emblem): figure is Emblem {
  return EMBLEM_IDS.some((emblem) => emblem === figure);
}

/** What a host may say that one of the cast is. These are stored too. */
export const FACES = [
  "cat",
  "human",
  "bird",
  "dog",
  "rodent",
  "rabbit",
  "creature",
  "thing",
  "foe",
] as const;
export type Face = (typeof FACES)[number];

export const FACE_LABELS: Record<Face, Plain> = {
  cat: t`A cat`,
  human: t`A human`,
  bird: t`A bird`,
  dog: t`A dog`,
  rodent: t`A mouse or other rodent`,
  rabbit: t`A rabbit`,
  creature: t`Some other friendly creature`,
  thing: t`A thing, such as a robot`,
  foe: t`A snarling foe`,
};

/** Which square of a player's own picture is shown. These are stored too. */
export type Framing = "top" | "middle" | "bottom" | "left" | "right" | "close" | "whole";

/** What a game says of someone's appearance. */
export interface Likeness {
  readonly figure: Build | Emblem;
  /** Nobody has said what they are, so a name or description that does so overrules `figure`. */
  readonly isGuess?: boolean;
  /** The looks that suit them, until others are chosen. A feature left out may be anything. */
  readonly suits?: { readonly [F in Feature]?: readonly Looks[F][] };
  readonly details?: Readonly<Partial<Record<Detail, number>>>;
}

/** All that drawing needs. It can be sent to the worker. */
export interface Portrait extends Pick<Likeness, "figure" | "details"> {
  readonly looks: Looks;
  /** A small copy of a player's own picture. It is shown in place of the drawing. */
  readonly upload?: Uint8Array | undefined;
  readonly framing?: Framing | undefined;
}

/** The side of every portrait, in pixels. */
export const PORTRAIT_SIZE = 256;

/**
 * The limits on a player's own picture. The time is for fetching it, and as much again for
 * redrawing it.
 */
export const UPLOAD_LIMITS = { bytes: 10 * 2 ** 20, pixels: 25_000_000, seconds: 15 } as const;
