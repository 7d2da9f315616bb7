/** How each temperament plays. */

import { fingerprint } from "../../../engine/json.ts";
import type { Temperament } from "../../../engine/stand-ins.ts";

export interface Traits {
  /** Out of ten: how often it spends its best card to be Captain. */
  readonly ambition: number;
  /** Out of five: how often it starts a conflict under a person's captaincy. */
  readonly daring: number;
  /** Out of ten: how often it helps a person. It is half as keen to help a stand-in. */
  readonly loyalty: number;
  /** Out of ten: how often it sits out a scene that would force a bad-looking laser. */
  readonly caution: number;
  /** Out of ten: how often its world plays high or, below zero, low. Otherwise it plays the middle card. */
  readonly sternness: number;
  /** What its laser must show before it fires by choice. */
  readonly firesAt: number;
  /** With no card this good, it gives a conflict up and sheds its worst. */
  readonly triesFrom: number;
  /** A card this good will do, and any better one is kept. */
  readonly enough: number;
}

// biome-ignore format: a table
export const TRAITS: Record<Temperament, Traits> = {
  bold:   { ambition: 8, daring: 5, loyalty: 4, caution: 0, sternness: 3,  firesAt: 4,  triesFrom: -10, enough: 10 },
  shy:    { ambition: 0, daring: 1, loyalty: 3, caution: 8, sternness: -3, firesAt: 14, triesFrom: -3,  enough: 8 },
  kind:   { ambition: 2, daring: 2, loyalty: 8, caution: 2, sternness: -5, firesAt: 10, triesFrom: -5,  enough: 8 },
  sly:    { ambition: 5, daring: 3, loyalty: 2, caution: 5, sternness: 2,  firesAt: 8,  triesFrom: -1,  enough: 6 },
  dreamy: { ambition: 3, daring: 3, loyalty: 5, caution: 1, sternness: 0,  firesAt: 6,  triesFrom: -7,  enough: 9 },
};

/** Comes true so many times out of ten, but always the same way for one occasion. */
export function isInclined(outOfTen: number, ...occasion: (string | number)[]): boolean {
  return Number.parseInt(fingerprint(occasion, 8), 36) % 10 < outOfTen;
}
