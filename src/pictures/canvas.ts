/** One small canvas draws every sprite. */
import type * as Skia from "@napi-rs/canvas";
import type { Fonts } from "./fonts.ts";
import { LARGEST_SPRITE, type Point, type Size } from "./geometry.ts";
import { directionOf, ELLIPSIS, printable, wrap } from "./lettering.ts";
import { CLEAR, INK, type Ink, nearest } from "./palette.ts";
import { loadSkia } from "./skia.ts";

/** How far a name may be narrowed. One that is a little too long reads better so than cut short. */
const SQUEEZE = 0.85;
/** How far a word may be shrunk. One that is too long for its line reads better small than broken. */
const SHRINK = 0.82;

export interface Lettering {
  readonly size: number;
  readonly ink: Ink;
  readonly serif?: boolean;
  readonly align?: "left" | "center" | "right";
  readonly width?: number;
  readonly lines?: number;
  /** What to write if our fonts can't write it all. By default, an ellipsis. */
  readonly otherwise?: string;
  /** A plate behind the words, for reading them over a busy ground. */
  readonly plate?: Ink;
}

export class SpriteCanvas {
  readonly #skia: typeof Skia;
  readonly #context: Skia.SKRSContext2D;
  readonly #fonts: Fonts;

  constructor(skia: typeof Skia, fonts: Fonts) {
    this.#skia = skia;
    this.#fonts = fonts;
    this.#context = skia.createCanvas(LARGEST_SPRITE.width, LARGEST_SPRITE.height).getContext("2d");
  }

  /** Draws a sprite, and gives a palette index for each of its pixels. */
  render(sprite: Size & { ground?: Ink; draw(canvas: SpriteCanvas): void }): Uint8Array {
    const { width, height, ground } = sprite;
    this.#context.reset();
    if (ground) this.box(ground, { x: 0, y: 0, width, height });
    sprite.draw(this);
    const { data } = this.#context.getImageData(0, 0, width, height);
    const pixels = new Uint8Array(width * height);
    for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
      const drawn = (data[at + 3] ?? 0) >= 128;
      pixels[pixel] = drawn ? nearest(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0) : CLEAR;
    }
    return pixels;
  }

  /** Draws about another origin. `turn` is in radians. */
  at(place: Point & { readonly scale?: number; readonly turn?: number }, draw: () => void): void {
    const { x, y, scale = 1, turn = 0 } = place;
    this.#context.save();
    this.#context.translate(x, y);
    this.#context.rotate(turn);
    this.#context.scale(scale, scale);
    draw();
    this.#context.restore();
  }

  box(ink: Ink, { x, y, width, height }: Point & Size, radius = 0): void {
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
    this.#context.fillStyle = INK[ink];
    this.#context.fill();
  }

  disc(ink: Ink, x: number, y: number, radius: number): void {
    this.box(ink, { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius);
  }

  /** Fills an SVG path. Where its parts overlap, they cut holes. */
  fill(ink: Ink, path: string): void {
    this.#context.fillStyle = INK[ink];
    this.#context.fill(new this.#skia.Path2D(path), "evenodd");
  }

  stroke(ink: Ink, width: number, path: string): void {
    this.#context.strokeStyle = INK[ink];
    this.#context.lineWidth = width;
    this.#context.lineCap = "round";
    this.#context.lineJoin = "round";
    this.#context.stroke(new this.#skia.Path2D(path));
  }

  /** Writes text. `y` is the first line's baseline. */
  write(text: string, x: number, y: number, style: Lettering): void {
    const { ink, serif, plate, align = "center", lines = 1, otherwise = "" } = style;
    const { width = LARGEST_SPRITE.width } = style;
    const context = this.#context;
    const canDraw = (grapheme: string): boolean => this.#fonts.canDraw(grapheme);
    const words = printable(text, canDraw) || printable(otherwise, canDraw) || (text && ELLIPSIS);
    const families = this.#fonts.familiesFor(words, serif);
    const font = (size: number): string => `bold ${size}px ${families}`;
    context.direction = directionOf(words);
    context.font = font(style.size);
    context.textAlign = align;
    const measure = (line: string): number => context.measureText(line).width;
    const fits = (line: string): boolean => measure(line) * SQUEEZE <= width;
    const whole = fits(words) || words.split(/[ -]/).every(fits);
    const size = whole ? style.size : Math.round(style.size * SHRINK);
    context.font = font(size);
    const wrapped = wrap(words, lines, fits);
    const leading = Math.round(size * 1.12);
    if (plate && words) {
      const widest = Math.min(width, Math.max(...wrapped.map(measure))) + 12;
      const height = wrapped.length * leading + 8;
      this.box(plate, { x: x - widest / 2, y: y - size - 1, width: widest, height }, 9);
    }
    context.fillStyle = INK[ink];
    for (const [at, line] of wrapped.entries()) context.fillText(line, x, y + at * leading, width);
  }
}

let shared: Promise<SpriteCanvas> | undefined;

/**
 * Gives the one canvas that serves every picture. Fonts belong to the process, and `render` never
 * yields.
 */
export function loadCanvas(): Promise<SpriteCanvas> {
  shared ??= Promise.all([loadSkia(), import("./fonts.ts")]).then(
    ([skia, { Fonts }]) => new SpriteCanvas(skia, new Fonts(skia)),
  );
  return shared;
}
