import * as z from "zod";
import { PlayerId } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { Card } from "./cards.ts";
import { ClassId, VERDICTS } from "./state.ts";

/** A kitten as an event remembers it, since it may have left by the time the journal is read. */
const Who = z.object({ player: PlayerId, name: FreeText });
const Play = z.object({ who: Who, card: Card });
const Side = z.object({ lead: Who, plays: z.array(Play), result: z.enum(["win", "lose", "tie"]) });
const Trigger = z.enum(["choice", "captain", "scene-end"]);
const Lines = z.array(FreeText);

export const Event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("joined"), who: Who, late: z.boolean() }),
  z.object({ type: z.literal("welcomed"), who: Who }),
  z.object({ type: z.literal("described"), who: Who, description: FreeText }),
  z.object({ type: z.literal("house-rewritten"), situations: Lines, npcs: Lines }),
  z.object({ type: z.literal("house-grew"), line: FreeText }),
  z.object({ type: z.literal("begun"), situations: Lines }),
  z.object({ type: z.literal("reshuffled") }),

  z.object({ type: z.literal("proposed"), who: Who, premise: FreeText }),
  z.object({ type: z.literal("reopened") }),
  z.object({
    type: z.literal("elected"),
    bids: z.array(Play),
    cuts: z.array(z.array(Play)),
    captain: Who,
  }),
  z.object({
    type: z.literal("appointed"),
    captain: Who,
    /** It was in place of an election, and so starts a scene. */
    unelected: z.boolean().optional(),
  }),

  z.object({ type: z.literal("scene-opened"), number: z.int(), premise: FreeText, captain: Who }),
  z.object({ type: z.literal("scene-set"), premise: FreeText }),
  z.object({ type: z.literal("entered"), who: Who, flipped: Card.optional(), forced: z.boolean() }),
  z.object({ type: z.literal("turned-up"), who: Who, cards: z.array(Card) }),
  z.object({ type: z.literal("stepped-out"), who: Who }),
  z.object({
    type: z.literal("fired"),
    who: Who,
    cry: FreeText,
    cards: z.array(Card),
    trigger: Trigger,
    captain: Who,
  }),
  z.object({ type: z.literal("scene-ended"), number: z.int(), by: PlayerId.optional() }),

  z.object({
    type: z.literal("conflict-called"),
    goal: FreeText,
    kittens: z.array(Who),
    against: Who.optional(),
  }),
  z.object({ type: z.literal("class-ruled"), who: Who, subject: ClassId.optional() }),
  z.object({ type: z.literal("turned-away"), who: Who }),
  z.object({ type: z.literal("took-over"), who: Who, from: Who }),
  z.object({ type: z.literal("conflict-dropped") }),
  z.object({
    type: z.literal("conflict-revealed"),
    goal: FreeText,
    sides: z.array(Side),
    world: z.object({ card: Card, helpers: z.array(Play) }).optional(),
    captain: Who,
    initiator: Who,
    /** A laser went off between the call and the reveal, which rules 3 and earlier noted. */
    interrupted: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("distracted"),
    who: Who,
    distraction: FreeText,
    /** Another conflict has been called since the tie. */
    late: z.boolean().optional(),
  }),

  z.object({
    type: z.literal("judged"),
    verdicts: z.array(z.object({ who: Who, verdict: z.enum(VERDICTS), gift: z.boolean() })),
  }),
  z.object({ type: z.literal("swapped"), who: Who, shown: Card.optional() }),

  z.object({ type: z.literal("last-call"), by: PlayerId }),
  z.object({ type: z.literal("played-on"), by: PlayerId }),
  z.object({ type: z.literal("epilogue-opened") }),
  z.object({ type: z.literal("epilogue"), who: Who, story: FreeText }),
  z.object({ type: z.literal("finished") }),
]);

export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Who = z.infer<typeof Who>;
export type Play = z.infer<typeof Play>;
export type Side = z.infer<typeof Side>;
export type Result = Side["result"];
export type Trigger = z.infer<typeof Trigger>;
