/** The fields by which scenes and counters say what happens. They refer to other entries by name. */

import * as z from "zod";
import { PREP_LIMITS } from "../../../engine/prep.ts";
import { type Rolls, SCRIPT_LIMITS } from "../../../engine/script.ts";
import { userText } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";

export const COUNTER_LIMITS = { name: 32, size: 20, perPlayer: 3 } as const;

const Name = userText(t`A name`, PREP_LIMITS.name, { isPrivate: true });
const Words = userText(t`That text`, SCRIPT_LIMITS.words, {
  blank: true,
  isPrivate: true,
  multiline: true,
});

function names(most: number, description: string): z.ZodType {
  return z.array(Name).max(most).optional().describe(description);
}

export const CounterFields = z.object({
  size: z.int().min(1).max(COUNTER_LIMITS.size).default(4),
  "per-player": z
    .int()
    .min(0)
    .max(COUNTER_LIMITS.perPlayer)
    .optional()
    .describe("Added to its size for each player."),
  hidden: z.boolean().optional().describe("The host alone sees it."),
  next: Name.optional().describe("The scene that follows when it fills."),
});

export function sceneFields(
  rolls: Pick<Rolls<never, unknown, never>, "key" | "fields"> | undefined,
): z.ZodRawShape {
  const roll = z.strictObject({
    goal: userText(t`A goal`, SCRIPT_LIMITS.goal, { isPrivate: true }),
    ...rolls?.fields,
    success: Words.optional().describe("Read out if it succeeds."),
    failure: Words.optional().describe("Read out if it fails."),
    "success-fills": Name.optional().describe("The counter that each success adds one to."),
    "failure-fills": Name.optional().describe("The counter that each failure adds one to."),
  });
  return {
    brings: names(SCRIPT_LIMITS.brings, "Who and what it brings on."),
    counters: names(
      SCRIPT_LIMITS.counters,
      "Counters that run in it, beside those that its rolls fill.",
    ),
    ...(rolls && { [rolls.key]: z.array(roll).max(SCRIPT_LIMITS.rolls).optional() }),
    complications: z
      .array(userText(t`A complication`, SCRIPT_LIMITS.complication, { isPrivate: true }))
      .max(SCRIPT_LIMITS.complications)
      .optional(),
    choice: Words.optional().describe("The question that puts several next scenes to the players."),
    next: names(SCRIPT_LIMITS.next, "The scenes that may follow, or the ending."),
  };
}
