/** Suggestions and ready-made foes. All of these are our own, not the published game's. */

import type { Language } from "../../engine/language.ts";
import { isSameName } from "../../engine/names.ts";
import { spellings, t, type Words, worded } from "../../engine/words.ts";
import type { FoeSheet } from "./actions.ts";
import type { ReactionKind, ReadyId } from "./content.ts";

/** Names for random kitties. There are more than a table has seats, so one is always free. */
export const NAMES = [
  "Biscuit",
  "Mochi",
  "Pickle",
  "Noodle",
  "Clover",
  "Waffles",
  "Juniper",
  "Pepper",
  "Marzipan",
  "Button",
  "Comet",
  "Thimble",
  "Pumpkin",
  "Sprout",
  "Domino",
  "Fig",
] as const;

export const LOOKS = [
  t`A ginger puffball with one white sock`,
  t`Sleek and black, with eyes like lamps`,
  t`A round grey tabby with a crooked tail`,
  t`Patches of three colours, and huge ears`,
  t`Snow white, except for a sooty nose`,
  t`Tiny and striped, with very long whiskers`,
  t`Mostly fluff, with a jingly collar`,
  t`Black and white, as if dressed for a party`,
] as const;

export const HUMANS = [
  t`A baker whose bread has stopped rising`,
  t`A shy child who is new at school`,
  t`A librarian whose books keep going missing`,
  t`An inventor whose machines run away`,
  t`A grandpa who misses his old friends`,
  t`A bus driver who is afraid of the dark`,
  t`A gardener whose flowers all turned grey`,
  t`Twins who can't stop arguing`,
] as const;

export const TALENTS = [
  t`Tiptoeing`,
  t`Climbing curtains`,
  t`Big sad eyes`,
  t`Opening doors`,
  t`Super sniffer`,
  t`Long jumps`,
  t`Squeezing through gaps`,
  t`Mighty yowl`,
  t`Solving puzzles`,
  t`Making friends`,
] as const;

export const FLAWS = [
  t`Must sit in every box`,
  t`Always hungry`,
  t`Scared of water`,
  t`Chases anything shiny`,
  t`Can't keep a secret`,
  t`Naps at the worst times`,
  t`Shows off`,
  t`Knocks things off tables`,
] as const;

export const POWERS = [
  { name: t`Healing purr`, heals: true, feature: t`Works from across the room` },
  { name: t`Cloud paws`, heals: false, feature: t`Carries a friend through the air too` },
  { name: t`Shadow hop`, heals: false, feature: t`Hops to a shadow out of sight` },
  { name: t`Tiger size`, heals: false, feature: t`Shrinks as small as a bug instead` },
  { name: t`Bubble shield`, heals: false, feature: t`Makes a bubble big enough for everyone` },
  { name: t`Yarn magic`, heals: false, feature: t`Knits a bridge in a blink` },
  { name: t`Frosty whiskers`, heals: false, feature: t`Freezes a whole pond` },
  { name: t`Talking to things`, heals: false, feature: t`Asks a thing to do one small favour` },
] as const;

/** Every idea, in a fixed order. A kitty's state knows an idea by its place here. */
export const IDEAS: readonly Words[] = [
  ...LOOKS,
  ...HUMANS,
  ...TALENTS,
  ...FLAWS,
  ...POWERS.map(({ name }) => name),
];

export function stockPower(
  name: string | undefined,
  language: Language | undefined,
): (typeof POWERS)[number] | undefined {
  return POWERS.find((power) => isIdea(name ?? "", power.name, [language]));
}

/** Whether a player's text is this idea of ours, in English or one of these languages. */
export function isIdea(
  text: string,
  idea: Words,
  languages: readonly (Language | undefined)[],
): boolean {
  return spellings(idea, languages).some((each) => isSameName(each, text));
}

/** A sheet that has yet to be put in a table's language. */
type Stock<Sheet> = Sheet extends FoeSheet
  ? Omit<Sheet, "name" | "reactions"> & {
      name: Words;
      reactions: { kind: ReactionKind; text: Words }[];
    }
  : never;

export function readyFoe(id: ReadyId, language: Language | undefined): FoeSheet {
  return worded(READY_FOES[id], language);
}

export const READY_FOES: Record<ReadyId, Stock<FoeSheet>> = {
  vacuum: {
    kind: "foe",
    name: t`The Hungry Vacuum`,
    difficulties: { cute: 6, cunning: 3, fierce: 4 },
    owieLimit: 3,
    reactions: [
      { kind: "hurts", text: t`Slurps up a tail` },
      { kind: "heals", text: t`Plugs itself in to charge` },
      { kind: "words", text: t`Roars so loudly that nobody can hear` },
    ],
  },
  magpie: {
    kind: "foe",
    name: t`The Magpie Bandit`,
    difficulties: { cute: 4, cunning: 5, fierce: 3 },
    owieLimit: 2,
    reactions: [
      { kind: "hurts", text: t`Swoops down and pecks` },
      { kind: "words", text: t`Flies off with something important` },
    ],
  },
  goblin: {
    kind: "foe",
    name: t`The Sock Goblin`,
    difficulties: { cute: 3, cunning: 4, fierce: 3 },
    owieLimit: 1,
    reactions: [
      { kind: "hurts", text: t`Throws a very smelly sock` },
      { kind: "words", text: t`Dives into the laundry` },
    ],
  },
  bulldog: {
    kind: "foe",
    name: t`The Grumpy Bulldog`,
    difficulties: { cute: 4, cunning: 3, fierce: 5 },
    owieLimit: 4,
    reactions: [
      { kind: "hurts", text: t`Bowls a kitty over` },
      { kind: "heals", text: t`Gobbles a biscuit` },
      { kind: "words", text: t`Barks until the whole street wakes` },
    ],
  },
  witch: {
    kind: "foe",
    name: t`The Bathtime Witch`,
    difficulties: { cute: 5, cunning: 5, fierce: 4 },
    owieLimit: 6,
    reactions: [
      { kind: "hurts", text: t`Sends out a scrubbing brush` },
      { kind: "heals", text: t`Wraps up in a warm towel` },
      { kind: "words", text: t`Hides in a cloud of bubbles` },
    ],
  },
  flood: {
    kind: "disaster",
    name: t`The Kitchen Flood`,
    difficulty: 4,
    reactions: [
      { kind: "hurts", text: t`Sweeps a kitty into the cupboard` },
      { kind: "words", text: t`Rises by one more shelf` },
    ],
  },
  wind: {
    kind: "disaster",
    name: t`The Runaway Whirlwind`,
    difficulty: 5,
    reactions: [
      { kind: "hurts", text: t`Drops a kitty in a prickly bush` },
      { kind: "words", text: t`Whisks a roof away` },
    ],
  },
};

/** The Reaction of a foe or Disaster that the GM has written none for. */
export const PLAIN_REACTION = { kind: "hurts", text: t`Catches a kitty` } as const;
