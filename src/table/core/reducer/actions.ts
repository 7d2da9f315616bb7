import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { Language } from "../../../engine/language.ts";
import { Character, PersonId, PlayerId, Prompt } from "../../../engine/seats.ts";
import { mapText, type TextChange, userText } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { changeSchema, type PrepChange } from "./desk-changes.ts";
import { OCCASIONS, ODDS } from "./events.ts";
import { BOUNDARY_KINDS, BOUNDARY_LIMITS, Boundary, DOORS } from "./state.ts";

/** For a kept character who comes back under a new name. Every game takes names this long. */
export const NAME_LIMIT = 32;

export const QUESTION_LIMIT = 200;

const boundary = {
  kind: z.enum(BOUNDARY_KINDS),
  text: userText(t`A line or veil`, BOUNDARY_LIMITS.text),
};

/** One of a person's several seats, a lent one, or the guide's, where a player asks something of it. */
const seat = PlayerId.optional();
/** Its shape depends on the game, so the reducer checks it by `changeSchema`. */
const Change = z.custom<PrepChange>();

/**
 * Who wrote those of an action's texts that came from elsewhere, by each text's path with dots
 * between. The empty path stands for all the rest.
 */
const writers = z.record(z.string(), PlayerId).optional();
export type Writers = NonNullable<z.infer<typeof writers>>;

/** What can be done at any table. `play` carries an action of the game's own, which may come from the desk. */
export const TableAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open"), language: Language.optional() }),
  z.object({ type: z.literal("language"), language: Language }),
  z.object({
    type: z.literal("play"),
    seat,
    action: z.looseObject({ type: z.string() }),
    prep: Change.optional(),
    writers,
  }),
  z.object({ type: z.literal("prep"), seat, prep: Change, writers }),
  z.object({ type: z.literal("leave"), seat }),
  z.object({ type: z.literal("kick"), player: PersonId, seat }),
  /** As `kick`, but they may come back. */
  z.object({ type: z.literal("free-seat"), player: PersonId, seat }),
  z.object({
    type: z.literal("return"),
    seat,
    /** The actor's seat that the character is kept for, if it comes back in another. */
    from: seat,
    id: Prompt,
    name: userText(t`A name`, NAME_LIMIT).optional(),
  }),
  z.object({
    type: z.literal("sequel"),
    /** Fields of the game's state. The reducer checks them by the game's schema. */
    setting: z.record(z.string(), z.unknown()),
    characters: z.array(Character),
    writers,
    door: z.enum(DOORS),
    admitted: z.array(PlayerId),
    kicked: z.array(PlayerId),
    boundaries: z.array(Boundary).max(BOUNDARY_LIMITS.count).optional(),
  }),
  z.object({ type: z.literal("erase") }),
  /** The bot's own, for someone whom the server keeps out of all its tables. */
  z.object({ type: z.literal("ban"), player: PersonId }),
  z.object({ type: z.literal("door"), door: z.enum(DOORS) }),
  z.object({ type: z.literal("invite"), player: PersonId }),
  /** Asks the host for a seat. */
  z.object({ type: z.literal("knock") }),
  /** Answers a knock, and keeps nobody out. */
  z.object({ type: z.literal("decline"), player: PersonId }),
  /** Lets in someone who was making a character as play began. */
  z.object({ type: z.literal("hold-door") }),
  z.object({ type: z.literal("seat-limit"), seats: z.int() }),
  /** Without a time, it calls the meeting off. */
  z.object({ type: z.literal("schedule"), at: z.int().optional() }),
  z.object({ type: z.literal("adjourn"), at: z.int().optional() }),
  z.object({ type: z.literal("offer-host"), player: PersonId, withDesk: z.boolean().optional() }),
  /** A former host lets the present one see their preparation. `forGood` leaves it to any host. */
  z.object({ type: z.literal("share-desk"), forGood: z.boolean().optional() }),
  z.object({ type: z.literal("drop-offer") }),
  z.object({ type: z.literal("take-host") }),
  /** Without a player, it withdraws the actor's vote. */
  z.object({ type: z.literal("vote"), player: PlayerId.optional() }),
  /** It changes nothing itself. From the host it shows that they are here, and from nobody, the time. */
  z.object({ type: z.literal("check-in") }),
  z.object({ type: z.literal("away"), away: z.boolean(), seat }),
  z.object({ type: z.literal("mark-away"), player: PersonId }),
  z.object({ type: z.literal("skip"), player: PlayerId }),
  /** The actor goes away, and a stand-in plays their characters meanwhile. */
  z.object({ type: z.literal("lend") }),
  z.object({ type: z.literal("add-stand-in") }),
  z.object({ type: z.literal("drop-stand-in"), player: PlayerId }),
  /** The actor takes a stand-in's seat, as it stands. */
  z.object({ type: z.literal("take-over"), player: PlayerId }),
  /** A stand-in's `nth` line for the occasion. With a `topic`, it joins that roll's message. */
  z.object({
    type: z.literal("remark"),
    occasion: z.enum(OCCASIONS),
    nth: z.int().min(0),
    topic: z.string().max(40).optional(),
  }),
  /** The guide takes the host's place as GM or MC, or gives it back. */
  z.object({ type: z.literal("guide"), isOn: z.boolean() }),
  z.object({
    type: z.literal("oracle"),
    odds: z.enum(ODDS),
    question: userText(t`A question`, QUESTION_LIMIT, { blank: true }).optional(),
  }),
  z.object({ type: z.literal("twist") }),
  z.object({
    type: z.literal("adjust"),
    counter: z.string(),
    value: z.int(),
    prep: Change.optional(),
  }),
  z.object({ type: z.literal("house-rule"), rule: z.string(), value: z.string() }),
  z.object({ type: z.literal("undo"), position: z.int() }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("boundary"), ...boundary }),
  z.object({ type: z.literal("drop-boundary"), ...boundary }),
  z.object({ type: z.literal("end-now") }),
  /** The bot's own, when it starts on a backup. */
  z.object({ type: z.literal("restore"), salt: z.string().regex(/^[0-9a-f]{32}$/) }),
  /** The bot's own. It takes back the end, at `position`, that versions before 0.5.0 made of a deleted channel. */
  z.object({ type: z.literal("reopen"), position: z.int(), stage: z.enum(["lobby", "playing"]) }),
  /** Stands for an entry that could not be read back. */
  z.object({ type: z.literal("damaged") }),
  // Only rules 1 have these two.
  z.object({ type: z.literal("hand-over"), player: PlayerId }),
  z.object({ type: z.literal("ballot"), player: PlayerId }),
]);
export type TableAction = z.infer<typeof TableAction>;
export type ActionOf<Type extends TableAction["type"]> = Extract<TableAction, { type: Type }>;

/** Where a sequel's opening holds free text. */
function sequelText({ sequel }: Game): z.ZodType {
  return z.object({
    setting: z.object(sequel?.settingText),
    characters: z.array(z.object(sequel?.characterText)),
  });
}

/** Whether it is an action of which nothing records who did it. */
export function isAnonymous({ type }: TableAction): boolean {
  return type === "pause" || type === "boundary";
}

/** Who acted. No player: an anonymous action, or one of the bot's own. */
export interface Actor {
  readonly player: PlayerId | undefined;
  readonly moderator: boolean;
}

export const BOT: Actor = { player: undefined, moderator: true };

/** Names a kind of action in the log: `kick`, or for one of the game's own, `play:bid`. */
export function actionId(action: TableAction): string {
  return action.type === "play" ? `play:${action.action.type}` : action.type;
}

export function prepOf(action: TableAction): PrepChange | undefined {
  return "prep" in action ? action.prep : undefined;
}

/** A copy in which all that a player wrote for the game has been through `change`. Lines and veils are nobody's. */
export function mapUserText(game: Game, action: TableAction, change: TextChange): TableAction {
  if (action.type === "sequel") return mapText(sequelText(game), action, change);
  if (action.type === "return" || action.type === "oracle")
    return mapText(TableAction, action, change);
  if (action.type !== "play" && action.type !== "prep" && action.type !== "adjust") return action;
  // The desk's part comes first, since the game's part may repeat its words.
  const prep = action.prep && { prep: mapText(changeSchema(game), action.prep, change, ["prep"]) };
  return action.type === "play"
    ? { ...action, ...prep, action: mapText(game.rules.action, action.action, change, ["action"]) }
    : { ...action, ...prep };
}

export function userTextOf(game: Game, action: TableAction): string[] {
  const found: string[] = [];
  mapUserText(game, action, (text) => {
    found.push(text);
    return text;
  });
  return found;
}
