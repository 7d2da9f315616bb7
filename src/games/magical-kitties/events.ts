/** Kitties and foes go by the name that they had at the time. */
import * as z from "zod";
import { PlayerId, Prompt } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { FEATS } from "./content.ts";
import { AttributeName, Count, FoeKind, Growth, Scores, Source } from "./state.ts";

/** Makes an event's schema. Any event may say which roll it came of. */
function event<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), source: Source.optional(), ...shape });
}

const kitty = FreeText;
const foe = FreeText;
const text = FreeText;
const Texts = z.array(FreeText);
/** The Treat that was spent came from a super bonus. */
const free = z.boolean();
const roll = { difficulty: Count, dice: z.array(Count) };
const titled = { number: Count, title: FreeText };

/** Every part of a pool's sum. */
const Pool = z.object({
  attribute: AttributeName,
  score: Count,
  talent: FreeText.optional(),
  power: FreeText.optional(),
  bonus: Count,
  penalty: Count,
  injuries: Count,
});
export type Pool = z.infer<typeof Pool>;

const KITTY_EVENTS = [
  event("joined", { player: PlayerId, kitty, brought: z.boolean(), late: z.boolean() }),
  event("welcomed", { kitty }),
  event("turned-away", { player: PlayerId, kitty }),
  event("stepped-out", { kitty }),
  event("swapped-back", { player: PlayerId, kitty }),
  event("described", { was: FreeText, kitty, look: FreeText, human: FreeText }),
  event("traits-changed", { kitty, talents: Texts, flaw: FreeText }),
  event("numbers-changed", { kitty, attributes: Scores, owieLimit: Count }),
  event("power-changed", {
    kitty,
    power: FreeText,
    heals: z.boolean(),
    features: Texts,
    /** It only says whether a new kitty's power heals. */
    isNew: z.boolean().optional(),
  }),
  event("power-dropped", { kitty, power: FreeText }),
  event("growth-asked", { kitty, gm: PlayerId, growth: Growth }),
  event("growth-dropped", { kitty, byGm: z.boolean() }),
  event("grew", { kitty, growth: Growth, cost: Count }),
  event("treats-passed", { kitty, from: FreeText, treats: Count }),
] as const;

const CHECK_EVENTS = [
  event("called", {
    kitty: kitty.optional(),
    attribute: AttributeName,
    foe: foe.optional(),
    difficulty: Count.optional(),
    goal: text.optional(),
    /** The kitties whose earlier call it replaces. */
    replaces: Texts.optional(),
    /** A success is to give the foe no Owie. */
    gentle: z.boolean().optional(),
    /** Names the call, for the rolls that answer it. */
    call: Prompt.optional(),
  }),
  event("passed", { kitty }),
  event("rolled", {
    kitty,
    pool: Pool,
    borrowed: text.optional(),
    foe: foe.optional(),
    goal: text.optional(),
    ...roll,
    /** It answers the GM's call. */
    called: z.boolean().optional(),
  }),
  event("rerolled", { kitty, free, count: Count, ...roll }),
  // A count, since erasing a player who once wrote "failure" would erase a result's name too.
  event("resolved", { kitty, successes: Count, experience: z.boolean() }),
  event("flaw-offered", { kitty, flaw: FreeText }),
  event("suggested", { kitty, text }),
  event("ruled", { kitty, text, approved: z.boolean() }),
] as const;

const EFFECT_EVENTS = [
  event("owie", { kitty, owies: Count, limit: Count }),
  event("threatened", { kitty }),
  event("injured", { kitty, injuries: Count }),
  event("injury-avoided", { kitty, free }),
  event("incapacitated", { kitty }),
  event("recovered", { kitty }),
  event("healed", { kitty, owies: Count, injuries: Count }),
  event("healing-power", {
    kitty,
    standIn: PlayerId.optional(),
    power: FreeText,
    borrowed: text.optional(),
  }),
  event("all-shrugged", {}),
  event("sticky", { kitty, text: text.optional() }),
  event("unable", { kitty }),
  event("freed", { kitty }),
  event("penalty", { kitty }),
  event("flaw", { kitty, flaw: FreeText, player: PlayerId.optional() }),
  event("mishap", { kitty, text }),
  event("friend-die", { kitty, friend: FreeText }),
  event("all-dice", { kitty }),
  event("second-goal", { kitty, text: text.optional() }),
  event("free-treat", { kitty }),
  event("borrowed", { kitty, free, power: FreeText, feature: FreeText }),
  event("story", { kitty, free, text }),
  event("awarded", { kitties: Texts }),
] as const;

const FOE_EVENTS = [
  event("foe-added", { foe, kind: FoeKind }),
  event("foe-edited", { was: FreeText, foe }),
  event("reacted", { foe, text }),
  event("foe-owie", { foe, owies: Count }),
  event("spared", { foe }),
  event("foe-healed", { foe, owies: Count }),
  event("held-off", { foe }),
  event("released", { foe }),
  event("defeated", { foe }),
  event("foe-returned", { foe }),
  event("foe-removed", { foe, kind: FoeKind }),
] as const;

const STORY_EVENTS = [
  event("episode-opened", { ...titled, treats: Count, kept: z.boolean() }),
  event("reset", { healed: z.boolean() }),
  event("scene-opened", { episode: Count, ...titled }),
  event("episode-named", titled),
  event("scene-named", titled),
  event("scene-ended", { number: Count, healed: Texts }),
  event("episode-ended", { number: Count }),
  event("last-episode", {}),
  // `only` names those who earn it, if some at the table do not.
  event("experience", { feats: z.array(z.enum(FEATS)), only: Texts.optional() }),
  event("finished", {}),
] as const;

export const Event = z.discriminatedUnion("type", [
  ...KITTY_EVENTS,
  ...CHECK_EVENTS,
  ...EFFECT_EVENTS,
  ...FOE_EVENTS,
  ...STORY_EVENTS,
]);
export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
