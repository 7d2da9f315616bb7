import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { Language } from "../../../engine/language.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { FreeText } from "../../../engine/user-text.ts";
import { BOUNDARY_KINDS, Boundary, DOORS } from "./state.ts";

/** What a stand-in may remark on: its own fortunes, and a person's. */
export const OCCASIONS = [
  "arrives",
  "wins",
  "loses",
  "helps",
  "hurt",
  "leads",
  "cheers",
  "consoles",
] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** How likely the asker thinks a yes. */
export const ODDS = ["likely", "even", "unlikely"] as const;
export type Odds = (typeof ODDS)[number];

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape }) as z.ZodObject<
    { type: z.ZodLiteral<Type> } & Shape
  >;
}

/** What can happen at any table. */
export const TableEvent = z.discriminatedUnion("type", [
  event("opened", { host: PlayerId }),
  event("left", { player: PlayerId, character: FreeText.optional() }),
  event("kicked", { player: PlayerId, character: FreeText.optional() }),
  event("freed", { player: PlayerId, character: FreeText.optional() }),
  event("stepped-out", { player: PlayerId, character: FreeText }),
  event("returned", { player: PlayerId, character: FreeText }),
  event("erased", {}),
  event("sequel", { boundaries: z.array(Boundary).optional() }),
  event("desk-shared", { player: PlayerId }),
  event("door", { door: z.enum(DOORS) }),
  /** What a change of door means for those who were waiting at it. */
  event("knocks-answered", { players: z.array(PlayerId), isOpen: z.boolean() }),
  event("declined", { player: PlayerId }),
  event("language", { language: Language }),
  event("seat-limit", { seats: z.int() }),
  event("scheduled", { at: z.number().optional(), isStart: z.boolean() }),
  event("adjourned", { at: z.number().optional() }),
  event("meeting", { players: z.array(PlayerId) }),
  event("invited", { player: PlayerId }),
  event("knocked", { player: PlayerId }),
  event("turned-away", { player: PlayerId }),
  event("offered", { player: PlayerId }),
  event("offer-dropped", { player: PlayerId }),
  /** It `isGuided` where the guide goes on running the game. */
  event("handed-over", {
    player: PlayerId,
    former: PlayerId.optional(),
    isGuided: z.boolean().optional(),
  }),
  event("guided", {}),
  event("stood-in", { player: PlayerId, character: FreeText }),
  event("taken-over", { player: PlayerId, character: FreeText }),
  event("lent", { player: PlayerId }),
  event("remarked", {
    player: PlayerId,
    character: FreeText,
    occasion: z.enum(OCCASIONS),
    nth: z.int(),
    topic: z.string().optional(),
  }),
  /** The oracle's answer runs from 1, the worst no, to 6, the best yes. */
  event("divined", {
    player: PlayerId,
    odds: z.enum(ODDS),
    question: FreeText.optional(),
    answer: z.int(),
  }),
  event("twisted", { nth: z.int() }),
  event("vacated", {}),
  event("vote-opened", { host: PlayerId, ripeAt: z.number() }),
  event("balloted", { voter: PlayerId, player: PlayerId, votes: z.int(), needed: z.int() }),
  event("vote-carried", { player: PlayerId }),
  event("ballot-withdrawn", { voter: PlayerId }),
  event("vote-closed", { why: z.enum(["answered", "withdrawn", "lapsed", "resting"]) }),
  /** Play can't go around a host who runs the game, so it `waits`. */
  event("away", {
    player: PlayerId,
    away: z.boolean(),
    waits: z.boolean().optional(),
    character: FreeText.optional(),
  }),
  event("marked-away", { player: PlayerId }),
  event("skipped", { player: PlayerId, character: FreeText.optional() }),
  event("adjusted", {
    counter: z.string(),
    owner: FreeText.optional(),
    change: z.object({ from: z.int(), to: z.int() }).optional(),
  }),
  event("house-rule", { rule: z.string(), value: z.string() }),
  event("undone", { position: z.int(), actor: PlayerId.optional(), action: z.string() }),
  /** Something from the host's desk. It has no name if the game has just told that. */
  event("revealed", { kind: z.string(), name: FreeText.optional(), text: FreeText.optional() }),
  event("counted", {
    name: FreeText,
    value: z.int(),
    size: z.int(),
    isNew: z.boolean().optional(),
  }),
  event("paused", {}),
  event("resumed", {}),
  event("boundary", { kind: z.enum(BOUNDARY_KINDS), text: FreeText }),
  event("boundary-dropped", {
    kind: z.enum(BOUNDARY_KINDS),
    text: FreeText,
    by: PlayerId.optional(),
  }),
  event("ended", {}),
  event("restored", {}),
]);
export type TableEvent = z.infer<typeof TableEvent>;

/** An event with its audience: everyone, unless `to` names one player. */
export type LoggedEvent =
  | { readonly by: "table"; readonly event: TableEvent; readonly to?: undefined }
  | { readonly by: "game"; readonly event: { readonly type: string }; readonly to?: PlayerId };

const schemas = new WeakMap<Game, z.ZodType<LoggedEvent[]>>();

export function eventsSchema(game: Game): z.ZodType<LoggedEvent[]> {
  const schema =
    schemas.get(game) ??
    z.array(
      z.discriminatedUnion("by", [
        z.object({ by: z.literal("table"), event: TableEvent }),
        z.object({ by: z.literal("game"), event: game.rules.event, to: PlayerId.optional() }),
      ]),
    );
  schemas.set(game, schema);
  return schema;
}
