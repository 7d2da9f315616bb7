/** Every colour that a picture can hold. A byte a pixel is what makes pictures cheap to encode. */

export const INK = {
  felt: "#17403f",
  feltShade: "#0d2a2b",
  feltLine: "#7fa9a3",
  paper: "#fffaee",
  black: "#191b26",
  red: "#c21f32",
  gold: "#ffcb52",
  plum: "#563a8c",
  lilac: "#8467bf",
  night: "#0e1226",
  dusk: "#2b2f5e",
  block: "#272e4b",
  roof: "#353d60",
  river: "#1c4470",
  park: "#1d4039",
  mist: "#a9b4d6",
  aqua: "#7fd3f0",
  leaf: "#93dc9c",
  ember: "#ff957a",
} as const;

export type Ink = keyof typeof INK;

/** Inks that meet along an edge, and so need shades between them to look smooth. */
const NEIGHBOURS: readonly (readonly [Ink, readonly Ink[]])[] = [
  ["felt", ["feltShade", "feltLine", "paper", "gold"]],
  ["feltShade", ["paper", "feltLine", "gold"]],
  ["paper", ["black", "red", "gold", "plum"]],
  ["black", ["gold"]],
  ["plum", ["lilac", "gold", "night"]],
  ["night", ["dusk", "roof", "river", "park", "mist", "paper", "gold", "aqua", "leaf", "ember"]],
  ["dusk", ["paper", "gold"]],
  ["river", ["aqua"]],
];
const STEPS = 8;

type Rgb = readonly [number, number, number];

function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function shades(from: Ink, to: Ink): Rgb[] {
  const [a, b] = [rgbOf(INK[from]), rgbOf(INK[to])];
  return Array.from({ length: STEPS - 1 }, (_, step) => {
    const mix = (at: 0 | 1 | 2): number =>
      Math.round(a[at] + ((b[at] - a[at]) * (step + 1)) / STEPS);
    return [mix(0), mix(1), mix(2)];
  });
}

/** The index for the parts of a sprite that let the picture show through. No picture holds it. */
export const CLEAR = 0;

export const PALETTE: readonly Rgb[] = [
  [0, 0, 0],
  ...NEIGHBOURS.flatMap(([from, others]) => others.flatMap((to) => shades(from, to))),
  ...Object.values(INK).map(rgbOf),
];

function bucketOf(r: number, g: number, b: number): number {
  return ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);
}

/**
 * Each colour's nearest palette index, filled as colours turn up. The inks go in last, so that each
 * is always matched exactly.
 */
const matches = new Uint8Array(1 << 18);
for (const [index, colour] of PALETTE.entries()) matches[bucketOf(...colour)] = index;

function search(r: number, g: number, b: number): number {
  let best = CLEAR;
  let least = Number.POSITIVE_INFINITY;
  PALETTE.forEach((colour, index) => {
    const distance = 2 * (colour[0] - r) ** 2 + 4 * (colour[1] - g) ** 2 + (colour[2] - b) ** 2;
    if (index !== CLEAR && distance < least) [best, least] = [index, distance];
  });
  return best;
}

export function nearest(r: number, g: number, b: number): number {
  const bucket = bucketOf(r, g, b);
  // Searching from the bucket's middle keeps the answer the same whichever colour came first.
  matches[bucket] ||= search((r & ~3) + 2, (g & ~3) + 2, (b & ~3) + 2);
  return matches[bucket];
}

export function indexOf(ink: Ink): number {
  return nearest(...rgbOf(INK[ink]));
}
