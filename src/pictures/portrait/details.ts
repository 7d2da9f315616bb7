/** What a cat wears, and what play has done to it. */
import type { Portrait } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { type Brush, OUTLINE, type Placing, SQUARE, symmetric } from "./brush.ts";
import { GOLD, RED, WHITE } from "./colours.ts";

export type Details = NonNullable<Portrait["details"]>;

export const SPARKLE = "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z";
export const BOLT = "M3 -14L-8 2H-1L-4 14L8 -3H1Z";

/** Where scars go, in the order that they are earned. The first runs across an eye. */
const SCARS: readonly Placing[] = [
  { x: -28, y: 0, turn: 0.22, scale: 2.5 },
  { x: 46, y: 25, turn: -0.7, scale: 1.1 },
  { x: 26, y: -28, turn: 0.9, scale: 1.1 },
  { x: 0, y: 9, turn: 1.25, scale: 0.85 },
  { x: -48, y: 29, turn: 0.8 },
  { x: 13, y: 47, turn: -0.3, scale: 0.7 },
  { x: -8, y: -30, turn: -0.5, scale: 0.9 },
  { x: 53, y: 4, turn: -0.3, scale: 0.9 },
  { x: -22, y: 44, turn: 0.6, scale: 0.75 },
  { x: -50, y: -10, turn: 0.4, scale: 0.85 },
  { x: 34, y: 42, turn: 1, scale: 0.8 },
  { x: 44, y: -20, turn: -0.8, scale: 0.7 },
];
const PLASTERS: readonly Placing[] = [
  { x: 30, y: -25, turn: 0.5 },
  { x: -42, y: 29, turn: -0.45 },
  { x: 30, y: -25, turn: -0.9 },
  { x: 0, y: 11, turn: 0.12, scale: 0.75 },
];
const SMUDGES: readonly Placing[] = [
  { x: 42, y: 28 },
  { x: -24, y: -27, turn: 2, scale: 1.2 },
  { x: -40, y: 33, turn: 4, scale: 1.2 },
];
const BOLTS: readonly Placing[] = [
  { x: -76, y: -22, turn: -0.5 },
  { x: 0, y: -76, turn: 0.2 },
  { x: 80, y: -14, turn: 0.6 },
];
const SPARKLES: readonly Placing[] = [
  { x: -78, y: -22 },
  { x: -4, y: -70, scale: 0.9 },
  { x: 13, y: -83, scale: 0.5 },
  { x: 80, y: -16, scale: 0.7 },
  { x: -68, y: 58, scale: 0.6 },
];
/** Eyes that watch from the dark. */
const WATCHERS: readonly Placing[] = [
  { x: 0, y: -74 },
  { x: -80, y: -18, turn: -0.3, scale: 0.8 },
  { x: 81, y: -22, turn: 0.3, scale: 0.7 },
  { x: -76, y: 56, turn: 0.2, scale: 0.6 },
  { x: 22, y: -88, scale: 0.5 },
];
const GUSTS = [
  "M-96 -8H-76C-64 -8 -64 -24 -74 -22M-24 -62H12C26 -62 26 -80 14 -77M64 52H88",
  "M-30 -74H-4M68 -22H96M-92 50H-60",
  "M70 -36H90M-94 -36H-70",
  "M-20 -86H20M54 66H80M-80 64H-52",
];

function scatter(brush: Brush, places: readonly Placing[], count: number, draw: () => void): void {
  for (const place of places.slice(0, count)) brush.at(place, draw);
}

/** Draws what is behind the cat. */
export function drawBackdrop(brush: Brush, { gloom = 0, wind = 0, laser = 0 }: Details): void {
  if (gloom) {
    brush.at({ opacity: 1 - 0.55 ** gloom }, () => brush.fill("#170f30", SQUARE));
    scatter(brush, WATCHERS, gloom - 1, () =>
      brush.pair(() => brush.fill("#ff6a8a", "M3 2Q8 -5 15 -4Q13 5 3 2Z")),
    );
  }
  if (wind) brush.stroke("#ffffffc0", 3, GUSTS.slice(0, wind).join(""));
  for (let ray = 0; laser > 0 && ray < 12; ray++)
    brush.at({ turn: (ray * Math.PI) / 6, opacity: 0.1 * laser }, () =>
      brush.fill("#ffe9f0", "M0 0L-17 -150H17Z"),
    );
}

/** Draws the marks on the fur of the head, under the eyes and whiskers. */
export function drawFurMarks(brush: Brush, details: Details): void {
  const { scars = 0, plasters = 0, grime = 0, singed, symbol } = details;
  if (singed) {
    brush.glow("#3a2c30", 50, 22, 24, 0.25);
    brush.fill("#f3b9ad", "M-44 -30L-33 -34L-29 -29L-21 -29L-24 -22L-33 -19L-38 -22L-45 -21Z");
  }
  scatter(brush, SMUDGES, grime, () =>
    brush.fill(
      "#5e4326d0",
      `M-12 -2C-12 -10 -2 -6 2 -9C10 -12 14 -2 10 3C8 10 -2 5 -6 8C-12 9 -14 3 -12 -2Z${oval(16, 8, 2.2)}${oval(-15, -9, 1.8)}`,
    ),
  );
  scatter(brush, SCARS, scars, () => {
    const scar = "M0 -12Q3 0 0 12Q-2 0 0 -12Z";
    brush.stroke("#7d2f3f", 1.1, `${scar}M-2.4 -7.5H3M-2.4 7.5H3`);
    brush.fill("#ffc2bd", scar);
  });
  scatter(brush, PLASTERS, plasters, () => {
    brush.shape("#ffe3c2", "M-11 -5H11A5 5 0 0 1 11 5H-11A5 5 0 0 1 -11 -5Z", 1.2);
    brush.fill("#e5ab86", "M-4.5 -5H4.5V5H-4.5Z");
  });
  if (symbol) {
    const sigil = `M0 -38L12 -25L0 -12L-12 -25Z${oval(0, -25, 2.2)}M-15 -35Q-22 -25 -15 -16M15 -35Q22 -25 15 -16`;
    brush.glow("#43e6d2", 0, -25, 24);
    brush.stroke("#14485a", 4.8, sigil);
    brush.stroke("#c9fff4", 2.4, sigil);
  }
}

export function drawHeadwear(brush: Brush, { crown }: Details): void {
  if (!crown) return;
  brush.at({ y: -38, turn: 0.06 }, () => {
    brush.shape(GOLD, symmetric("M0 -42L13 -20L31 -33L25 0Q12 4 0 4"), 2.3);
    brush.fill("#e09a14", "M-26.5 -8Q0 -1 26.5 -8L25 0Q0 8 -25 0Z");
    brush.shape(WHITE, oval(0, -43, 3.5) + oval(31, -34, 3.2) + oval(-31, -34, 3.2), 1.8);
    brush.shape(RED, "M0 -23L5 -15L0 -8L-5 -15Z", 1.3);
  });
}

/** Draws the collar, clipped to the body, and what hangs from it, in front of the chin. */
export function drawNeckwear(brush: Brush, details: Details, part: "collar" | "pendant"): void {
  const { bell, bow, radio, crown } = details;
  if (part === "collar") {
    if (crown) {
      brush.fill("#a3223f", SQUARE);
      brush.shape(WHITE, "M-80 30H80V62Q0 112 -80 62Z", 2);
      brush.pair(() => brush.fill(OUTLINE, "M14 72L17 80H11ZM38 64L41 72H35Z"));
    } else if (bell || radio)
      brush.shape(radio ? "#6b4a36" : RED, "M-80 30Q0 102 80 30V41Q0 113 -80 41Z", 2);
    return;
  }
  if (bow)
    brush.at({ y: 76 }, () => {
      brush.pair(() => brush.shape(RED, "M0 0L23 -11Q29 0 23 12Z", 2));
      brush.shape("#f0616e", oval(0, 0, 5.5, 6.5), 2);
    });
  if (bell)
    brush.at({ y: 82 }, () => {
      brush.shape(GOLD, oval(0, 0, 8.5), 2);
      brush.stroke(OUTLINE, 1.6, `M-8 -2H8M0 4V8${oval(0, 3, 1)}`);
    });
  if (radio)
    brush.at({ x: bow ? 38 : 0, y: bow ? 70 : 81, turn: 0.12 }, () => {
      brush.stroke(OUTLINE, 2, "M8 -8L17 -19");
      brush.shape(RED, oval(17, -19, 2.2), 1.2);
      brush.shape("#8fd0c4", "M-12 -8H12V9H-12Z", 2);
      brush.stroke(OUTLINE, 1.5, "M-8 -3H0M-8 0.5H0M-8 4H0");
      brush.shape(GOLD, oval(6.5, 0.5, 2.4), 1.1);
    });
}

/** Draws what is in front of everything. */
export function drawAir(brush: Brush, details: Details): void {
  scatter(brush, BOLTS, details.static ?? 0, () => brush.shape("#fff27a", BOLT, 1.5));
  if (details.sparkles)
    scatter(brush, SPARKLES, SPARKLES.length, () => brush.fill("#fff6c9", SPARKLE));
}
