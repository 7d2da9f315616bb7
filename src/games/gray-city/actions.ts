import * as z from "zod";
import { PlayerId } from "../../engine/seats.ts";
import { userText } from "../../engine/user-text.ts";
import { t } from "../../engine/words.ts";
import { EDGES, ENDINGS, LIMITS } from "./content.ts";
import { HomebrewId, WrittenMove, WrittenSheet } from "./homebrew/definitions.ts";
import { QUESTION_IDS } from "./questions.ts";

const Id = z.string().max(40);

const Ids = z.array(Id).max(40);
const Name = userText(t`A name`, LIMITS.name);
const Look = userText(t`A look`, LIMITS.look, { blank: true, multiline: true });
const Goal = userText(t`A goal`, LIMITS.goal, { blank: true });
const Story = userText(t`That text`, LIMITS.story, { blank: true, multiline: true });
const PlaceName = userText(t`A place's name`, LIMITS.place, { blank: true });

const Placing = z.object({ slot: Id, dice: z.int().min(1), choice: Id.optional() });
/** Successes put on one slot. */
export type Placing = z.infer<typeof Placing>;

/** An answer to one of the Prologue's questions. */
const Given = z.object({
  question: z.enum(QUESTION_IDS),
  picks: z.array(z.int()).max(12),
  name: userText(t`That name`, LIMITS.place, { blank: true }).optional(),
  places: z.array(PlaceName).max(3).optional(),
  story: Story.optional(),
});

export const Action = z.discriminatedUnion("type", [
  /** Whatever is left out is settled at random. */
  z.object({
    type: z.literal("join"),
    sheet: Id.optional(),
    name: Name.optional(),
    look: Look.optional(),
    moves: Ids.optional(),
    bond: PlayerId.optional(),
  }),
  z.object({ type: z.literal("revise"), name: Name, look: Look, moves: Ids.optional() }),
  /** Without a partner, chance chooses one. */
  z.object({ type: z.literal("bond"), partner: PlayerId.optional() }),
  Given.extend({ type: z.literal("answer") }),
  z.object({ type: z.literal("answer-by-chance") }),
  Given.extend({ type: z.literal("correct-answer") }),
  z.object({ type: z.literal("begin") }),

  z.object({
    type: z.literal("start-scene"),
    title: userText(t`A title`, LIMITS.title, { blank: true }).optional(),
    story: Story.optional(),
  }),
  z.object({
    type: z.literal("end-scene"),
    ending: z.enum(ENDINGS).optional(),
    /** Moves that still wait to be assigned are cancelled. */
    cancelling: z.boolean().optional(),
    /** Of the scene that follows at once. */
    title: userText(t`A title`, LIMITS.title, { blank: true }).optional(),
  }),
  z.object({ type: z.literal("close"), story: Story.optional() }),
  /** Closes a story that has run its course, when nothing is left in play to lose. */
  z.object({
    type: z.literal("conclude"),
    story: Story.optional(),
    /** The MC's plan has run out, however few its scenes. */
    isTold: z.boolean().optional(),
  }),

  z.object({ type: z.literal("aim"), goal: Goal }),
  z.object({ type: z.literal("ask"), goal: Goal.optional(), claims: Ids.optional() }),
  z.object({ type: z.literal("withdraw") }),
  z.object({
    type: z.literal("roll"),
    goal: Goal,
    /** Its goal is the one that was stated ahead of the dice. */
    keepsAim: z.boolean().optional(),
    dice: z.int(),
    harmsWay: z.boolean().optional(),
    claims: Ids.optional(),
  }),
  z.object({
    type: z.literal("assign"),
    placings: z.array(Placing).max(12),
  }),
  z.object({
    type: z.literal("use"),
    use: Id,
    choice: Id.optional(),
    texts: z
      .array(userText(t`That text`, LIMITS.story, { blank: true }))
      .max(3)
      .optional(),
  }),
  z.object({ type: z.literal("learn"), move: Id }),
  z.object({ type: z.literal("retire"), story: Story.optional() }),

  /** Asks a cat for a move, on these terms. */
  z.object({
    type: z.literal("call"),
    player: PlayerId,
    goal: Goal,
    harmsWay: z.boolean(),
    edge: z.enum(EDGES).optional(),
  }),
  /** Answers a cat who has asked. */
  z.object({
    type: z.literal("rule"),
    player: PlayerId,
    harmsWay: z.boolean(),
    edge: z.enum(EDGES).optional(),
  }),
  z.object({ type: z.literal("endanger"), player: PlayerId, harmsWay: z.boolean() }),
  z.object({ type: z.literal("edge"), player: PlayerId, edge: z.enum(EDGES).optional() }),
  z.object({ type: z.literal("waive"), player: PlayerId, status: Id }),
  z.object({ type: z.literal("mend"), player: PlayerId, track: Id }),
  z.object({ type: z.literal("cancel"), player: PlayerId }),
  z.object({
    type: z.literal("cast"),
    id: Id.optional(),
    name: userText(t`A name`, LIMITS.name, { isPrivate: true }),
    motive: userText(t`A motive`, LIMITS.motive, { isPrivate: true, multiline: true }),
    /** The table keeps the name that it knows until the next introduction. */
    untold: z.boolean().optional(),
  }),
  z.object({ type: z.literal("introduce"), id: Id }),
  z.object({ type: z.literal("dismiss"), id: Id }),
  z.object({
    type: z.literal("chart"),
    name: userText(t`A place's name`, LIMITS.place),
    kind: userText(t`A kind of place`, LIMITS.place, { blank: true }),
  }),
  z.object({ type: z.literal("unchart"), id: Id }),
  /** A sheet or move with an id takes that one's place. */
  z.object({
    type: z.literal("homebrew"),
    sheets: z.array(WrittenSheet.extend({ id: HomebrewId.optional() })).optional(),
    moves: z
      .array(
        WrittenMove.extend({
          id: HomebrewId.optional(),
          /** Its sheet's id, or that sheet's place among this action's. */
          sheet: z.union([HomebrewId, z.int()]).optional(),
        }),
      )
      .optional(),
    remove: HomebrewId.optional(),
  }),
  z.object({ type: z.literal("grant"), player: PlayerId, move: Id }),
]);

export type Action = z.infer<typeof Action>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
