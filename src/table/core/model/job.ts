import * as z from "zod";
import { ENGLISH, Language } from "../../../engine/language.ts";
import { PlayerId } from "../../../engine/seats.ts";

/** The language of whoever asked, who may be told after a restart. */
const language = Language.default(ENGLISH);

export const Job = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("export"),
    table: z.int(),
    /** It is for whoever asked. Otherwise it is the storybook for the channel. */
    isPrivate: z.boolean(),
    userId: z.string(),
    language,
  }),
  z.object({
    kind: z.literal("erase-person"),
    userId: z.string(),
    /** Those that they have yet to leave. */
    tables: z.array(z.int()),
    /** Their own settings are gone by the time that they are told. */
    mayDm: z.boolean(),
    plainText: z.boolean().optional(),
    language,
  }),
  z.object({
    kind: z.literal("erase-words"),
    table: z.int(),
    /** None for someone who was only mentioned there. */
    player: PlayerId.optional(),
    mentions: z.array(z.object({ name: z.string(), line: z.string() })).default([]),
  }),
  /** Tells each table's host that it has lost its channel, or its server. */
  z.object({ kind: z.literal("tell-hosts"), tables: z.array(z.int()) }),
  /** Takes someone whom a server has banned out of its games. */
  z.object({ kind: z.literal("ban"), tables: z.array(z.int()) }),
  /** A migration saves this, for a game that was ended because its channel was deleted. */
  z.object({
    kind: z.literal("reopen"),
    table: z.int(),
    position: z.int(),
    stage: z.enum(["lobby", "playing"]),
  }),
  z.object({ kind: z.literal("unname-thread"), channelId: z.string(), game: z.string() }),
  z.object({
    kind: z.literal("delete"),
    table: z.int(),
    /** Markdown for the channel, once the game is gone. */
    farewell: z.string().optional(),
  }),
]);

export type Job = z.infer<typeof Job>;

export type SavedJob<Kind extends Job["kind"] = Job["kind"]> = Extract<Job, { kind: Kind }> & {
  readonly id: number;
};
