import * as z from "zod";
import { Private } from "../../engine/desk-index.ts";
import { BaseState, keptList, PlayerId, Prompt } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { EDGES } from "./content.ts";
import { Homebrew } from "./homebrew/definitions.ts";
import { PLACE_KIND_IDS } from "./places.ts";
import { QUESTION_IDS } from "./questions.ts";

export const Count = z.int().nonnegative();
const Ids = z.array(z.string());

/** Dice that have landed and wait to be assigned. */
const Roll = z.object({
  prompt: Prompt,
  goal: FreeText,
  faces: z.array(z.int().min(1).max(6)),
  /** How many of them came from the pool. */
  own: Count,
  harmsWay: z.boolean(),
  claims: Ids,
});

const Cat = z.object({
  player: PlayerId,
  serial: Prompt.optional(),
  sheet: z.string(),
  name: FreeText,
  look: FreeText,
  moves: Ids,
  /** Its homebrew sheet and moves, as they were when it took them. */
  homebrew: Homebrew.optional(),
  bond: PlayerId.optional(),
  /** Chance found nobody here to bond it to, so play does not wait for its bond. */
  bondWaits: z.boolean().optional(),
  pool: Count,
  hidden: Count,
  /** Marked boxes, by track. */
  marks: z.record(z.string(), Count),
  /** How many of those were marked in this scene. */
  newMarks: z.record(z.string(), Count).optional(),
  tallies: z.record(z.string(), Count),
  statuses: z.array(z.object({ id: z.string(), by: PlayerId.optional() })),
  experience: Count,
  /** Special moves earned and not yet chosen. */
  unlearned: Count,
  usedThisScene: Ids,
  usedThisGame: Ids,
  /** It has used one of its special moves in this story. */
  hasUsed: z.boolean().optional(),
  /** The prompt of the scene that it was dealt into, so that coming back to that one refills nothing. */
  dealt: Prompt.optional(),
  /** It has not moved in this scene, so its start-of-scene choices still wait. */
  fresh: z.boolean(),
  ranOut: z.boolean(),
  /** The MC's correction emptied its pool, which is not running out. */
  emptied: z.boolean().optional(),
  /** What the MC has said of its next move. */
  harmsWay: z.boolean(),
  edge: z.enum(EDGES).optional(),
  /** The prompt of the MC's latest ruling on its next move. */
  ruled: Prompt.optional(),
  /** It has asked the MC about its next move, with what it means to claim. `ruled` is the answer. */
  asked: z.object({ prompt: Prompt, claims: Ids }).optional(),
  /** A goal stated ahead of the dice. */
  aim: FreeText.optional(),
  roll: Roll.optional(),
  /** The track whose last box ends it, once its player confirms. */
  fate: z.object({ track: z.string(), prompt: Prompt }).optional(),
});

export const Answer = z.object({
  question: z.enum(QUESTION_IDS),
  picks: z.array(Count),
  name: FreeText,
  story: FreeText,
});

const Scene = z.object({
  title: FreeText,
  ranOut: Count,
  /** A move opened it, and the MC may still set it. */
  unset: z.boolean().optional(),
  /** Only cats whose players are away have dice left. */
  spent: z.boolean().optional(),
  /** The only cats here with dice are waiting for someone else to move. */
  stalled: z.boolean().optional(),
  /** A cat has been in harm's way. */
  perilous: z.boolean().optional(),
});

export const Place = z.object({
  id: z.string(),
  /** The place's name, which is empty if it goes by its kind. */
  name: FreeText,
  kind: z.enum(PLACE_KIND_IDS).optional(),
  /** What the MC says it is, for a place that they added. */
  description: FreeText.optional(),
});

const Extra = z.object({
  id: z.string(),
  name: FreeText,
  motive: FreeText,
  met: z.boolean().optional(),
  /** The name that the table knows, if the MC has changed it since. */
  metAs: FreeText.optional(),
  ...Private.shape,
});

export const State = BaseState.extend({
  kept: keptList(Cat),
  /** Changes with each turn of the Prologue, and as each scene starts or ends. */
  prompt: Prompt,
  answers: z.array(Answer),
  /** Who had the Prologue's last turn. */
  lastTeller: PlayerId.optional(),
  places: z.array(Place),
  cats: z.array(Cat),
  /** The sheets and moves that the MC has written, which are on offer beside ours. */
  homebrew: Homebrew.optional(),
  /** Players who keep their seat while they have no cat. */
  bereaved: z.array(PlayerId),
  /** The log position at which play began. A cat who left before it was never in the story. */
  begun: Prompt.optional(),
  scenes: Count,
  scene: Scene.optional(),
  /** The MC's supporting characters: the game's only secret. */
  cast: z.array(Extra),
});

export type State = z.infer<typeof State>;
export type Cat = z.infer<typeof Cat>;
export type Roll = z.infer<typeof Roll>;
export type Answer = z.infer<typeof Answer>;
export type Place = z.infer<typeof Place>;
export type Extra = z.infer<typeof Extra>;

/** All that lies face up. Rules and screens ask the same questions of it, so the two agree. */
export type PublicState = Omit<State, "cast" | "plan">;

export function open(base: Omit<BaseState, "kept">): State {
  return {
    ...base,
    kept: [],
    prompt: 1,
    answers: [],
    places: [],
    cats: [],
    bereaved: [],
    scenes: 0,
    cast: [],
  };
}
