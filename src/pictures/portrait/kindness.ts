/** The parts that make any face a kind one. */
import { oval } from "../shapes.ts";
import { type Brush, OUTLINE } from "./brush.ts";
import { WHITE } from "./colours.ts";

/** Draws two dark, shining eyes. A `rim` of white keeps them visible on dark fur. */
export function drawKindEyes(brush: Brush, x: number, y: number, size: number, rim = 0): void {
  brush.pair((side) => {
    if (rim) brush.shape(WHITE, oval(x, y, size + rim, 1.15 * size + rim), 1.4);
    brush.fill(OUTLINE, oval(x, y, size, 1.15 * size));
    brush.fill("#ffffff", oval(x - 0.35 * size * side, y - 0.4 * size, 0.36 * size));
  });
}

export function drawBlush(brush: Brush, x: number, y: number): void {
  brush.at({ opacity: 0.7 }, () => brush.pair(() => brush.glow("#ff8f9e", x, y, 13, 0.2)));
}

/** Draws an open smile, whose corners are at height `y`. */
export function drawSmile(brush: Brush, y: number, half: number): void {
  const mouth = `M${-half} ${y}Q0 ${y + 0.3 * half} ${half} ${y}C${0.8 * half} ${y + 1.2 * half} ${-0.8 * half} ${y + 1.2 * half} ${-half} ${y}Z`;
  brush.shape("#7d2438", mouth, 1.5);
  brush.inside(mouth, () => brush.fill("#f4838f", oval(0, y + half, 0.6 * half, 0.5 * half)));
}
