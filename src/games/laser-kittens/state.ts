import * as z from "zod";
import { BaseState, keptList, PlayerId, Prompt } from "../../engine/seats.ts";
import { FreeText } from "../../engine/user-text.ts";
import { Card, fullDeck } from "./cards.ts";
import { CLASSES, HOUSE, READY_IDS } from "./content.ts";

export const ClassId = z.enum(CLASSES);
const Cards = z.array(Card);
const Players = z.array(PlayerId);

const Kitten = z.object({
  player: PlayerId,
  serial: Prompt.optional(),
  /** The ready-made kitten that it began as, whatever it is called now. */
  ready: z.enum(READY_IDS).optional(),
  name: FreeText,
  description: FreeText,
  cry: FreeText,
  power: FreeText,
  aClasses: z.array(ClassId),
  cClass: ClassId,
  hand: Cards,
  laser: z.array(z.object({ card: Card, up: z.boolean() })),
  /** The Captain's card, until it is swapped into the laser. */
  gift: z.object({ card: Card, prompt: Prompt }).optional(),
});

/**
 * The phase in which the next Captain is chosen. A sealed bid stays in its hand until the reveal,
 * so changing it moves no card.
 */
const Election = z.object({
  name: z.literal("election"),
  prompt: Prompt,
  /** Those who have been Captain too lately to stand. */
  resting: Players,
  proposals: z.array(
    z.object({
      player: PlayerId,
      premise: FreeText,
      bid: Card.optional(),
      /** Ties the card buttons to this hand, since one who leaves and returns has another. */
      prompt: Prompt.optional(),
    }),
  ),
  passed: Players,
  closed: z.boolean(),
  /** Ties the card buttons to the hands held since someone last left. */
  hands: Prompt.optional(),
  /** The table has turned down ending the story here. */
  playsOn: z.boolean().optional(),
});

export const WORLD = "world";

const Bid = z.object({ card: Card, extra: z.boolean() });

const Bidder = z.object({
  player: PlayerId,
  /** The kitten whose side this is, or the world. */
  side: z.union([PlayerId, z.literal(WORLD)]),
  subject: ClassId.optional(),
  /** The cards that they may bid, which a claimed A gets only with the Captain's yes. */
  dealt: z.object({ prompt: Prompt, playable: Cards, extras: Cards }).optional(),
  bid: Bid.optional(),
  /** They joined in, to face the same world card. */
  triesToo: z.boolean().optional(),
  /** The Captain has imposed their class. */
  ruled: z.boolean().optional(),
  /** They had sealed a card or drawn extras before their bid was reopened. */
  committed: z.boolean().optional(),
});

const Conflict = z.object({
  prompt: Prompt,
  goal: FreeText,
  initiator: PlayerId,
  againstWorld: z.boolean(),
  /** It is open for bids. Only one called under rules 3 or earlier can be waiting for that. */
  confirmed: z.boolean(),
  /** The prompt of the latest claim of an A. */
  claim: Prompt.optional(),
  /** The helpers whom the Captain has said no to. */
  turnedAway: Players.optional(),
  /** A laser has gone off since it was called, which rules 3 and earlier noted. */
  interrupted: z.boolean().optional(),
  bidders: z.array(Bidder),
  world: z
    .object({ prompt: Prompt, cards: Cards, seenBy: PlayerId, bid: Card.optional() })
    .optional(),
});

const Scene = z.object({
  name: z.literal("scene"),
  prompt: Prompt,
  captain: PlayerId,
  premise: FreeText,
  /** Everyone who has flipped a card for this scene, whether or not they are still there. */
  entered: Players,
  present: Players,
  sittingOut: Players,
  fired: Players,
  conflict: Conflict.optional(),
  /** How many conflicts have been revealed, of those in which a person had a part. */
  conflicts: z.int().positive().optional(),
  /** A stand-in has called a conflict for its own kitten. */
  standInTried: z.boolean().optional(),
  /** What each kitten's class drew for a bid that was never played. */
  setAside: z
    .array(z.object({ player: PlayerId, extras: Cards.optional(), choices: Cards.optional() }))
    .optional(),
  /** The world's unplayed cards, and what the Captain's kitten had sealed before they were drawn. */
  worldAside: z.object({ cards: Cards, captainsBid: Bid.optional() }).optional(),
  distractions: z.array(
    z.object({
      player: PlayerId,
      prompt: Prompt,
      /** Another conflict has been called since the tie. */
      late: z.boolean().optional(),
    }),
  ),
});

/**
 * The phase in which forced lasers that went off as the scene ended are narrated, before any
 * verdict.
 */
const Narration = z.object({
  name: z.literal("narration"),
  prompt: Prompt,
  captain: PlayerId,
  entered: Players,
  /** The table has agreed to end here, so the epilogue follows in place of verdicts. */
  isLast: z.boolean().optional(),
});

export const VERDICTS = ["mature", "impulsive"] as const;

/** The Captain's word on one kitten. */
export const Judgement = z.object({
  player: PlayerId,
  verdict: z.enum(VERDICTS),
  gift: Card.optional(),
});

const Verdicts = z.object({
  name: z.literal("verdicts"),
  prompt: Prompt,
  captain: PlayerId,
  drawn: Cards,
  unjudged: Players,
  judged: z.array(Judgement),
});

const Epilogue = z.object({ name: z.literal("epilogue"), prompt: Prompt, told: Players });

export const State = BaseState.extend({
  kept: keptList(Kitten),
  house: z.object({ situations: z.array(FreeText), npcs: z.array(FreeText) }),
  /** The cards yet to be drawn, in no order: each draw takes one at random. */
  deck: Cards,
  discards: Cards,
  kittens: z.array(Kitten),
  scenes: z.int().nonnegative(),
  /** Who led each of the last two scenes, the latest first. */
  lastCaptains: z.array(Players),
  /** The latest premises at a table with stand-ins, which they don't propose again. */
  premises: z.array(FreeText).optional(),
  phase: z.discriminatedUnion("name", [
    z.object({ name: z.literal("lobby") }),
    Election,
    Scene,
    Narration,
    Verdicts,
    Epilogue,
  ]),
  /** An open call to make this the last scene. */
  lastCall: z.object({ prompt: Prompt, agreed: Players }).optional(),
});

export type State = z.infer<typeof State>;
export type Kitten = z.infer<typeof Kitten>;
export type Election = z.infer<typeof Election>;
export type Bidder = z.infer<typeof Bidder>;
export type Bid = z.infer<typeof Bid>;
export type Conflict = z.infer<typeof Conflict>;
export type Scene = z.infer<typeof Scene>;
export type Narration = z.infer<typeof Narration>;
export type Judgement = z.infer<typeof Judgement>;
export type Verdicts = z.infer<typeof Verdicts>;
export type Verdict = (typeof VERDICTS)[number];
export type Phase = State["phase"];
export type CaptainedPhase = Scene | Narration | Verdicts;

export function open(base: Omit<BaseState, "kept">): State {
  return {
    ...base,
    kept: [],
    house: {
      situations: HOUSE.situations.map(({ english }) => english),
      npcs: HOUSE.npcs.map(({ english }) => english),
    },
    deck: fullDeck(),
    discards: [],
    kittens: [],
    scenes: 0,
    lastCaptains: [],
    phase: { name: "lobby" },
  };
}
