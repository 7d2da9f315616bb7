/** The outlines of each kind of cat. Of anything that comes in pairs, this is the right one. */
import type { Build, Looks } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { symmetric } from "./brush.ts";

export interface Outline {
  readonly head: string;
  readonly body: string;
  /** The eye's outline, about its own middle. */
  readonly eye: string;
  readonly pupilWidth: number;
  /** The mouth's line, below the nose. */
  readonly mouth: string;
  /** The head's lean, in radians. */
  readonly tilt: number;
}

const BODY = symmetric("M0 30L36 30C46 52 60 70 62 110L0 110");
const SLIM = symmetric("M0 30L25 30C28 56 46 72 48 110L0 110");
const BROAD = symmetric("M0 30L52 30C74 44 90 68 92 110L0 110");
const RAGGED = symmetric("M0 30L44 30L60 62L54 62L70 82L63 82L76 110L0 110");

const ROUND = oval(0, 1, 15, 16);
const ALMOND = "M-14 7C-15 -9 -2 -16 15 -9C18 6 9 14 -1 14C-7 14 -12 11 -14 7Z";
const GLARE = "M-14 2L15 -8C17 6 8 12 0 12C-7 12 -12 8 -14 2Z";
const HOODED = "M-14 -1Q0 -8 15 -3C15 8 8 13 0 13C-8 13 -14 8 -14 -1Z";
const LARGE = "M-16 8C-17 -12 2 -19 18 -7C19 8 9 16 -1 16C-8 16 -13 13 -16 8Z";

const SMILE = "M0 27V31C1 38 11 39 14 32";
const GRIN = "M0 27V31C3 38 15 37 19 29";
const LEVEL = "M0 27V32Q5 38 12 36";
const SCOWL = "M0 27V33Q10 34 16 41";

export const OUTLINES: Record<Build, Outline> = {
  cat: {
    head: symmetric("M0 -44C30 -44 52 -32 58 -6Q61 6 68 14L61 17L65 26L56 27C48 46 24 54 0 54"),
    ...{ body: BODY, eye: ALMOND, pupilWidth: 5.5, mouth: SMILE, tilt: -0.04 },
  },
  kitten: {
    head: symmetric("M0 -46C36 -46 59 -28 62 2L68 13L63 15L66 25L58 27C50 46 26 52 0 52"),
    ...{ body: SLIM, eye: ROUND, pupilWidth: 9.5, mouth: SMILE, tilt: 0.08 },
  },
  burly: {
    head: symmetric(
      "M0 -42C30 -42 52 -34 58 -12C68 2 74 14 74 27L67 28L69 39L59 39C48 55 24 58 0 58",
    ),
    ...{ body: BROAD, eye: GLARE, pupilWidth: 4, mouth: SCOWL, tilt: 0 },
  },
  sleek: {
    head: symmetric(
      "M0 -43C28 -43 50 -32 55 -10Q58 0 68 1Q65 9 59 12L65 16Q58 25 49 28C36 42 20 53 0 53",
    ),
    ...{ body: SLIM, eye: ALMOND, pupilWidth: 5, mouth: GRIN, tilt: -0.09 },
  },
  shaggy: {
    head: symmetric(
      "M0 -44C30 -44 52 -32 58 -10Q62 0 71 6L63 8Q66 18 75 25L65 25Q66 35 70 44L58 39Q58 48 56 56L46 48Q44 57 38 63L31 54Q27 62 19 66L13 58Q8 66 0 70",
    ),
    ...{ body: RAGGED, eye: HOODED, pupilWidth: 4, mouth: LEVEL, tilt: 0.03 },
  },
  scruffy: {
    head: symmetric(
      "M0 -56L5 -44L14 -51L15 -41C38 -38 52 -26 55 -9L67 -7L59 3L71 11L58 17L63 28L50 29C40 44 20 51 0 51",
    ),
    ...{ body: SLIM, eye: ROUND, pupilWidth: 5, mouth: GRIN, tilt: 0.12 },
  },
  wild: {
    head: symmetric(
      "M0 -43C28 -43 50 -32 57 -8Q65 6 76 14L66 19Q71 30 70 43L59 37Q58 48 52 56Q45 46 35 47Q20 57 0 57",
    ),
    ...{ body: BODY, eye: GLARE, pupilWidth: 5, mouth: GRIN, tilt: -0.03 },
  },
  fancy: {
    head: symmetric(
      "M0 -44C32 -44 54 -30 59 -6Q71 1 70 13Q76 26 64 32Q63 46 47 46Q38 57 22 54Q12 58 0 57",
    ),
    ...{ body: BODY, eye: LARGE, pupilWidth: 7.5, mouth: SMILE, tilt: -0.08 },
  },
};

const POINTED = "M12 -40Q30 -66 52 -75Q58 -77 59 -71Q65 -42 55 -10Z";

export const EAR_SHAPES: Record<Looks["ears"], string> = {
  pointed: POINTED,
  tall: "M9 -40Q24 -72 48 -85Q54 -88 56 -81Q70 -44 55 -6Z",
  round: "M13 -40Q26 -60 42 -66Q56 -71 60 -58Q64 -36 55 -11Z",
  folded: "M14 -41Q22 -56 33 -60Q50 -58 61 -45Q62 -28 55 -12Z",
  tufted: "M12 -40Q28 -62 49 -73Q54 -75 56 -70Q65 -42 55 -10Z",
  notched: POINTED,
};

/** The tip of a folded ear, which hangs forward over the rest. */
export const FOLD = "M31 -60Q52 -60 62 -45Q56 -36 44 -33Q35 -44 31 -60Z";

/** The one torn ear of a notched cat. */
export const NOTCHED_EAR =
  "M12 -40Q30 -66 52 -75Q58 -77 59 -71L60.5 -61L48 -52L61.5 -48Q61 -28 55 -10Z";
