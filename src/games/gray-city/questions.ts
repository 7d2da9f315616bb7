/** The Prologue's eight questions. Answers hold the places of their picks, so no list is reordered. */
import { inContext, t, type Words } from "../../engine/words.ts";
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
  readonly title: Words;
  readonly ask: Words;
  readonly picks: number;
  readonly options: readonly Words[];
  /** What is so instead, for each option that is not picked. */
  readonly otherwise?: readonly Words[];
  /** What the player may add in their own words. */
  readonly story: { readonly label: Words; readonly example: Words };
  /** Something to be named, with names for when chance answers. */
  readonly names?: { readonly label: Words; readonly examples: readonly [Words, ...Words[]] };
  /** What is named, and each pick, goes on the map. */
  readonly drawsMap?: boolean;
}

export const QUESTIONS: Readonly<Record<QuestionId, Question>> = {
  borders: {
    title: t`The city's borders`,
    ask: t`The city never ends, yet no cat dares go past certain streets. Why not?`,
    picks: 1,
    options: [
      t`Spirits forbid it`,
      t`Another sovereign rules there`,
      t`Feral beasts roam there`,
      t`It is the Catchers' hunting ground`,
    ],
    story: { label: t`Say why`, example: t`Nobody who crossed the tracks came back` },
  },
  menace: {
    title: t`A growing menace`,
    ask: t`A new danger haunts the shadows. What do the rumours say?`,
    picks: 2,
    options: [
      t`It changes shape`,
      t`It is as big as a bear`,
      t`It is seen in two places at once`,
      t`Humans made it`,
      t`It has black wings`,
      t`It makes no sound`,
      t`Its spies sit at court`,
      t`Its voice enthrals`,
      t`Its breath is smoke and fire`,
      t`It preys on the wicked`,
    ],
    story: { label: t`What else is whispered?`, example: t`Kittens call it the Long Night` },
  },
  sovereign: {
    title: t`The sovereign`,
    ask: t`Who rules the cats? Whichever you leave out is untrue.`,
    picks: 2,
    options: [
      inContext("said of the sovereign")`Rules justly`,
      inContext("said of the sovereign")`Is in good health`,
      inContext("said of the sovereign")`Has no challenger`,
    ],
    otherwise: [
      inContext("said of the sovereign")`Rules unjustly`,
      inContext("said of the sovereign")`Is in poor health`,
      inContext("said of the sovereign")`Has a challenger`,
    ],
    story: {
      label: t`What marks them out?`,
      example: t`One white ear, and a bell that never rings`,
    },
    names: {
      label: t`Their title and name`,
      examples: [t`Queen Marrow`, t`Emperor Soot`, t`Duchess Sardine`, t`Old King Gutter`],
    },
  },
  map: {
    title: t`The shape of the kingdom`,
    ask: t`Besides the sovereign's home, which places are on the map?`,
    picks: 3,
    options: LANDMARKS.map((kind) => PLACE_KINDS[kind].label),
    story: { label: t`How does the land lie?`, example: t`Everything slopes down to the docks` },
    names: {
      label: t`The sovereign's home`,
      examples: [t`The Clock Tower`, t`The Old Cinema`, t`The Fish Market Roof`],
    },
    drawsMap: true,
  },
  origin: {
    title: t`A common origin`,
    ask: t`What past do our cats share?`,
    picks: 1,
    options: [
      t`The last of an ancient clan`,
      t`An outlaw band`,
      t`The sovereign's trusted knights`,
      t`Refugees from over the border`,
    ],
    story: {
      label: t`What holds them together?`,
      example: t`One hard winter under the same porch`,
    },
  },
  wilds: {
    title: t`The concrete wilds`,
    ask: t`How hard is life here? Whichever you leave out is untrue.`,
    picks: 2,
    options: [t`Food is plentiful`, t`The weather is mild`, t`Sickness is rare`],
    otherwise: [t`Food is scarce`, t`The weather is harsh`, t`Sickness is everywhere`],
    story: { label: t`How does the hardship show?`, example: t`The old ones go first` },
  },
  rights: {
    title: t`The rights of power`,
    ask: t`What may the sovereign do by right?`,
    picks: 2,
    options: [
      t`Grant and seize territory`,
      t`Call cats to service`,
      t`Make war`,
      t`Levy taxes`,
      t`Lay down taboos`,
      t`Arrange breeding`,
      t`Judge disputes`,
      t`Kill at will`,
    ],
    story: {
      label: t`How have these rights been used?`,
      example: t`Harshly, ever since the flood`,
    },
  },
  throne: {
    title: t`The taking of the throne`,
    ask: t`What brought the sovereign to power?`,
    picks: 1,
    options: [
      t`A coup, with bloodshed`,
      t`Birthright`,
      t`Glory in battle`,
      t`The cats' own vote`,
      t`A dark plot`,
      t`A hero's quest`,
      t`The will of the gods`,
    ],
    story: {
      label: t`How did it happen?`,
      example: t`In one night, during a blackout`,
    },
  },
};

/** What an answer makes true, including what follows from the options left out. */
export function factsOf(id: QuestionId, picks: readonly number[]): Words[] {
  const { options, otherwise } = QUESTIONS[id];
  return options.flatMap((option, at) => (picks.includes(at) ? option : (otherwise?.[at] ?? [])));
}
