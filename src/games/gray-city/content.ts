import { t } from "../../engine/words.ts";

export const TITLE = "Cats in the Gray City";
export const MC = t`MC`;

export const SEATS = { min: 2, max: 5, hostPlays: false } as const;

/** The lowest face that counts as a success. */
export const SUCCESS = 4;
export const EXPERIENCE_BOXES = 4;
export const FIRST_MOVES = 2;
/** How many cats run out of dice before the scene is ready to end. */
export const OUT_TO_END = 2;
/** How many scenes a story runs for, before the MC is asked whether it is told. */
export const STORY_SCENES = 3;

export const LIMITS = {
  name: 32,
  look: 200,
  goal: 150,
  title: 80,
  story: 200,
  place: 40,
  places: 24,
  motive: 150,
  cast: 25,
  /** The most dice in a pool, or hidden. */
  dice: 99,
  stake: 49,
  unlearned: 31,
  scenes: 9999,
} as const;

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

export const ENDINGS = ["fade", "cut", "wrap", "onward"] as const;
export type Ending = (typeof ENDINGS)[number];

export const CAST_NAMES = `Daisy Southpaw Jayjay Kalispel Sly Scooter Belle Zealot Nanaki Curry
  Ginger Hoplite Skinner Bangerang Click Ranger Kink Fleet Booker Rose Irena Pudding Opal Bravo
  Sammy Greensand Rio Commodore Kingston Kirk Spalding Senator Fishy Lupe Snead Bouquet Clipper
  Rainbow Glass Nutmeg Squeek Windrunner Foxglove Coal Ivy Cheese`.split(/\s+/);
