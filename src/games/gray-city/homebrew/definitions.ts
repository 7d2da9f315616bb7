/** Homebrew as plain data: the sheets and special moves that an MC writes. It is our house rule. */

import * as z from "zod";
import type { Build } from "../../../engine/portrait.ts";
import { FreeText, issue, userText } from "../../../engine/user-text.ts";
import { t, type Words } from "../../../engine/words.ts";

export const HOMEBREW_LIMITS = {
  sheets: 6,
  moves: 20,
  movesOnSheet: 5,
  movesOnCat: 8,
  slots: 3,
  name: 32,
  /** A slot's name, a box or a recovery. */
  label: 40,
  text: 150,
} as const;

/** The least and the most of each number. */
export const RANGES = {
  dice: [4, 12],
  healing: [1, 5],
  boxes: [2, 5],
  cost: [0, 5],
  bonus: [0, 3],
} as const;

export const BUILDS = [
  "cat",
  "kitten",
  "burly",
  "sleek",
  "shaggy",
  "scruffy",
  "wild",
  "fancy",
] as const satisfies readonly Build[];
export const ONCE = ["scene", "game"] as const;

export const SHEET_LABEL = t`Homebrew sheet`;
export const MOVE_LABEL = t`Homebrew move`;

/** Rules go by ids and never by names, so a game replays the same once its names are erased. */
export const HomebrewId = z.string().regex(/^h\d{1,6}$/);

function within(range: keyof typeof RANGES): z.ZodInt {
  const [least, most] = RANGES[range];
  return z.int().min(least).max(most);
}

/**
 * The schemas of a definition's texts, which are checked as they are written and not once stored.
 * Calling `describe` on one makes a copy that erasing does not know, so describe only what wraps it.
 */
type Texts = Record<"name" | "label" | "prose", z.ZodType<string>>;

const WRITTEN: Texts = {
  name: userText(t`A name`, HOMEBREW_LIMITS.name),
  label: userText(t`A slot, box or recovery`, HOMEBREW_LIMITS.label),
  prose: userText(t`That text`, HOMEBREW_LIMITS.text, { blank: true, multiline: true }),
};
const STORED: Texts = { name: FreeText, label: FreeText, prose: FreeText };

const [FEWEST_BOXES, MOST_BOXES] = RANGES.boxes;
const BOX_COUNT: Words = t`A track has ${FEWEST_BOXES} to ${MOST_BOXES} boxes.`;

function sheetSchema({ name, label, prose }: Texts) {
  const boxes = z
    .array(label)
    .min(FEWEST_BOXES, issue(BOX_COUNT))
    .max(MOST_BOXES, issue(BOX_COUNT));
  const slot = z.strictObject({
    name: label,
    filled: prose.optional().describe("What comes of a die on it."),
    empty: prose.optional().describe("What comes of leaving it empty."),
    track: z
      .strictObject({
        name,
        boxes,
        recovery: label.optional().describe("A button that erases the whole track."),
      })
      .optional()
      .describe("Leaving the slot empty marks a box. The last takes the cat out of the story."),
  });
  const bond = z.strictObject({
    name,
    text: prose.optional(),
    bonus: within("bonus").default(0).describe("Bonus dice for a move to which it applies."),
  });
  return z.object({
    name,
    text: prose.optional(),
    dice: within("dice").default(8).describe("The pool that each scene starts with."),
    build: z.enum(BUILDS).default("cat").describe("How its portrait is drawn."),
    goal: label.optional().describe("The name of the goal's slot."),
    harm: boxes.optional().describe("The boxes of Harm."),
    healing: within("healing").default(2).describe("The dice that it costs to heal a box of Harm."),
    slots: z
      .array(slot)
      .max(HOMEBREW_LIMITS.slots)
      .optional()
      .describe("Its slots, besides the goal and harm's way."),
    bond: bond.optional().describe("Its name is what the bond makes the other cat."),
  });
}

function moveSchema({ name, prose }: Texts) {
  return z.object({
    name,
    text: prose.optional(),
    cost: within("cost").default(0).describe("The dice that it takes from the pool."),
    bonus: within("bonus").default(0).describe("The bonus dice that it adds to a roll."),
    once: z.enum(ONCE).optional().describe("It works once a scene, or once a game."),
  });
}

export const WrittenSheet = sheetSchema(WRITTEN);
export const WrittenMove = moveSchema(WRITTEN);
export type WrittenSheet = z.infer<typeof WrittenSheet>;
export type WrittenMove = z.infer<typeof WrittenMove>;
export type WrittenSlot = NonNullable<WrittenSheet["slots"]>[number];

/** A table's homebrew, or the copy of some of it that a cat or an event holds. */
export const Homebrew = z.object({
  sheets: z.array(sheetSchema(STORED).extend({ id: HomebrewId })),
  moves: z.array(moveSchema(STORED).extend({ id: HomebrewId, sheet: HomebrewId.optional() })),
});
export type Homebrew = z.infer<typeof Homebrew>;
export type HomebrewSheet = Homebrew["sheets"][number];
export type HomebrewMove = Homebrew["moves"][number];

export const NO_HOMEBREW: Homebrew = { sheets: [], moves: [] };
