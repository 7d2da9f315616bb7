import * as z from "zod";
import { PlayerId } from "../../engine/seats.ts";
import { issue, userText } from "../../engine/user-text.ts";
import { t, type Words } from "../../engine/words.ts";
import { Card } from "./cards.ts";
import { LASER_SIZE, LIMITS, READY_IDS, SEATS } from "./content.ts";
import { ClassId, Judgement } from "./state.ts";

const Name = userText(t`A name`, LIMITS.name);
const Premise = userText(t`A premise`, LIMITS.premise, { multiline: true });

function houseList(line: Words, tooFew: Words, tooMany: Words): z.ZodType<string[]> {
  return z
    .array(userText(line, LIMITS.houseLine))
    .min(1, issue(tooFew))
    .max(LIMITS.houseLines, issue(tooMany));
}

export const House = z.object({
  situations: houseList(
    t`Each line of situations`,
    t`The house needs at least one line of situations.`,
    t`The house takes at most ${LIMITS.houseLines} lines of situations.`,
  ),
  npcs: houseList(
    t`Each line of characters`,
    t`The house needs at least one line of characters.`,
    t`The house takes at most ${LIMITS.houseLines} lines of characters.`,
  ),
});

export const OwnKitten = z.object({
  name: Name,
  cry: userText(t`A laser's cry`, LIMITS.cry),
  power: userText(t`What a laser does`, LIMITS.power),
  aClasses: z.array(ClassId),
  cClass: ClassId,
});

export const Action = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    kitten: z.enum([...READY_IDS, "random"]),
    name: Name.optional(),
  }),
  OwnKitten.extend({ type: z.literal("create") }),
  z.object({
    type: z.literal("describe"),
    description: userText(t`A description`, LIMITS.description, { multiline: true }),
  }),
  House.extend({ type: z.literal("house") }),
  z.object({
    type: z.literal("add-to-house"),
    list: House.keyof(),
    line: userText(t`A line of the house sheet`, LIMITS.houseLine),
  }),
  z.object({ type: z.literal("begin") }),

  z.object({
    type: z.literal("propose"),
    premise: Premise.optional(),
    card: Card.optional(),
    /** The premise is a line of the house sheet, and so is still its writer's. */
    fromHouse: z.boolean().optional(),
  }),
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("close") }),
  z.object({ type: z.literal("appoint"), player: PlayerId, premise: Premise.optional() }),
  z.object({ type: z.literal("bid"), card: Card, extra: z.boolean().optional() }),

  /** The host gives the scene its premise, from their plan. */
  z.object({ type: z.literal("set-scene"), premise: Premise }),
  /** The host sets a kitten against the world, as the Captain could. */
  z.object({
    type: z.literal("suggest"),
    player: PlayerId,
    goal: userText(t`A goal`, LIMITS.goal),
    subject: ClassId.optional(),
  }),
  z.object({ type: z.literal("enter") }),
  z.object({ type: z.literal("sit-out") }),
  z.object({ type: z.literal("end-scene") }),
  z.object({ type: z.literal("fire"), player: PlayerId.optional() }),

  z.object({
    type: z.literal("conflict"),
    goal: userText(t`A goal`, LIMITS.goal).optional(),
    against: PlayerId.optional(),
    subject: ClassId.optional(),
    /** Those whom the Captain sets against the world. */
    kittens: z.array(PlayerId).max(SEATS.max).optional(),
  }),
  z.object({
    type: z.literal("take-side"),
    side: z.string().max(8),
    subject: ClassId.optional(),
  }),
  z.object({ type: z.literal("withdraw") }),
  z.object({ type: z.literal("turn-away"), player: PlayerId }),
  z.object({ type: z.literal("set-class"), player: PlayerId, subject: ClassId.optional() }),
  z.object({ type: z.literal("confirm") }),
  z.object({ type: z.literal("cancel") }),
  z.object({ type: z.literal("world"), card: Card }),
  z.object({
    type: z.literal("distract"),
    distraction: userText(t`A distraction`, LIMITS.goal).optional(),
  }),

  z.object({ type: z.literal("open-verdicts") }),
  z.object({ type: z.literal("verdicts"), judgements: z.array(Judgement).max(SEATS.max) }),
  Judgement.extend({ type: z.literal("judge") }),
  z.object({
    type: z.literal("swap"),
    slot: z
      .int()
      .min(0)
      .max(LASER_SIZE - 1),
  }),

  z.object({ type: z.literal("last-call") }),
  z.object({ type: z.literal("vote"), agree: z.boolean() }),
  z.object({
    type: z.literal("epilogue"),
    story: userText(t`An epilogue`, LIMITS.epilogue, { blank: true, multiline: true }),
  }),
]);

export type Action = z.infer<typeof Action>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
