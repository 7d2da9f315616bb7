/** Suggestions and ready-made foes. All of these are our own, not the published game's. */

import { isSameName } from "../../engine/names.ts";
import type { FoeSheet } from "./actions.ts";
import type { ReadyId } from "./content.ts";

/** More than a table has seats, so one is always free. */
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
  "A ginger puffball with one white sock",
  "Sleek and black, with eyes like lamps",
  "A round grey tabby with a crooked tail",
  "Patches of three colours, and huge ears",
  "Snow white, except for a sooty nose",
  "Tiny and striped, with very long whiskers",
  "Mostly fluff, with a jingly collar",
  "Black and white, as if dressed for a party",
] as const;

export const HUMANS = [
  "A baker whose bread has stopped rising",
  "A shy child who is new at school",
  "A librarian whose books keep going missing",
  "An inventor whose machines run away",
  "A grandpa who misses his old friends",
  "A bus driver who is afraid of the dark",
  "A gardener whose flowers all turned grey",
  "Twins who can't stop arguing",
] as const;

export const TALENTS = [
  "Tiptoeing",
  "Climbing curtains",
  "Big sad eyes",
  "Opening doors",
  "Super sniffer",
  "Long jumps",
  "Squeezing through gaps",
  "Mighty yowl",
  "Solving puzzles",
  "Making friends",
] as const;

export const FLAWS = [
  "Must sit in every box",
  "Always hungry",
  "Scared of water",
  "Chases anything shiny",
  "Can't keep a secret",
  "Naps at the worst times",
  "Shows off",
  "Knocks things off tables",
] as const;

export const POWERS = [
  { name: "Healing purr", heals: true, feature: "Works from across the room" },
  { name: "Cloud paws", heals: false, feature: "Carries a friend through the air too" },
  { name: "Shadow hop", heals: false, feature: "Hops to a shadow out of sight" },
  { name: "Tiger size", heals: false, feature: "Shrinks as small as a bug instead" },
  { name: "Bubble shield", heals: false, feature: "Makes a bubble big enough for everyone" },
  { name: "Yarn magic", heals: false, feature: "Knits a bridge in a blink" },
  { name: "Frosty whiskers", heals: false, feature: "Freezes a whole pond" },
  { name: "Talking to things", heals: false, feature: "Asks a thing to do one small favour" },
] as const;

export function stockPower(name: string | undefined): (typeof POWERS)[number] | undefined {
  return POWERS.find((power) => isSameName(power.name, name ?? ""));
}

export const READY_FOES: Record<ReadyId, FoeSheet> = {
  vacuum: {
    kind: "foe",
    name: "The Hungry Vacuum",
    difficulties: { cute: 6, cunning: 3, fierce: 4 },
    owieLimit: 3,
    reactions: [
      { kind: "hurts", text: "Slurps up a tail" },
      { kind: "heals", text: "Plugs itself in to charge" },
      { kind: "words", text: "Roars so loudly that nobody can hear" },
    ],
  },
  magpie: {
    kind: "foe",
    name: "The Magpie Bandit",
    difficulties: { cute: 4, cunning: 5, fierce: 3 },
    owieLimit: 2,
    reactions: [
      { kind: "hurts", text: "Swoops down and pecks" },
      { kind: "words", text: "Flies off with something important" },
    ],
  },
  goblin: {
    kind: "foe",
    name: "The Sock Goblin",
    difficulties: { cute: 3, cunning: 4, fierce: 3 },
    owieLimit: 1,
    reactions: [
      { kind: "hurts", text: "Throws a very smelly sock" },
      { kind: "words", text: "Dives into the laundry" },
    ],
  },
  bulldog: {
    kind: "foe",
    name: "The Grumpy Bulldog",
    difficulties: { cute: 4, cunning: 3, fierce: 5 },
    owieLimit: 4,
    reactions: [
      { kind: "hurts", text: "Bowls a kitty over" },
      { kind: "heals", text: "Gobbles a biscuit" },
      { kind: "words", text: "Barks until the whole street wakes" },
    ],
  },
  witch: {
    kind: "foe",
    name: "The Bathtime Witch",
    difficulties: { cute: 5, cunning: 5, fierce: 4 },
    owieLimit: 6,
    reactions: [
      { kind: "hurts", text: "Sends out a scrubbing brush" },
      { kind: "heals", text: "Wraps up in a warm towel" },
      { kind: "words", text: "Hides in a cloud of bubbles" },
    ],
  },
  flood: {
    kind: "disaster",
    name: "The Kitchen Flood",
    difficulty: 4,
    reactions: [
      { kind: "hurts", text: "Sweeps a kitty into the cupboard" },
      { kind: "words", text: "Rises by one more shelf" },
    ],
  },
  wind: {
    kind: "disaster",
    name: "The Runaway Whirlwind",
    difficulty: 5,
    reactions: [
      { kind: "hurts", text: "Drops a kitty in a prickly bush" },
      { kind: "words", text: "Whisks a roof away" },
    ],
  },
};

/** For a foe or Disaster that the GM has written none for. */
export const PLAIN_REACTION = { kind: "hurts", text: "Catches a kitty" } as const;
