/** The map's symbols. Paths are centred in a square of 100. */

import type { MapSymbolId, Place } from "../../engine/picture.ts";
import type { Ink } from "../palette.ts";
import { HEART, oval, PAW } from "../shapes.ts";

export interface MapSymbol {
  readonly name: MapSymbolId;
  readonly ink: Ink;
  readonly fill?: string;
  readonly stroke?: string;
}

const wave = (y: number): string => `M-39 ${y}q13 -16 26 0t26 0t26 0`;

const SYMBOLS: readonly MapSymbol[] = [
  {
    name: "crown",
    ink: "gold",
    fill: `M-36 20L-44 -24L-20 -4L0 -36L20 -4L44 -24L36 20ZM-36 26H36V36H-36Z${oval(0, 4, 6)}`,
  },
  {
    name: "ghost",
    ink: "paper",
    fill: `M-32 42V-10C-32 -54 32 -54 32 -10V42L19 30L9 42L0 30L-9 42L-19 30Z${oval(-12, -10, 6, 9)}${oval(12, -10, 6, 9)}`,
  },
  {
    name: "portal",
    ink: "aqua",
    fill: "M0 -14Q3 5 16 8Q3 11 0 30Q-3 11 -16 8Q-3 5 0 -14Z",
    stroke: "M-30 38V-8C-30 -48 30 -48 30 -8V38M-40 38H-24M24 38H40",
  },
  {
    name: "dog",
    ink: "ember",
    fill: `M-30 38L-26 -8L-24 -46L-6 -22Q8 -24 14 -12L46 -4L44 6L34 8L30 15L25 8L8 10L36 23L32 30L8 26L4 44Z${oval(1, -9, 4.5)}`,
  },
  {
    name: "cage",
    ink: "mist",
    stroke: "M-32 36V-6C-32 -44 32 -44 32 -6V36ZM-11 -32V36M11 -32V36M-32 0H32M0 -36V-44",
  },
  {
    name: "mask",
    ink: "ember",
    fill: "M-48 -22Q-20 -24 0 -12Q20 -24 48 -22Q48 24 20 24Q8 24 0 12Q-8 24 -20 24Q-48 24 -48 -22ZM-36 -7Q-16 -12 -10 6Q-30 16 -36 -7ZM36 -7Q16 -12 10 6Q30 16 36 -7Z",
  },
  {
    name: "lantern",
    ink: "gold",
    fill: "M0 -6Q18 20 0 24Q-18 20 0 -6Z",
    stroke: "M-20 -16H20L26 36H-26ZM-20 -16L0 -30L20 -16M0 -30V-44",
  },
  {
    name: "claws",
    ink: "ember",
    fill: "M-6 -44Q-14 -6 -44 22Q-34 -16 -6 -44ZM22 -42Q10 6 -24 42Q-10 -8 22 -42ZM44 -22Q34 16 6 44Q14 6 44 -22Z",
  },
  {
    name: "waves",
    ink: "aqua",
    stroke: wave(-22) + wave(0) + wave(22),
  },
  {
    name: "skull",
    ink: "paper",
    fill: `M-20 40V24C-56 6 -38 -42 0 -42C38 -42 56 6 20 24V40H10V30H5V40H-5V30H-10V40Z${oval(-15, -5, 10)}${oval(15, -5, 10)}M0 7L6 19H-6Z`,
  },
  {
    name: "ruin",
    ink: "mist",
    fill: "M-32 38V-4H-44L-4 -42L4 -22L-6 -12L12 -4L18 -18L32 -8V38H10V14H-8V38ZM-24 -2H-13V9H-24Z",
  },
  {
    name: "den",
    ink: "leaf",
    fill: `M-46 32C-46 -54 46 -54 46 32H30C30 -30 -30 -30 -30 32Z${oval(-10, 13, 6, 8)}${oval(10, 13, 6, 8)}`,
  },
  {
    name: "heart",
    ink: "ember",
    fill: HEART,
  },
  {
    name: "tree",
    ink: "leaf",
    fill: "M0 -46L24 -16H13L33 8H20L40 30H6V46H-6V30H-40L-20 8H-33L-13 -16H-24Z",
  },
  {
    name: "fish",
    ink: "aqua",
    fill: `M-46 0Q-12 -44 24 -7L44 -24L38 0L44 24L24 7Q-12 44 -46 0Z${oval(-24, -4, 4.5)}`,
  },
  {
    name: "tower",
    ink: "mist",
    fill: `M-20 44V-16H-28L0 -48L28 -16H20V44H7V24H-7V44Z${oval(0, 0, 10)}`,
  },
  {
    name: "house",
    ink: "gold",
    fill: "M-32 36V-2H-44L0 -42L18 -26V-38H29V-16L44 -2H32V36H9V10H-9V36Z",
  },
];

const ELSEWHERE: MapSymbol = { name: "paw", ink: "mist", fill: PAW };

export function symbolFor({ symbol }: Pick<Place, "symbol">): MapSymbol {
  return SYMBOLS.find(({ name }) => name === symbol) ?? ELSEWHERE;
}
