/** Patterns in the fur. Each is clipped to the head or body, so it may run over the edge. */
import type { Looks } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { type Brush, symmetric } from "./brush.ts";
import { COAT_COLOURS, type Coat, WHITE } from "./colours.ts";

interface Pattern {
  head(brush: Brush, coat: Coat): void;
  body(brush: Brush, coat: Coat): void;
  /** The colour of the ear on one side, if not that of the fur. */
  ear?(coat: Coat, side: number): string;
}

const MUZZLE = symmetric("M0 16C10 16 25 22 25 35C25 47 12 56 0 56");
const MASK = symmetric("M0 -22C5 -4 8 14 24 21C40 27 52 30 54 70L0 70");
const BLAZE = symmetric("M0 -50L9 -50C3 -24 4 4 12 16C28 26 28 50 12 72L0 72");
const BIB = symmetric("M0 40L24 40Q30 58 27 72L22 68Q23 81 17 90L13 85Q11 97 0 104");
const LEFT_PATCH = "M-80 -60H-24C-26 -38 -6 -28 -6 -4C-6 24 -36 34 -54 18C-62 10 -70 10 -80 12Z";
const RIGHT_PATCH = "M80 -60H14C10 -36 22 -20 38 -16C54 -12 54 6 80 10Z";

const SPOTS: readonly (readonly [number, number, number])[] = [
  [7, -35, 3.2],
  [8, -22, 2.8],
  [20, -30, 3.6],
  [34, -27, 3],
  [46, -16, 3.6],
  [51, 1, 3.2],
  [60, 15, 3.6],
  [47, 19, 3.2],
  [53, 31, 3],
  [39, 33, 3.2],
];

function muzzle(brush: Brush, { pale }: Coat, opacity: number): void {
  brush.at({ opacity }, () => brush.fill(pale === COAT_COLOURS.white.pale ? WHITE : pale, MUZZLE));
}

function bib(brush: Brush, { pale }: Coat): void {
  brush.fill(pale, BIB);
}

/** A calico's two patches, neither of them the colour of the rest of it. */
function patchesOf(coat: Coat): [string, string] {
  const { ginger, black } = COAT_COLOURS;
  return [coat === ginger ? WHITE : ginger.fur, coat === black ? WHITE : "#4d4352"];
}

export const PATTERNS: Record<Looks["markings"], Pattern> = {
  plain: {
    head: (brush, coat) => muzzle(brush, coat, 0.16),
    body: (brush, coat) => brush.at({ opacity: 0.12 }, () => bib(brush, coat)),
  },
  tabby: {
    head(brush, coat) {
      muzzle(brush, coat, 0.75);
      brush.fill(coat.mark, "M-5 -48H5Q4 -28 0 -13Q-4 -28 -5 -48Z");
      brush.pair(() => {
        brush.fill(coat.mark, "M12 -48H22Q20 -32 13 -20Q11 -34 12 -48Z");
        brush.fill(coat.mark, "M70 -14Q54 -10 44 -2Q58 -2 76 -3ZM78 8Q58 7 44 14Q60 18 78 18Z");
        brush.fill(coat.mark, "M72 27Q54 23 41 27Q54 33 68 38Z");
      });
    },
    body(brush, coat) {
      brush.at({ opacity: 0.6 }, () => bib(brush, coat));
      brush.pair(() =>
        brush.fill(coat.mark, "M90 46Q50 62 26 68Q54 74 94 60ZM96 70Q50 82 22 86Q54 93 98 84Z"),
      );
    },
  },
  tuxedo: { head: (brush, { pale }) => brush.fill(pale, MASK), body: bib },
  calico: {
    head(brush, coat) {
      const [warm, dark] = patchesOf(coat);
      brush.fill(warm, LEFT_PATCH);
      brush.fill(dark, RIGHT_PATCH);
      muzzle(brush, coat, 0.9);
    },
    body(brush, coat) {
      const [warm, dark] = patchesOf(coat);
      brush.fill(warm, oval(56, 78, 34, 26));
      brush.fill(dark, oval(-58, 88, 34, 24));
    },
    ear: (coat, side) => patchesOf(coat)[side < 0 ? 0 : 1],
  },
  points: {
    head(brush, coat) {
      brush.glow(coat.mark, 0, 14, 47, 0.4);
      brush.at({ opacity: 0.4 }, () => brush.glow(coat.pale, 0, 35, 22, 0.4));
    },
    body: (brush, coat) => brush.at({ opacity: 0.5 }, () => bib(brush, coat)),
    ear: ({ mark }) => mark,
  },
  spots: {
    head(brush, coat) {
      muzzle(brush, coat, 0.75);
      const spots = SPOTS.map(([x, y, size]) => oval(x, y, size, size * 0.85)).join("");
      brush.pair(() => brush.fill(coat.mark, spots));
    },
    body(brush, coat) {
      brush.at({ opacity: 0.5 }, () => bib(brush, coat));
      const spots = [oval(36, 68, 5, 4), oval(22, 80, 4), oval(42, 85, 5, 4), oval(60, 66, 5)];
      brush.pair(() => brush.fill(coat.mark, spots.join("")));
    },
  },
  patch: {
    head(brush, coat) {
      brush.fill(coat.mark, LEFT_PATCH);
      muzzle(brush, coat, 0.5);
    },
    body: (brush, { mark }) => brush.fill(mark, oval(54, 84, 30, 24)),
    ear: ({ fur, mark }, side) => (side < 0 ? mark : fur),
  },
  blaze: { head: (brush, { pale }) => brush.fill(pale, BLAZE), body: bib },
  sweeping: {
    head(brush, coat) {
      muzzle(brush, coat, 0.6);
      brush.pair(() => {
        brush.fill(coat.mark, "M4 -8C4 -26 12 -40 28 -48L36 -42C18 -36 9 -24 4 -8Z");
        brush.fill(coat.mark, "M18 -16C28 -28 42 -32 58 -32L60 -23C44 -25 30 -23 18 -16Z");
        brush.fill(coat.mark, "M36 2C48 0 58 -6 70 -14L72 -3C60 4 48 5 36 2Z");
        brush.fill(coat.mark, "M26 24C42 24 56 17 72 6L72 17C56 27 42 28 26 24Z");
      });
    },
    body: (brush, { mark }) =>
      brush.pair(() =>
        brush.fill(
          mark,
          "M4 100Q14 70 40 50L48 60Q20 74 4 100ZM22 104Q34 82 56 72L60 84Q38 88 22 104Z",
        ),
      ),
  },
  split: {
    head: (brush, { mark }) => brush.fill(mark, "M0 -60H90V80H0Z"),
    body: (brush, { mark }) => brush.fill(mark, "M0 20H-100V112H0Z"),
    ear: ({ fur, mark }, side) => (side > 0 ? mark : fur),
  },
};
