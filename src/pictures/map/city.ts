/** What every map is drawn on: a moonlit skyline, then streets and a river seen from above. */
import seedrandom from "seedrandom";
import type { SpriteCanvas } from "../canvas.ts";
import { type Sprite, type Stamp, stamp } from "../scene.ts";

export const WIDTH = 660;
export const SKY_HEIGHT = 150;
const BAND = 128;
const BLOCK = { width: 66, height: 50 };
const TILT = -0.2;

const CAT =
  "M-16 0C-24 -18 -14 -32 -9 -38Q-15 -44 -13 -52L-13 -65L-4 -57H4L13 -65L13 -52Q15 -44 9 -38C14 -32 24 -18 16 0Z";

function drawSky(canvas: SpriteCanvas): void {
  const random = seedrandom("sky");
  for (let star = 0; star < 60; star++)
    canvas.disc("mist", random() * WIDTH, random() * 110, 0.6 + random() * 0.8);
  canvas.disc("paper", 580, 62, 48);
  for (let x = -6; x < WIDTH; ) {
    const width = 26 + Math.floor(random() * 26);
    const top = x > 500 ? 120 : 86 + Math.floor(random() * 38);
    canvas.box("night", { x, y: top, width, height: SKY_HEIGHT });
    if (random() < 0.4) canvas.fill("night", `M${x} ${top + 1}l${width / 2} -15l${width / 2} 15Z`);
    else canvas.box("night", { x: x + 5, y: top - 8, width: 6, height: 9 });
    for (let y = top + 8; y < SKY_HEIGHT - 12; y += 12)
      for (let left = x + 6; left < x + width - 8; left += 10)
        canvas.box(random() < 0.25 ? "gold" : "block", { x: left, y, width: 4, height: 6 });
    x += width;
  }
  canvas.fill("night", "M540 121V100H620V121Z");
  canvas.at({ x: 576, y: 101 }, () => {
    canvas.fill("night", CAT);
    canvas.stroke("night", 5, "M14 -4C34 -4 22 -24 32 -30");
    canvas.stroke("gold", 2.5, "M-7 -49L-4 -48M7 -49L4 -48");
  });
}

function drawBlock(canvas: SpriteCanvas, random: () => number): void {
  const plot = { x: 0, y: 0, width: BLOCK.width - 9, height: BLOCK.height - 9 };
  if (random() < 0.1) {
    canvas.box("park", plot, 10);
    for (let tree = 0; tree < 5; tree++)
      canvas.disc("feltShade", 10 + random() * 37, 10 + random() * 21, 5);
    return;
  }
  canvas.box("block", plot, 3);
  for (let x = 4; x < 44; x += 17) {
    const height = 10 + random() * 23;
    const y = random() < 0.5 ? 4 : plot.height - 4 - height;
    if (random() < 0.7) canvas.box("roof", { x, y, width: 14, height });
  }
  if (random() < 0.3) canvas.disc("gold", -4.5, -4.5, 1.7);
}

function riverAt(y: number): number {
  return 330 + 210 * Math.sin(y / 190 + 2.3) + 26 * Math.sin(y / 57);
}

/**
 * Draws a band of streets. Blocks are seeded by where they stand, so that neighbouring bands join
 * up.
 */
function drawStreets(canvas: SpriteCanvas, top: number): void {
  canvas.at({ x: 0, y: 0, turn: TILT }, () => {
    for (let column = -7; column < 12; column++)
      for (let row = 0; row < 40; row++) {
        const [x, y] = [column * BLOCK.width + (row % 2) * 22, row * BLOCK.height];
        const depth = x * Math.sin(TILT) + y * Math.cos(TILT) - top;
        if (depth > -BLOCK.height && depth < BAND + 20)
          canvas.at({ x, y }, () => drawBlock(canvas, seedrandom(`block ${column} ${row}`)));
      }
  });
  const depths = Array.from({ length: BAND / 4 + 33 }, (_, at) => top - 64 + at * 4);
  const course = `M${depths.map((y) => `${riverAt(y)} ${y}`).join("L")}`;
  canvas.stroke("night", 58, course);
  canvas.stroke("river", 44, course);
  for (const y of depths) {
    const x = riverAt(y);
    if (y % 24 === 0) canvas.stroke("dusk", 2, `M${x - 12} ${y}q5 -5 10 0t10 0`);
    if (y % 220 !== 140) continue;
    canvas.at({ x, y, turn: -Math.atan(riverAt(y + 1) - x) }, () => {
      canvas.box("roof", { x: -32, y: -7, width: 64, height: 14 }, 3);
      for (const end of [-26, 26]) canvas.disc("gold", end, 0, 2);
    });
  }
}

const SKY: Sprite = { key: "sky", width: WIDTH, height: SKY_HEIGHT, ground: "dusk", draw: drawSky };

function streets(top: number): Sprite {
  return {
    key: `streets ${top}`,
    width: WIDTH,
    height: BAND,
    ground: "night",
    draw: (canvas) => canvas.at({ x: 0, y: -top }, () => drawStreets(canvas, top)),
  };
}

export function city(height: number): Stamp[] {
  const bands = Array.from({ length: Math.ceil((height - SKY_HEIGHT) / BAND) }, (_, at) =>
    stamp(streets(at * BAND), 0, SKY_HEIGHT + at * BAND),
  );
  return [stamp(SKY, 0, 0), ...bands];
}
