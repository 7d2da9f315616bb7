import * as z from "zod";
import { PlayerId, Prompt } from "../../engine/seats.ts";
import { issue, userText } from "../../engine/user-text.ts";
import { type Plain, t } from "../../engine/words.ts";
import {
  ATTRIBUTE_RANGE,
  DIFFICULTY,
  FEATS,
  LIMITS,
  MOST,
  MOST_HEALED,
  REACTION_KINDS,
  READY_IDS,
} from "./content.ts";
import { AttributeName, Id } from "./state.ts";

function between(what: Plain, min: number, max: number): z.ZodInt {
  const message = issue(t`${what} is a whole number from ${min} to ${max}.`);
  return z.int(message).min(min, message).max(max, message);
}

const Name = userText(t`A name`, LIMITS.name);
const Look = userText(t`A look`, LIMITS.about, { blank: true });
const Human = userText(t`A human`, LIMITS.about, { blank: true });
const Talent = userText(t`A Talent`, LIMITS.trait);
const Flaw = userText(t`A Flaw`, LIMITS.trait);
const PowerName = userText(t`A power`, LIMITS.trait);
const Feature = userText(t`A Bonus Feature`, LIMITS.feature);
const Title = userText(t`A title`, LIMITS.title);
const Goal = userText(t`A goal`, LIMITS.about);
const Story = userText(t`What happens`, LIMITS.story, { multiline: true });

const Score = between(t`An attribute`, ATTRIBUTE_RANGE.min, ATTRIBUTE_RANGE.max);
const Attributes = z.object({ cute: Score, cunning: Score, fierce: Score });
const OwieLimit = between(t`A kitty's Owie Limit`, 1, MOST.owieLimit);
export const Difficulty = between(t`A difficulty`, DIFFICULTY.min, DIFFICULTY.max);
const Difficulties = z.object({ cute: Difficulty, cunning: Difficulty, fierce: Difficulty });
export const FoeOwieLimit = between(t`A foe's Owie Limit`, 1, MOST.foeOwieLimit);

const Talents = z
  .array(Talent)
  .min(1, issue(t`A kitty needs a Talent.`))
  .max(MOST.talents, issue(t`A kitty can have at most ${MOST.talents} Talents.`));

/**
 * Says that a form left these words as they were. A replay can't tell by comparing, if they were
 * ours and have been reworded.
 */
const Kept = z.boolean().optional();

const PowerSheet = z.object({
  name: PowerName,
  heals: z.boolean(),
  features: z
    .array(Feature)
    .max(MOST.features, issue(t`A power can have at most ${MOST.features} Bonus Features.`)),
});

/** All of a kitty that goes with it to another table. */
export const Sheet = z.object({
  name: Name,
  look: Look,
  human: Human,
  attributes: Attributes,
  talents: Talents,
  flaw: Flaw,
  powers: z.array(PowerSheet).min(1).max(MOST.powers),
  owieLimit: OwieLimit.optional(),
  experience: between(t`Experience`, 0, MOST.experience),
});
export type Sheet = z.infer<typeof Sheet>;

export const ReactionText = userText(t`A Reaction`, LIMITS.reaction, { isPrivate: true });

const Reactions = z
  .array(
    z.object({
      kind: z.enum(REACTION_KINDS),
      text: ReactionText,
    }),
  )
  .max(MOST.reactions, issue(t`A foe can have at most ${MOST.reactions} Reactions.`));

const FoeSheet = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("foe"),
    name: Name,
    difficulties: Difficulties,
    owieLimit: FoeOwieLimit,
    reactions: Reactions,
  }),
  z.object({
    kind: z.literal("disaster"),
    name: Name,
    difficulty: Difficulty,
    reactions: Reactions,
  }),
]);
export type FoeSheet = z.infer<typeof FoeSheet>;

const Complication = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("reaction"), foe: Id, reaction: Id }),
  z.object({ kind: z.literal("owie") }),
  z.object({ kind: z.literal("sticky"), text: Story.optional() }),
  z.object({ kind: z.literal("unable") }),
  z.object({ kind: z.literal("penalty") }),
  z.object({ kind: z.literal("flaw") }),
  z.object({
    kind: z.literal("disaster"),
    name: Name,
    difficulty: Difficulty,
    reactions: Reactions,
  }),
  z.object({ kind: z.literal("other"), text: Story }),
]);
export type Complication = z.infer<typeof Complication>;

const Bonus = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("friend-die"), player: PlayerId }),
  z.object({ kind: z.literal("shrug-owie"), player: PlayerId }),
  z.object({ kind: z.literal("second-goal"), text: Story.optional() }),
  z.object({ kind: z.literal("hold-off"), foe: Id }),
]);
export type Bonus = z.infer<typeof Bonus>;

const SuperBonus = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("all-dice") }),
  z.object({ kind: z.literal("shrug-injury") }),
  z.object({ kind: z.literal("all-shrug") }),
  z.object({ kind: z.literal("extra-owie"), foe: Id }),
  z.object({ kind: z.literal("free-treat") }),
]);
export type SuperBonus = z.infer<typeof SuperBonus>;

/** A difficulty or a foe. With neither, the check is Typical. */
const target = {
  attribute: AttributeName,
  difficulty: Difficulty.optional(),
  foe: Id.optional(),
  goal: Goal.optional(),
  /** A success gives the foe no Owie. */
  gentle: z.boolean().optional(),
};
/** The new kitty takes the place of the player's own. */
const swap = z.boolean().optional();
/**
 * Says that a new foe waits off stage. The table puts such a foe on the GM's desk, so the rules
 * never see it.
 */
const hidden = z.boolean().optional();
const Healed = between(t`Healing`, 0, MOST_HEALED);

export const Action = z.discriminatedUnion("type", [
  /** Whatever is left out is picked at random. */
  z.object({
    type: z.literal("join"),
    name: Name.optional(),
    attributes: Attributes.optional(),
    talent: Talent.optional(),
    flaw: Flaw.optional(),
    power: PowerName.optional(),
    /** Whether `power` heals. Without this, the player is asked next. */
    heals: z.boolean().optional(),
    swap,
  }),
  z.object({ type: z.literal("bring"), isReadyMade: z.boolean().optional(), sheet: Sheet, swap }),
  /** The GM's word on a kitty that was brought over. */
  z.object({ type: z.literal("review"), player: PlayerId, stays: z.boolean() }),
  /** Swaps for a kept kitty, under a new name if its own is taken. */
  z.object({ type: z.literal("swap-back"), kept: Prompt, name: Name.optional() }),
  z.object({ type: z.literal("describe"), name: Name, look: Look, human: Human }),
  z.object({ type: z.literal("traits"), talents: Talents, flaw: Flaw, keepsOld: Kept }),
  z.object({ type: z.literal("numbers"), attributes: Attributes, owieLimit: OwieLimit }),
  z.object({ type: z.literal("power"), power: Id.optional(), sheet: PowerSheet, keepsName: Kept }),
  z.object({ type: z.literal("drop-power"), power: Id }),
  z.object({
    type: z.literal("grow"),
    player: PlayerId,
    cost: between(t`A cost`, 0, MOST.experience),
  }),
  /** The GM's no, or the player's own change of mind. */
  z.object({ type: z.literal("drop-request"), player: PlayerId }),

  z.object({ type: z.literal("call"), player: PlayerId.optional(), ...target }),
  z.object({ type: z.literal("pass") }),
  z.object({
    type: z.literal("roll"),
    ...target,
    /** Its goal is that of the call which it answers. */
    keepsGoal: z.boolean().optional(),
    talent: Id.optional(),
    power: Id.optional(),
  }),
  z.object({ type: z.literal("keep") }),
  /** `dice` are places in the roll, from 0. Without them, every miss is rerolled. */
  z.object({ type: z.literal("reroll"), dice: z.array(z.int()).max(25).optional() }),
  z.object({
    type: z.literal("complication"),
    player: PlayerId,
    /** Others who get the same one. */
    also: z.array(PlayerId).max(MOST.kitties).optional(),
    choice: Complication,
  }),
  z.object({ type: z.literal("bonus"), choice: Bonus }),
  z.object({ type: z.literal("super-bonus"), choice: SuperBonus }),
  z.object({ type: z.literal("offer-flaw") }),
  z.object({ type: z.literal("suggest"), text: Story }),
  z.object({ type: z.literal("rule"), player: PlayerId, approve: z.boolean() }),

  z.object({ type: z.literal("injury"), avoid: z.boolean() }),
  z.object({ type: z.literal("borrow"), power: Id, feature: Feature }),
  z.object({ type: z.literal("story"), text: Story }),
  z.object({ type: z.literal("award"), player: PlayerId.optional() }),
  z.object({ type: z.literal("owie"), player: PlayerId }),
  z.object({ type: z.literal("free"), player: PlayerId }),
  z.object({
    type: z.literal("heal"),
    player: PlayerId,
    power: Id.optional(),
    owies: Healed,
    injuries: Healed,
  }),
  z.object({ type: z.literal("foe-heal"), foe: Id, player: PlayerId.optional() }),

  z.object({ type: z.literal("add-foe"), sheet: FoeSheet, hidden }),
  z.object({ type: z.literal("ready-foe"), ready: z.enum(READY_IDS), hidden }),
  z.object({
    type: z.literal("edit-foe"),
    foe: Id,
    name: Name.optional(),
    difficulties: Difficulties.optional(),
    owieLimit: FoeOwieLimit.optional(),
    reactions: Reactions.optional(),
  }),
  z.object({ type: z.literal("foe-owie"), foe: Id }),
  z.object({ type: z.literal("release"), foe: Id }),
  z.object({ type: z.literal("remove-foe"), foe: Id }),

  /** Without `heal`, the GM is asked about it if anyone is hurt. */
  z.object({
    type: z.literal("start-episode"),
    title: Title.optional(),
    heal: z.boolean().optional(),
    /** The GM has a plan, and starts the first scene from it. */
    isPlanned: z.boolean().optional(),
  }),
  z.object({ type: z.literal("first-scene"), title: Title.optional() }),
  z.object({ type: z.literal("leave-behind"), foes: z.array(Id) }),
  z.object({ type: z.literal("reset"), heal: z.boolean() }),
  z.object({
    type: z.literal("next-scene"),
    title: Title.optional(),
    /** The foes and Disasters that stay behind in the last one. */
    leaving: z.array(Id).optional(),
  }),
  z.object({ type: z.literal("name-scene"), title: Title }),
  z.object({ type: z.literal("name-episode"), title: Title }),
  /** It `isTold` once the GM's plan has run out, and then needs no warning. */
  z.object({ type: z.literal("end-episode"), isTold: z.boolean().optional() }),
  z.object({ type: z.literal("experience"), feats: z.array(z.enum(FEATS)).max(FEATS.length) }),
  z.object({ type: z.literal("finish") }),
  /** The GM's answer that the episode just played was the last. */
  z.object({ type: z.literal("last-call") }),
]);

export type Action = z.infer<typeof Action>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
