/** A picture is sprites stamped on a plain ground. Laying one out needs no canvas. */

import type { SpriteCanvas } from "./canvas.ts";
import type { Point, Size } from "./geometry.ts";
import type { Ink } from "./palette.ts";

export interface Sprite extends Size {
  /** Names the sprite. Those of one key and size must look alike, since only the first is drawn. */
  readonly key: string;
  /** The colour beneath it. Without one, whatever is left undrawn shows the picture. */
  readonly ground?: Ink;
  readonly draw: (canvas: SpriteCanvas) => void;
}

export interface Stamp extends Point {
  readonly sprite: Sprite;
}

export interface Scene extends Size {
  readonly ground: Ink;
  readonly stamps: readonly Stamp[];
}

export function stamp(sprite: Sprite, x: number, y: number): Stamp {
  return { sprite, x: Math.round(x), y: Math.round(y) };
}

/**
 * Splits items into as few lines as will do, filled evenly so that nothing is left alone on the
 * last.
 */
export function inLines<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const start = (line: number): number => Math.ceil((line * items.length) / count);
  return Array.from({ length: count }, (_, line) => items.slice(start(line), start(line + 1)));
}

export function checkRange(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`Cannot draw ${value} ${what}: a picture takes ${least} to ${most}`);
}
