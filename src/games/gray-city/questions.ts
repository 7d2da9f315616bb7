/** The Prologue's eight questions. Answers hold the places of their picks, so no list is reordered. */
import { LANDMARKS, PLACE_KINDS } from "./places.ts";

export const QUESTION_IDS = [
  "borders",
  "menace",
  "sovereign",
  "map",
  "origin",
  "wilds",
  "rights",
  "throne",
] as const;
export type QuestionId = (typeof QUESTION_IDS)[number];

export interface Question {
  readonly title: string;
  readonly ask: string;
  readonly picks: number;
  readonly options: readonly string[];
  /** What is so instead, for each option that is not picked. */
  readonly otherwise?: readonly string[];
  /** What the player adds in their own words. */
  readonly story: { readonly label: string; readonly example: string; readonly needed?: boolean };
  /** Something to be named, with names for when chance answers. */
  readonly names?: { readonly label: string; readonly examples: readonly [string, ...string[]] };
  /** What is named, and each pick, goes on the map. */
  readonly drawsMap?: boolean;
}

export const QUESTIONS: Readonly<Record<QuestionId, Question>> = {
  borders: {
    title: "The city's borders",
    ask: "The city never ends, yet no cat dares go past certain streets. Why not?",
    picks: 1,
    options: [
      "Spirits forbid it",
      "Another sovereign rules there",
      "Feral beasts roam there",
      "It is the Catchers' hunting ground",
    ],
    story: { label: "Say why", example: "Nobody who crossed the tracks came back", needed: true },
  },
  menace: {
    title: "A growing menace",
    ask: "A new danger haunts the shadows. What do the rumours say?",
    picks: 2,
    options: [
      "It changes shape",
      "It is as big as a bear",
      "It is seen in two places at once",
      "Humans made it",
      "It has black wings",
      "It makes no sound",
      "Its spies sit at court",
      "Its voice enthrals",
      "Its breath is smoke and fire",
      "It preys on the wicked",
    ],
    story: { label: "What else is whispered?", example: "Kittens call it the Long Night" },
  },
  sovereign: {
    title: "The sovereign",
    ask: "Who rules the cats? Whichever you leave out is untrue.",
    picks: 2,
    options: ["Rules justly", "Is in good health", "Has no challenger"],
    otherwise: ["Rules unjustly", "Is in poor health", "Has a challenger"],
    story: { label: "What marks them out?", example: "One white ear, and a bell that never rings" },
    names: {
      label: "Their title and name",
      examples: ["Queen Marrow", "Emperor Soot", "Duchess Sardine", "Old King Gutter"],
    },
  },
  map: {
    title: "The shape of the kingdom",
    ask: "Besides the sovereign's home, which places are on the map?",
    picks: 3,
    options: LANDMARKS.map((kind) => PLACE_KINDS[kind].label),
    story: { label: "How does the land lie?", example: "Everything slopes down to the docks" },
    names: {
      label: "The sovereign's home",
      examples: ["The Clock Tower", "The Old Cinema", "The Fish Market Roof"],
    },
    drawsMap: true,
  },
  origin: {
    title: "A common origin",
    ask: "What past do our cats share?",
    picks: 1,
    options: [
      "The last of an ancient clan",
      "An outlaw band",
      "The sovereign's trusted knights",
      "Refugees from over the border",
    ],
    story: { label: "What holds them together?", example: "One hard winter under the same porch" },
  },
  wilds: {
    title: "The concrete wilds",
    ask: "How hard is life here? Whichever you leave out is untrue.",
    picks: 2,
    options: ["Food is plentiful", "The weather is mild", "Sickness is rare"],
    otherwise: ["Food is scarce", "The weather is harsh", "Sickness is everywhere"],
    story: { label: "How does the hardship show?", example: "The old ones go first" },
  },
  rights: {
    title: "The rights of power",
    ask: "What may the sovereign do by right?",
    picks: 2,
    options: [
      "Grant and seize territory",
      "Call cats to service",
      "Make war",
      "Levy taxes",
      "Lay down taboos",
      "Arrange breeding",
      "Judge disputes",
      "Kill at will",
    ],
    story: {
      label: "How have these rights been used?",
      example: "Harshly, ever since the flood",
      needed: true,
    },
  },
  throne: {
    title: "The taking of the throne",
    ask: "What brought the sovereign to power?",
    picks: 1,
    options: [
      "A coup, with bloodshed",
      "Birthright",
      "Glory in battle",
      "The cats' own vote",
      "A dark plot",
      "A hero's quest",
      "The will of the gods",
    ],
    story: {
      label: "How did it happen?",
      example: "In one night, during a blackout",
      needed: true,
    },
  },
};

/** What an answer makes true, including what follows from the options left out. */
export function factsOf(id: QuestionId, picks: readonly number[]): string[] {
  const { options, otherwise } = QUESTIONS[id];
  return options.flatMap((option, at) => (picks.includes(at) ? option : (otherwise?.[at] ?? [])));
}
