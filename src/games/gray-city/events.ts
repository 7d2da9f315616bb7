import * as z from "zod";
import { PlayerId } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { EDGES, ENDINGS } from "./content.ts";
import { Homebrew } from "./homebrew/definitions.ts";
import { Answer, Count, Place } from "./state.ts";

const Id = z.string();
const Names = z.array(FreeText);

const Who = z.object({
  player: PlayerId,
  name: FreeText,
  sheet: Id,
  /** As much of the cat's homebrew as the event's words need. */
  homebrew: Homebrew.optional(),
});
export type Who = z.infer<typeof Who>;

/** The name of the cat on the other side of a bond or status. */
const other = FreeText.optional();

/** One box of a track, counting from 1. */
const Box = z.object({ track: Id, number: Count });
export type Box = z.infer<typeof Box>;

/** What was chosen with a slot or use: one of its options, or a cat by name. */
const Chosen = z.object({ option: Id.optional(), target: FreeText.optional() });
export type Chosen = z.infer<typeof Chosen>;

/** What a sheet, bond or move did to the pools as a scene started. */
const Shift = z.object({ who: Who, trait: Id, other, dice: Count });
export type Shift = z.infer<typeof Shift>;

/** What became of one slot. */
const SlotResult = Chosen.extend({
  slot: Id,
  dice: Count,
  free: z.boolean(),
  other,
  box: Box.optional(),
});
export type SlotResult = z.infer<typeof SlotResult>;

const scene = { number: Count, title: FreeText, story: FreeText };
const edge = z.enum(EDGES).optional();

export const Event = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("joined"),
    who: Who,
    look: FreeText,
    moves: z.array(Id),
    late: z.boolean(),
  }),
  z.object({ type: z.literal("revised"), who: Who, look: FreeText }),
  z.object({ type: z.literal("bonded"), who: Who, partner: Who }),
  z.object({ type: z.literal("bond-left-open"), who: Who }),
  z.object({
    type: z.literal("answered"),
    by: PlayerId.optional(),
    /** The player whose turn it was left it to chance. */
    byChance: z.boolean().optional(),
    answer: Answer,
    places: z.array(Place),
  }),
  z.object({
    type: z.literal("begun"),
    sovereign: FreeText,
    menace: z.array(Count).optional(),
    places: z.array(Place),
  }),

  z.object({ type: z.literal("scene-opened"), ...scene }),
  z.object({ type: z.literal("scene-set"), ...scene }),
  z.object({
    type: z.literal("dealt"),
    pools: z.array(z.object({ who: Who, dice: Count })),
    shifts: z.array(Shift),
  }),
  z.object({ type: z.literal("scene-ended"), number: Count, ending: z.enum(ENDINGS) }),
  z.object({ type: z.literal("closed"), story: FreeText }),

  z.object({ type: z.literal("aimed"), who: Who, goal: FreeText, again: z.boolean().optional() }),
  z.object({ type: z.literal("asked"), who: Who, goal: FreeText, again: z.boolean() }),
  z.object({ type: z.literal("withdrawn"), who: Who, wasAnnounced: z.boolean() }),
  z.object({
    type: z.literal("rolled"),
    who: Who,
    goal: FreeText,
    staked: Count,
    faces: z.array(Count),
    harmsWay: z.boolean(),
    edge,
    claims: z.array(z.object({ id: Id, dice: Count, other })),
    statuses: z.array(z.object({ id: Id, other })),
    /** The table has heard of this move already, by its goal or a question to the MC. */
    aimed: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("assigned"),
    who: Who,
    goal: FreeText,
    results: z.array(SlotResult),
    mc: PlayerId,
    /** The goal was missed, and a stand-in is about to reach it after all. */
    rescued: z.boolean().optional(),
  }),
  Chosen.extend({
    type: z.literal("used"),
    who: Who,
    use: Id,
    other,
    texts: z.array(FreeText),
    /** The guide is the MC, so what falls to the MC is for the players to tell. */
    guided: z.boolean().optional(),
    box: Box.optional(),
  }),
  z.object({ type: z.literal("cued"), who: Who, use: Id, other }),
  z.object({ type: z.literal("erased"), who: Who, boxes: z.array(Box) }),
  z.object({ type: z.literal("ran-out"), who: Who, experience: Count, ripe: z.boolean() }),
  z.object({ type: z.literal("stalled"), who: Who }),
  z.object({ type: z.literal("grew"), who: Who }),
  z.object({ type: z.literal("learned"), who: Who, move: Id, granted: z.boolean().optional() }),
  z.object({ type: z.literal("doomed"), who: Who, box: Box }),
  z.object({ type: z.literal("retired"), who: Who, box: Box, story: FreeText }),

  z.object({ type: z.literal("called"), who: Who, goal: FreeText, harmsWay: z.boolean(), edge }),
  z.object({ type: z.literal("ruled"), who: Who, harmsWay: z.boolean(), edge }),
  z.object({ type: z.literal("endangered"), who: Who, harmsWay: z.boolean() }),
  z.object({ type: z.literal("edged"), who: Who, edge }),
  z.object({ type: z.literal("waived"), who: Who, status: Id, other }),
  z.object({ type: z.literal("cancelled"), who: Who }),
  z.object({ type: z.literal("cast"), name: FreeText, kept: z.boolean() }),
  z.object({ type: z.literal("answer-corrected"), answer: Answer }),
  /** The names of homebrew sheets and moves. */
  z.object({ type: z.literal("brewed"), added: Names, changed: Names, removed: Names }),
  z.object({ type: z.literal("introduced"), name: FreeText }),
  z.object({
    type: z.literal("charted"),
    name: FreeText,
    kind: Place.shape.kind,
    kept: z.boolean(),
  }),
]);

export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
