import { z } from "zod";

export const CastPortrait = z.enum(["cat", "human", "stranger"]);
export type CastPortrait = z.infer<typeof CastPortrait>;

/**
 * Where an entry is written. The state is copied and saved at each action, so the words themselves
 * stay in the log: they are entry `nth` of the action at position `at`.
 */
const Slot = z.object({
  id: z.int(),
  kind: z.string(),
  at: z.int(),
  nth: z.int(),
  shown: z.boolean().optional(),
  /** For one of the cast whom the table has met, so that they can speak. */
  met: z.object({ name: z.string(), portrait: CastPortrait }).optional(),
});
export type Slot = z.infer<typeof Slot>;

export const DeskIndex = z.array(Slot);
