import { toggle } from "../../engine/house-rules.ts";
import { inContext, type Plain, t } from "../../engine/words.ts";

export const SEATS = { min: 3, max: 5, hostPlays: true } as const;
export const HAND_SIZE = 5;
export const LASER_SIZE = 5;
/** A laser with this many cards up must go off in the scene. */
export const FORCED_AT = 4;

/** A story is offered its ending after this many scenes, when the first lasers have had to go off. */
export const STORY_SCENES = FORCED_AT;
/** A scene is offered its ending after this many conflicts. */
export const SCENE_CONFLICTS = 2;

export const LIMITS = {
  name: 40,
  cry: 40,
  power: 150,
  description: 300,
  premise: 200,
  goal: 200,
  epilogue: 800,
  houseLine: 120,
  houseLines: 15,
} as const;

export const CLASSES = [
  "physics",
  "political-science",
  "film-studies",
  "astronomy",
  "health",
] as const;
export type Class = (typeof CLASSES)[number];
export type Grade = "A" | "B" | "C";

/** What a character sheet says. Any class that is neither an A nor the C is a B. */
export interface Sheet {
  readonly name: string;
  readonly cry: Plain;
  readonly power: Plain;
  readonly aClasses: Class[];
  readonly cClass: Class;
}

export function gradeIn(sheet: Sheet, subject: Class | undefined): Grade {
  if (subject && sheet.aClasses.includes(subject)) return "A";
  return subject === sheet.cClass ? "C" : "B";
}

export const READY_IDS = [
  "bartholomew",
  "tofu",
  "ramen",
  "cheerio",
  "dumplin",
  "lutefisk",
] as const;
export type ReadyId = (typeof READY_IDS)[number];

/**
 * The ready-made kittens. Their names are the same in every language, since no two kittens may
 * share one.
 */
export const READY_KITTENS: Record<ReadyId, Sheet> = {
  bartholomew: {
    name: "Bartholomew von Hamsandwich",
    cry: inContext("a laser's cry, hinting at its power")`Dew dew dew!`,
    power: t`Makes things wet, from a drizzle to an indoor flood.`,
    aClasses: ["physics", "astronomy"],
    cClass: "film-studies",
  },
  tofu: {
    name: "Dr. Marvin Tofu",
    cry: inContext("a laser's cry, hinting at its power")`Achoo achoo achoo!`,
    power: t`Commands the sniffles, and the cures for them.`,
    aClasses: ["film-studies", "health"],
    cClass: "astronomy",
  },
  ramen: {
    name: "Ramen",
    cry: inContext("a laser's cry, hinting at its power")`Two two two!`,
    power: t`Copies things and creatures, for a moment or for good.`,
    aClasses: ["film-studies", "astronomy"],
    cClass: "physics",
  },
  cheerio: {
    name: "Cheerio McWheatie",
    cry: inContext("a laser's cry, hinting at its power")`Shoo shoo shoo!`,
    power: t`Sends whatever it hits a very long way off.`,
    aClasses: ["political-science", "astronomy"],
    cClass: "health",
  },
  dumplin: {
    name: "Lil' Dumplin'",
    cry: inContext("a laser's cry, hinting at its power")`Sue sue sue!`,
    power: t`Brings the law down on someone, from a scolding to Kitty Jail.`,
    aClasses: ["film-studies", "health"],
    cClass: "astronomy",
  },
  lutefisk: {
    name: "Lutefisk Smörgåson",
    cry: inContext("a laser's cry, hinting at its power")`New new new!`,
    power: t`Winds a thing back to how it began, whether or not that mends it.`,
    aClasses: ["physics", "political-science"],
    cClass: "astronomy",
  },
};

export const SCHOOL = t`Knoll St. School for Wayward Kittens`;

/**
 * The house sheet that a table begins with. Someone who lives here is a name, then perhaps a comma
 * and what they are, then a colon.
 */
export const HOUSE = {
  situations: [
    t`Rats have moved in behind the walls.`,
    t`Every last can of food has vanished.`,
    t`Snow lies deep Outside.`,
  ],
  npcs: [
    t`Professor Monks: stands up for kitten rights, until someone scratches his head.`,
    t`Professor Elektra: teaches exploring and disguise, and once passed for a soda can.`,
    t`Rae, a human: no belly is safe from her.`,
    t`Ben, a human: always working, never playing.`,
    t`Liza, a white rabbit: has been Outside, and has not got over it.`,
  ],
} as const;

export const CAPTAIN_IN_SCENES = toggle(
  "captain-in-scenes",
  t`The Captain's kitten may be in scenes`,
  "on",
);
export const OWNERS_LOOK = toggle("owners-look", t`Owners may look at their own laser`, "off");
