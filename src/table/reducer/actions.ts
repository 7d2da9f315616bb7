import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { PlayerId } from "../../engine/seats.ts";
import { userText, userTextIn } from "../../engine/user-text.ts";
import { BOUNDARY_KINDS, BOUNDARY_LIMITS } from "./state.ts";

/** What can be done at any table. `play` carries an action of the game's own. */
export const TableAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open") }),
  z.object({ type: z.literal("play"), action: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("kick"), player: PlayerId }),
  z.object({ type: z.literal("hand-over"), player: PlayerId }),
  z.object({ type: z.literal("ballot"), player: PlayerId }),
  z.object({ type: z.literal("away"), away: z.boolean() }),
  z.object({ type: z.literal("skip"), player: PlayerId }),
  z.object({ type: z.literal("adjust"), counter: z.string(), value: z.int() }),
  z.object({ type: z.literal("house-rule"), rule: z.string(), value: z.string() }),
  z.object({ type: z.literal("undo"), position: z.int() }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({
    type: z.literal("boundary"),
    kind: z.enum(BOUNDARY_KINDS),
    text: userText("A line or veil", BOUNDARY_LIMITS.text),
  }),
  z.object({ type: z.literal("end-now") }),
]);
export type TableAction = z.infer<typeof TableAction>;
export type ActionOf<Type extends TableAction["type"]> = Extract<TableAction, { type: Type }>;

/** Nothing records who did these. */
export function isAnonymous({ type }: TableAction): boolean {
  return type === "pause" || type === "boundary";
}

/** Who acted. No player: an anonymous action, or the bot closing a table whose channel is gone. */
export interface Actor {
  readonly player: PlayerId | undefined;
  readonly moderator: boolean;
}

/** Names a kind of action in the log: `kick`, or for one of the game's own, `play:bid`. */
export function actionId(action: TableAction): string {
  return action.type === "play" ? `play:${action.action.type}` : action.type;
}

/** What a player wrote in one of the game's own actions. */
export function userTextOf({ rules }: Game, action: TableAction): string[] {
  return action.type === "play" ? userTextIn(rules.action, action.action) : [];
}
