/** What the page and its server say to each other, over one WebSocket for each tab. */
import * as z from "zod";
import type { Choice, Form, Message, Picks, Slash } from "../loopback/types.ts";

const id = z.string().max(20);
const name = z.string().max(100);
const text = z.string().max(8000);
const options = z.record(name, z.union([text, z.number(), z.boolean()]));

const seatSetting = z.enum(["moderator", "dmsClosed", "timedOut"]);
export type SeatSetting = z.infer<typeof seatSetting>;

export const request = z.discriminatedUnion("type", [
  z.object({ type: z.literal("look"), seatId: id.optional(), channelId: id.optional() }),
  z.object({ type: z.literal("start"), game: name, asHost: z.boolean(), pack: name.optional() }),
  z.object({ type: z.literal("adventures"), game: name }),
  z.object({ type: z.literal("canGuide"), game: name }),
  z.object({ type: z.literal("set"), seatId: id, setting: seatSetting, on: z.boolean() }),
  z.object({
    type: z.literal("advance"),
    minutes: z
      .int()
      .min(1)
      .max(7 * 24 * 60),
  }),
  z.object({ type: z.literal("locale"), locale: z.string().regex(/^[a-z]{2}(-\w{2,3})?$/) }),
  z.object({ type: z.literal("messageContent"), on: z.boolean() }),
  z.object({ type: z.literal("messageCommand"), messageId: id, name }),
  z.object({ type: z.literal("clear") }),
  z.object({ type: z.literal("say"), text }),
  z.object({ type: z.literal("command"), name, options }),
  z.object({ type: z.literal("suggest"), name, focused: name, options }),
  z.object({ type: z.literal("press"), messageId: id, customId: name }),
  z.object({ type: z.literal("choose"), messageId: id, customId: name, values: z.array(name) }),
  z.object({ type: z.literal("submit"), answers: z.record(name, z.union([text, z.array(name)])) }),
  z.object({ type: z.literal("cancel") }),
  z.object({ type: z.literal("dismiss"), messageId: id }),
]);

export type Request = z.infer<typeof request>;

export interface Result {
  /** Why nothing happened, in a sentence. */
  readonly problem?: string;
  readonly form?: Form;
  readonly choices?: readonly Choice[];
  /** Whether the bot can run the game as its GM or MC. */
  readonly canGuide?: boolean;
  /** The message that the bot answered with. */
  readonly messageId?: string;
  /** A channel to go to. */
  readonly channelId?: string;
}

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly moderator: boolean;
  readonly dmsClosed: boolean;
  readonly timedOut: boolean;
  readonly unreadDms: number;
  /** Play waits for this seat in the channel in view. */
  readonly awaited: boolean;
}

export interface ChannelSummary {
  readonly id: string;
  readonly name: string;
  readonly dm: boolean;
}

/** All that one tab shows: one channel, or the first screen, as one seat sees it. */
export interface View {
  readonly online: boolean;
  readonly bot: { readonly id: string; readonly name: string };
  readonly games: readonly Choice[];
  readonly languages: readonly Choice[];
  /** The seats' Discord locale. There is none until a page has given its browser's. */
  readonly locale?: string;
  readonly seats: readonly Seat[];
  readonly seatId: string;
  readonly channels: readonly ChannelSummary[];
  readonly channelId?: string;
  readonly messages: readonly Message[];
  /** What this seat's client still shows as picked in a message's menus, by the message's id. */
  readonly picks: Readonly<Record<string, Picks>>;
  readonly commands: readonly Slash[];
  readonly messageCommands: readonly string[];
  readonly messageContent: boolean;
  readonly clockAheadMs: number;
}

export type ServerMessage =
  { readonly view: View } | { readonly serial: number; readonly result: Result };
