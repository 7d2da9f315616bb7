/** Full-colour drawing with SVG paths, on a square from −100 to 100. */
import type * as Skia from "@napi-rs/canvas";
import { oval } from "../shapes.ts";

/** A colour, or a gradient. */
export type Paint = string | ReturnType<Skia.SKRSContext2D["createLinearGradient"]>;
type Stops = readonly (readonly [at: number, colour: string])[];

export const OUTLINE = "#211a2b";
export const SQUARE = "M-100 -100H100V100H-100Z";

export interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** A rotation, in radians. */
  readonly turn?: number;
  readonly opacity?: number;
  /** The side to draw on, where −1 mirrors it. */
  readonly side?: number;
}

export class Brush {
  readonly #context: Skia.SKRSContext2D;
  readonly #Path: typeof Skia.Path2D;

  constructor(skia: typeof Skia, canvas: Skia.Canvas) {
    this.#Path = skia.Path2D;
    this.#context = canvas.getContext("2d");
    this.#context.translate(canvas.width / 2, canvas.height / 2);
    this.#context.scale(canvas.width / 200, canvas.height / 200);
    this.#context.lineCap = "round";
    this.#context.lineJoin = "round";
  }

  fill(paint: Paint, path: string): void {
    this.#context.fillStyle = paint;
    this.#context.fill(new this.#Path(path));
  }

  stroke(paint: Paint, width: number, path: string): void {
    this.#context.strokeStyle = paint;
    this.#context.lineWidth = width;
    this.#context.stroke(new this.#Path(path));
  }

  /** Fills a shape, with an outline around the outside of it. */
  shape(paint: Paint, path: string, outline = 2.6): void {
    this.stroke(OUTLINE, 2 * outline, path);
    this.fill(paint, path);
  }

  at(placing: Placing, draw: () => void): void {
    const { x = 0, y = 0, scale = 1, turn = 0, opacity = 1, side = 1 } = placing;
    this.#context.save();
    this.#context.translate(x, y);
    this.#context.rotate(turn);
    this.#context.scale(scale * side, scale);
    this.#context.globalAlpha *= opacity;
    draw();
    this.#context.restore();
  }

  /** Draws on the right, and again mirrored on the left. */
  pair(draw: (side: number) => void): void {
    for (const side of [1, -1]) this.at({ side }, () => draw(side));
  }

  inside(path: string, draw: () => void): void {
    this.at({}, () => {
      this.#context.clip(new this.#Path(path));
      draw();
    });
  }

  /** A gradient from one height down to another. */
  downward(top: number, bottom: number, stops: Stops): Paint {
    const gradient = this.#context.createLinearGradient(0, top, 0, bottom);
    for (const stop of stops) gradient.addColorStop(...stop);
    return gradient;
  }

  outward(x: number, y: number, radius: number, stops: Stops): Paint {
    const gradient = this.#context.createRadialGradient(x, y, 0, x, y, radius);
    for (const stop of stops) gradient.addColorStop(...stop);
    return gradient;
  }

  /** A round patch of a `#rrggbb` colour, solid as far as `core` and then fading away. */
  glow(colour: string, x: number, y: number, radius: number, core = 0): void {
    const stops: Stops = [
      [core, colour],
      [1, `${colour}00`],
    ];
    this.fill(this.outward(x, y, radius, stops), oval(x, y, radius));
  }
}

/** Closes a right half with its mirror image. It runs from x = 0 to x = 0 in `L`, `Q` and `C`. */
export function symmetric(half: string): string {
  const segments = (half.match(/[MLQC][^MLQC]+/g) ?? []).map((segment) => ({
    command: segment[0],
    points: (segment.match(/-?[\d.]+ -?[\d.]+/g) ?? []).map((point) =>
      point.startsWith("-") ? point.slice(1) : `-${point}`,
    ),
  }));
  const back = segments
    .slice(1)
    .map(({ command, points }, at) =>
      [command, ...points.slice(0, -1).reverse(), segments[at]?.points.at(-1)].join(" "),
    );
  return `${half}${back.reverse().join("")}Z`;
}
