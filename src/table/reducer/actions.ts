import { z } from "zod";
import { PlayerId } from "../../engine/seats.ts";
import { userText } from "../../engine/user-text.ts";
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

export type TableEvent =
  | { type: "opened"; host: PlayerId }
  | { type: "left"; player: PlayerId }
  | { type: "kicked"; player: PlayerId }
  | { type: "handed-over"; player: PlayerId }
  | { type: "balloted"; voter: PlayerId; player: PlayerId; votes: number; needed: number }
  | { type: "away"; player: PlayerId; away: boolean }
  | { type: "skipped"; player: PlayerId }
  | { type: "adjusted"; owner: string; name: string; change?: { from: number; to: number } }
  | { type: "house-rule"; label: string; value: string }
  | { type: "undone"; position: number; actor?: PlayerId | undefined; deed: string }
  | { type: "paused" }
  | { type: "resumed" }
  | { type: "boundary"; kind: (typeof BOUNDARY_KINDS)[number]; text: string }
  | { type: "ended" };

/** An event with its audience: everyone, unless `to` names one player. */
export type LoggedEvent =
  | { readonly by: "table"; readonly event: TableEvent; readonly to?: undefined }
  | { readonly by: "game"; readonly event: { readonly type: string }; readonly to?: PlayerId };
