/** A cat's head and shoulders, from back to front. */
import type { Build, Looks } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { type Brush, OUTLINE, SQUARE, symmetric } from "./brush.ts";
import { EAR_SHAPES, FOLD, NOTCHED_EAR, OUTLINES } from "./builds.ts";
import { COAT_COLOURS, type Coat, irisOf, PINK, WHITE } from "./colours.ts";
import {
  type Details,
  drawAir,
  drawBackdrop,
  drawFurMarks,
  drawHeadwear,
  drawNeckwear,
} from "./details.ts";
import { PATTERNS } from "./markings.ts";

export interface Cat {
  readonly build: Build;
  readonly looks: Looks;
  readonly details: Details;
}

/** How far down the head sits, so that the tallest ears fit inside a round avatar. */
const HEAD_Y = 7;
const SHADE = "#2a144033";
const NOSE = symmetric("M0 18L5 18Q9 18.5 6.5 22L2 26.5Q1 27.5 0 27.5");
/** How much of a cat has gone at each stage of fading. */
const FADED = [0, 0.42, 0.7, 0.88];
const MOONLIT = ["#9ba7d8", "#2b2f5e"] as const;

export function drawGround(brush: Brush, [middle, edge]: Coat["ground"]): void {
  const ground = brush.outward(0, 0, 140, [
    [0.6, middle],
    [0.607, edge],
  ]);
  brush.fill(ground, SQUARE);
}

export function drawCat(brush: Brush, cat: Cat): void {
  const { build, looks, details } = cat;
  const coat = COAT_COLOURS[looks.coat];
  const { head, body, tilt } = OUTLINES[build];
  const pattern = PATTERNS[looks.markings];
  const onHead = (draw: () => void): void => brush.at({ y: HEAD_Y, turn: tilt }, draw);
  const ground = details.moon ? MOONLIT : coat.ground;

  drawGround(brush, ground);
  drawBackdrop(brush, details);
  brush.shape(coat.fur, body);
  brush.inside(body, () => {
    pattern.body(brush, coat);
    brush.at({ y: 9 }, () => onHead(() => brush.fill(SHADE, head)));
    drawNeckwear(brush, details, "collar");
  });
  onHead(() => {
    drawEars(brush, looks);
    brush.shape(coat.fur, head);
    brush.inside(head, () => {
      pattern.head(brush, coat);
      const roundness = brush.outward(-8, -6, 84, [
        [0.6, "#2a144000"],
        [1, SHADE],
      ]);
      brush.fill(roundness, SQUARE);
      if (build === "kitten") brush.pair(() => brush.glow("#ff8f9e", 41, 27, 11));
      drawFurMarks(brush, details);
    });
    if (looks.ears === "folded") brush.pair((side) => brush.shape(earColour(looks, side), FOLD, 2));
    drawMuzzle(brush, cat);
    drawHeadwear(brush, details);
  });
  drawNeckwear(brush, details, "pendant");
  // The eyes are the last of a fading cat to go.
  const faded = FADED[Math.min(details.fading ?? 0, FADED.length - 1)] ?? 0;
  if (faded) brush.at({ opacity: faded }, () => drawGround(brush, ground));
  onHead(() => brush.pair((side) => drawEye(brush, cat, side)));
  drawAir(brush, details);
}

function earColour({ coat, markings }: Looks, side: number): string {
  return PATTERNS[markings].ear?.(COAT_COLOURS[coat], side) ?? COAT_COLOURS[coat].fur;
}

function drawEars(brush: Brush, looks: Looks): void {
  const { ears } = looks;
  brush.pair((side) => {
    const fur = earColour(looks, side);
    const ear = ears === "notched" && side > 0 ? NOTCHED_EAR : EAR_SHAPES[ears];
    if (ears === "tufted")
      brush.shape(OUTLINE, "M48 -72Q50 -81 51 -88L54 -80L58 -85Q57 -76 55 -70Z", 0.8);
    brush.shape(fur, ear);
    if (ears === "folded") return brush.fill(SHADE, ear);
    brush.inside(ear, () => {
      brush.at({ x: 17.5, y: -13, scale: 0.62 }, () => brush.fill(PINK, EAR_SHAPES[ears]));
      brush.fill(fur, "M20 -36L40 -50L36 -42L47 -44L41 -36L51 -34L44 -22Z");
    });
  });
}

function drawEye(brush: Brush, { build, looks, details }: Cat, side: number): void {
  const { eye, pupilWidth } = OUTLINES[build];
  const { fury = 0, laser = 0 } = details;
  const [top, bottom] = irisOf(looks.eyes, side);
  // One eye larger than the other makes a scruffy cat look a little odd.
  const scale = build === "scruffy" && side < 0 ? 0.8 : 1;
  brush.at({ x: 27, y: 3, scale }, () => {
    if (build === "fancy") brush.stroke(OUTLINE, 2.4, "M16 -7Q22 -8 24 -13M10 -11Q16 -13 17 -18");
    const iris = brush.downward(-12, 13, [
      [0, top],
      [1, bottom],
    ]);
    brush.shape(iris, eye, 2.3);
    brush.inside(eye, () => {
      if (fury > 1) brush.at({ opacity: fury / 5 }, () => brush.fill("#ff2b2b", SQUARE));
      brush.fill(OUTLINE, oval(-1, 1, fury ? 2.4 : pupilWidth, 11.5));
      if (laser) brush.glow("#ff2d55", -1, 2, 3 + 2.4 * laser, 0.45);
      // The light comes from one side for both eyes.
      const glints = oval(-1 - 5 * side, -4, 3.6) + oval(-1 + 5 * side, 7, 1.7);
      brush.fill("#ffffff", glints);
    });
    if (fury || build === "burly") brush.shape(OUTLINE, "M-18 -3L14 -16L17 -13Z", 1.3);
    if (laser >= 4) {
      brush.glow("#ff5c7a", -1, 2, 15);
      brush.fill("#ffffff", "M-1 -20Q0 1 23 2Q0 3 -1 24Q-2 3 -25 2Q-2 1 -1 -20Z");
    }
  });
}

function drawMuzzle(brush: Brush, { build, looks, details }: Cat): void {
  const { fury = 0, whiskers, singed } = details;
  const isDark = ["black", "chocolate"].includes(looks.coat);
  brush.pair((side) => {
    if (build === "wild" || fury || (build === "scruffy" && side > 0))
      brush.shape(WHITE, "M6 36L13 35.5L10.5 45Z", 1.2);
    brush.stroke(OUTLINE, 2.4, OUTLINES[build].mouth);
    let hairs = "M30 26Q54 20 80 23M31 31Q54 30 78 38M29 36Q48 39 66 51";
    if (whiskers)
      hairs =
        "M28 26C56 14 92 28 91 6C90 -3 80 0 83 7M29 31C60 28 86 36 86 50M27 36C52 38 64 54 62 68";
    if (singed && side > 0) hairs = "M30 26L46 22L51 28L58 20L64 25M31 33L44 35L47 42L55 38L59 45";
    brush.stroke(isDark || details.gloom ? "#fffaf0cc" : "#211a2bb0", 1.4, hairs);
  });
  brush.shape(isDark ? "#c9808f" : "#ee8595", NOSE, 1.6);
}
