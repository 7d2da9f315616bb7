import * as z from "zod";
import { DeskIndex, Progress } from "./desk-index.ts";
import { Language } from "./language.ts";
import { FreeText } from "./user-text.ts";

/** A person as one table knows them: `p1`, `p2`… Rules and records never hold a Discord id. */
export const PersonId = z.string().regex(/^p\d{1,4}$/);

/**
 * A person, an extra seat of theirs (`p2a`, `p2b`…), or one that the bot plays (`b2`, `b3`…). To a
 * game, each is one more player.
 */
export const PlayerId = z.string().regex(/^(?:p\d{1,4}[a-h]?|b\d{1,4})$/);
export type PlayerId = z.infer<typeof PlayerId>;

/** The bot as the GM or MC of a guided game. */
export const GUIDE: PlayerId = "b0";

/** The bot as it plays a seat that someone has lent. */
export const MINDER: PlayerId = "b1";

export function isBot(player: PlayerId | undefined): boolean {
  return player?.startsWith("b") === true;
}

/** Whether it is a seat of the bot's own, with a character. */
export function isStandIn(player: PlayerId | undefined): boolean {
  return isBot(player) && player !== GUIDE && player !== MINDER;
}

export function extraSeatsOf(person: PlayerId): PlayerId[] {
  return [..."abcdefgh"].map((letter) => person + letter);
}

export function isExtraSeat(player: PlayerId): boolean {
  return seatLetter(player) !== "";
}

/** The letter of an extra seat. It is empty for a person's own. */
export function seatLetter(player: PlayerId): string {
  const last = player.slice(-1);
  return last >= "a" && last <= "h" ? last : "";
}

/** The person who answers for a seat. */
export function ownerOf(player: PlayerId): PlayerId {
  return isExtraSeat(player) ? player.slice(0, -1) : player;
}

/** Names one open question: the log position of the action that opened it. */
export const Prompt = z.int().nonnegative();
export type Prompt = z.infer<typeof Prompt>;

/** The prompt of a step that never goes out of date, such as looking at a sheet. */
export const ALWAYS: Prompt = 0;

const STAGES = ["lobby", "playing", "over"] as const;
export type Stage = (typeof STAGES)[number];

/** The host of a table that has none. No person has this id, so no check of the host lets anyone by. */
export const NO_HOST: PlayerId = "p0";

/** What every game's characters have. */
export const Character = z.looseObject({
  player: PlayerId,
  name: FreeText,
  serial: Prompt.optional(),
});
export interface Character {
  player: PlayerId;
  name: string;
  /** Tells a player's later characters from their first. The table sets it, and a game keeps it. */
  serial?: number | undefined;
}

/** A character who has left play. One state shares it with the next, so change it by `keptToChange`. */
export interface Kept<C extends Character = Character> {
  /** The log position at which it left. */
  id: number;
  character: C;
  /** Its story is over, so it is remembered but can't come back. */
  retired?: boolean | undefined;
}

export function keptList<C extends Character>(
  character: z.ZodType<C>,
): z.ZodType<readonly Kept<C>[]> {
  return z.array(z.object({ id: Prompt, character, retired: z.boolean().optional() })).default([]);
}

/** What every game's state holds. The table itself changes all but the stage. */
export const BaseState = z.object({
  /** Who runs the game and knows its secrets, in a game that has someone to do that. */
  host: PlayerId,
  /** While the guide runs the game, the person who looks after the table. */
  keeper: PlayerId.optional(),
  stage: z.enum(STAGES),
  houseRules: z.record(z.string(), z.string()),
  /** The table's language, if not English. Stock text that becomes a player's own is put in it. */
  language: Language.optional(),
  kept: keptList<Character>(Character),
  /** The host's preparation. No view holds it, though the host's may say how far it has got. */
  desk: DeskIndex.optional(),
  plan: Progress.optional(),
});
export type BaseState = z.infer<typeof BaseState>;

/** The person who looks after a table: its seats, settings and corrections. */
export function hostOf({ host, keeper }: Pick<BaseState, "host" | "keeper">): PlayerId {
  return keeper ?? host;
}

export function isGuided({ host }: Pick<BaseState, "host">): boolean {
  return host === GUIDE;
}

/** What every game's view holds. With no viewer, it is what the whole channel may see. */
export interface BaseView {
  readonly viewer: PlayerId | undefined;
  readonly host: PlayerId;
  readonly stage: Stage;
  readonly language?: Language | undefined;
  /** The seats that are away. The table adds it, for screens to suggest nothing that falls on them. */
  readonly away?: readonly PlayerId[];
  /** The seats that a stand-in plays for people who are away. They are not among `away`. */
  readonly lent?: readonly PlayerId[];
}
