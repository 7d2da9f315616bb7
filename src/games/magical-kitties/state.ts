import * as z from "zod";
import { BaseState, keptList, PlayerId, Prompt } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { ATTRIBUTES, REACTION_KINDS } from "./content.ts";

export const Count = z.int().nonnegative();

/** Names a Talent, power, foe or Reaction. None is used twice, so an old control can't hit a new one. */
export const Id = z.int().positive();
export type Id = z.infer<typeof Id>;

export const AttributeName = z.enum(ATTRIBUTES);
export const Scores = z.object({ cute: Count, cunning: Count, fierce: Count });

const Power = z.object({
  id: Id,
  name: FreeText,
  heals: z.boolean(),
  /** Its player has yet to say whether it heals. */
  unasked: z.boolean().optional(),
  features: z.array(FreeText),
  /** A Bonus Feature paid for with a Treat, until the power is next used. */
  borrowed: FreeText.optional(),
  used: z.boolean(),
});
export type Power = z.infer<typeof Power>;

/** With `gentle`, a success gives the foe no Owie. */
const Against = z.union([
  z.object({ foe: Id, gentle: z.boolean().optional() }),
  z.object({ difficulty: Count }),
]);
export type Against = z.infer<typeof Against>;

/** A check that the GM has asked a kitty for. */
const Call = z.object({
  prompt: Prompt,
  attribute: AttributeName,
  against: Against,
  goal: FreeText.optional(),
  everyone: z.boolean(),
});
export type Call = z.infer<typeof Call>;

/** A roll that still waits for someone's choice. */
const Check = z.object({
  prompt: Prompt,
  awaits: z.enum(["reroll", "complication", "bonus", "super-bonus"]),
  dice: z.array(Count),
  difficulty: Count,
  foe: Id.optional(),
  hurts: z.boolean(),
  /** The player's own complication or bonus, until the GM rules on it. */
  idea: FreeText.optional(),
  /** Its player has offered the kitty's Flaw as the complication. */
  offersFlaw: z.boolean().optional(),
  /** The GM's call that it answers. */
  call: Prompt.optional(),
});
export type Check = z.infer<typeof Check>;

/** Which roll something came of: whose it was, and the GM's call that it answered. */
export const Source = z.object({ player: PlayerId, call: Prompt.optional() });
export type Source = z.infer<typeof Source>;

/** What a kitty would gain. It holds only the gains, so words can be corrected while it waits. */
export const Growth = z.object({
  attributes: Scores.partial(),
  owieLimit: Count.optional(),
  talents: z.array(FreeText),
  /**
   * The powers that it would gain or improve. One with an `id` is a power that the kitty has, with
   * only what is new to it.
   */
  powers: z.array(
    z.object({
      id: Id.optional(),
      name: FreeText,
      heals: z.boolean(),
      features: z.array(FreeText),
    }),
  ),
});
export type Growth = z.infer<typeof Growth>;

const Kitty = z.object({
  player: PlayerId,
  serial: Prompt.optional(),
  name: FreeText,
  look: FreeText,
  human: FreeText,
  attributes: Scores,
  talents: z.array(z.object({ id: Id, name: FreeText })),
  flaw: FreeText,
  powers: z.array(Power),
  /** The `IDEAS` that chance gave it, if they were not in English. */
  ideas: z.array(Count).optional(),
  /** Its own Owie Limit. Without one, a kitty follows the house rule. */
  owieLimit: Count.optional(),
  experience: Count,

  treats: Count,
  /** Treat effects from super bonuses. They last for the scene. */
  freeTreats: Count,
  owies: Count,
  injuries: Count,
  /** How many of its Injuries were taken in this scene. */
  freshInjuries: Count,
  bonusDice: Count,
  penaltyDice: Count,
  /** Its sticky situation; empty if the GM told it only in chat. */
  sticky: FreeText.optional(),
  unableToAct: z.boolean(),

  /** It was not there for this episode, so has had none of its Treats and earns no experience. */
  satOut: z.boolean().optional(),
  /** It stepped out, and the kitty that took its place took its Treats. */
  replaced: z.boolean().optional(),
  /** What its player has asked the GM for. */
  request: z.object({ prompt: Prompt, growth: Growth }).optional(),
  /** It was brought over, and the GM has yet to say that it may stay. */
  review: Prompt.optional(),
  /** What it last rolled against in this scene. */
  lastTarget: Against.optional(),

  call: Call.optional(),
  /** A success that stands and has changed nothing yet, so a Treat may still reroll it. */
  rerollable: Check.optional(),
  check: Check.optional(),
  /** Injuries that a Treat could still stop. */
  threat: z.object({ prompt: Prompt, injuries: Count, source: Source.optional() }).optional(),
});
export type Kitty = z.infer<typeof Kitty>;

const Reaction = z.object({ id: Id, kind: z.enum(REACTION_KINDS), text: FreeText });
export type Reaction = z.infer<typeof Reaction>;

export const FoeKind = z.enum(["foe", "disaster"]);

/**
 * A foe or a Disaster. A Disaster is kept as a foe with three equal difficulties and no Owie Limit.
 */
const Foe = z.object({
  id: Id,
  kind: FoeKind,
  name: FreeText,
  difficulties: Scores,
  revealed: z.array(AttributeName),
  owieLimit: Count.optional(),
  owies: Count,
  defeated: z.boolean(),
  heldOff: z.boolean(),
  reactions: z.array(Reaction),
});
export type Foe = z.infer<typeof Foe>;

export const State = BaseState.extend({
  kept: keptList(Kitty),
  /**
   * Where play stands. An episode runs: opening (only if someone is hurt, or the GM has a plan), scene after scene,
   * wrap-up, rest.
   */
  phase: z.enum(["lobby", "opening", "scene", "wrap-up", "rest", "over"]),
  /** Changes with each phase and scene. */
  prompt: Prompt,
  episode: z.object({
    number: Count,
    title: FreeText,
    last: z.boolean(),
    /** A foe has come on in it. */
    hasFoe: z.boolean().optional(),
    /** The GM starts its first scene, once they have said whether the kitties are healed. */
    awaitsScene: z.enum(["healing", "ready"]).optional(),
  }),
  scene: z.object({
    number: Count,
    title: FreeText,
    rolled: z.boolean(),
    /** The rolls since it opened, or since a foe or Disaster last came on. */
    rolls: Count.optional(),
    /** The foes and Disasters that have come on or been faced in it, the latest last. */
    foes: z.array(Id).optional(),
  }),
  kitties: z.array(Kitty),
  foes: z.array(Foe),
  lastId: Count,
});
export type State = z.infer<typeof State>;
export type Phase = State["phase"];

/** What anyone can see of a foe. */
export type FoeFace = Pick<Foe, "id" | "kind" | "name" | "owies" | "defeated" | "heldOff">;

/**
 * All that is no secret. Both the state and a view are one, so the rules refuse and the screens
 * offer by the very same checks.
 */
export interface PublicState extends Omit<State, "foes" | "lastId" | "kept" | "plan"> {
  readonly foes: readonly FoeFace[];
}

export function open(base: Omit<BaseState, "kept">): State {
  return {
    ...base,
    kept: [],
    phase: "lobby",
    prompt: 0,
    episode: { number: 0, title: "", last: false },
    scene: { number: 0, title: "", rolled: false },
    kitties: [],
    foes: [],
    lastId: 0,
  };
}
