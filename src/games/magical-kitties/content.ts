/** The game's numbers and names. */

import type { Seats } from "../../engine/seating.ts";
import { t } from "../../engine/words.ts";

export const ATTRIBUTES = ["cute", "cunning", "fierce"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const ATTRIBUTE_NAMES = { cute: t`Cute`, cunning: t`Cunning`, fierce: t`Fierce` } as const;
export const ATTRIBUTE_RANGE = { min: 1, max: 4 } as const;

export const DIFFICULTIES = [
  { value: 3, name: t`Easy` },
  { value: 4, name: t`Typical` },
  { value: 5, name: t`Hard` },
  { value: 6, name: t`Extreme` },
] as const;
export const DIFFICULTY = { min: 3, typical: 4, max: 6 } as const;

export const TALENT_DICE = 1;
export const POWER_DICE = 2;
/** How many Owies and Injuries, in all, one use of a healing power takes away. */
export const MOST_HEALED = 2;

/** The five results, by number of successes. More than four count as four. */
export const RESULTS = ["failure", "success-but", "success", "success-and", "super"] as const;
export type Result = (typeof RESULTS)[number];

export const REACTION_KINDS = ["hurts", "heals", "words"] as const;
export type ReactionKind = (typeof REACTION_KINDS)[number];

export const READY_IDS = [
  "vacuum",
  "magpie",
  "goblin",
  "bulldog",
  "witch",
  "flood",
  "wind",
] as const;
export type ReadyId = (typeof READY_IDS)[number];

/** What earns experience as an episode ends. */
export const FEATS = ["saved", "fun", "lesson"] as const;
export type Feat = (typeof FEATS)[number];

/** The pace that the GM is prompted to. The GM may always go faster or slower. */
export const PACE = {
  /** Scenes in an episode that has no plan. */
  scenes: 3,
  /** A scene has a roll for each kitty, and at least so many. */
  fewestRolls: 3,
  /** How many times as long a fight may go on, if its foe does not fall. */
  fight: 4,
} as const;

/** Lengths of text. */
export const LIMITS = {
  name: 32,
  trait: 40,
  feature: 60,
  reaction: 80,
  title: 80,
  about: 150,
  story: 200,
} as const;

/** Sizes of lists and counters. */
export const MOST = {
  kitties: 8,
  foes: 25,
  talents: 4,
  powers: 4,
  features: 5,
  reactions: 6,
  owieLimit: 9,
  foeOwieLimit: 25,
  injuries: 9,
  treats: 20,
  extraDice: 9,
  experience: 9999,
  episodes: 9999,
} as const;

export const SEATS: Seats = {
  max: MOST.kitties,
  hostPlays: false,
  addLabel: t`Add a kitty`,
  addAnotherLabel: t`Add another kitty`,
};
