import type { Looks } from "../../engine/portrait.ts";

export interface Coat {
  readonly fur: string;
  /** Stripes, spots and points. */
  readonly mark: string;
  /** A bib or a blaze. */
  readonly pale: string;
  /**
   * The colours behind the cat: the middle, then the edge. They set the fur off, and tell small
   * avatars apart.
   */
  readonly ground: readonly [string, string];
}

export const WHITE = "#fffaf0";
export const GOLD = "#ffcf4d";
export const PINK = "#f29aa3";
export const RED = "#d8384a";

export const COAT_COLOURS: Record<Looks["coat"], Coat> = {
  ginger: { fur: "#f39a45", mark: "#bf5a1f", pale: WHITE, ground: ["#5fb7b0", "#35888c"] },
  slate: { fur: "#7d89a3", mark: "#454d68", pale: WHITE, ground: ["#f7cf7c", "#e3a04b"] },
  cream: { fur: "#f6dcae", mark: "#96623f", pale: WHITE, ground: ["#9d8cdb", "#6d5bb3"] },
  black: { fur: "#3d3a4d", mark: "#757189", pale: WHITE, ground: ["#f7ae86", "#de7662"] },
  brown: { fur: "#a87c55", mark: "#573a28", pale: "#f7e9d2", ground: ["#b2d796", "#72a96e"] },
  white: { fur: "#fffbf4", mark: "#8d8a9e", pale: "#c5cad9", ground: ["#6ea8e6", "#4374bd"] },
  tawny: { fur: "#dfae66", mark: "#6d4526", pale: WHITE, ground: ["#5aa17a", "#316f58"] },
  silver: { fur: "#c5cbd6", mark: "#545a6e", pale: WHITE, ground: ["#e27d93", "#b24a6d"] },
  chocolate: { fur: "#74493a", mark: "#452b26", pale: "#f7e9d2", ground: ["#aedcec", "#6baccd"] },
  lilac: { fur: "#c3adc9", mark: "#6c5380", pale: WHITE, ground: ["#4f6aa8", "#2f3f77"] },
};

/** An iris, from its top to its bottom. */
const IRISES: Record<Exclude<Looks["eyes"], "odd">, readonly [string, string]> = {
  green: ["#3f9b4a", "#c2ee72"],
  gold: ["#e09a14", "#ffec7a"],
  blue: ["#2f74d6", "#a5e2ff"],
  copper: ["#c2501a", "#ffb35c"],
  violet: ["#7d3fe0", "#e9b3ff"],
  teal: ["#0c9c9c", "#8dffe2"],
  red: ["#c4142f", "#ff8e7d"],
};

export function irisOf(eyes: Looks["eyes"], side: number): readonly [string, string] {
  if (eyes !== "odd") return IRISES[eyes];
  return side > 0 ? IRISES.gold : IRISES.blue;
}
