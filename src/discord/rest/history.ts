/** Reading a channel's chat, which Discord allows only with Message Content switched on. */
import { ApplicationFlags, MessageType, SnowflakeUtil } from "discord.js";
import type { ChatMessage } from "../../table/features/book/index.ts";
import type { Api } from "./api.ts";
import { isErrorKind } from "./errors.ts";

const PAGE = 100;
/** Every message counts, the bot's own too. */
export const MOST_MESSAGES = 20_000;
const CONTENT_FLAGS =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
const WRITTEN: readonly MessageType[] = [MessageType.Default, MessageType.Reply];

export function hasMessageContent(application: unknown): boolean {
  return (Number(Object(application).flags) & CONTENT_FLAGS) !== 0;
}

export interface Chat {
  /** What people wrote, oldest first. */
  readonly messages: ChatMessage[];
  readonly outcomes: readonly ChatOutcome[];
}

/** `unread` is a history that Discord kept back, `gone` a deleted one, and `cut` one past `MOST_MESSAGES`. */
export type ChatOutcome = "whole" | "cut" | "unread" | "gone";

/** A stretch of time in one channel. */
export interface ChatSpan {
  readonly channelId: string;
  readonly from: number;
  readonly to: number;
}

/** Reads the chat of several spans in turn. One that can't be read costs the others nothing. */
export async function readChat(
  api: Api,
  spans: readonly ChatSpan[],
  signal: AbortSignal,
): Promise<Chat> {
  const reading = { messages: [], left: MOST_MESSAGES, signal };
  const outcomes: ChatOutcome[] = [];
  for (const span of spans) {
    const outcome = await readSpan(api, span, reading).catch((error: unknown) => {
      if (!isErrorKind(error, "forbidden", "channel-gone")) throw error;
      return isErrorKind(error, "forbidden") ? "unread" : "gone";
    });
    outcomes.push(outcome);
  }
  return { messages: reading.messages, outcomes: [...new Set(outcomes)] };
}

async function readSpan(
  api: Api,
  { channelId, from, to }: ChatSpan,
  reading: { messages: ChatMessage[]; left: number; signal: AbortSignal },
): Promise<ChatOutcome> {
  const { messages, signal } = reading;
  let after = String(SnowflakeUtil.generate({ timestamp: from - 1 }));
  for (let read = 0; reading.left > 0; read += PAGE) {
    reading.left -= PAGE;
    signal.throwIfAborted();
    const page = (await api.history(channelId, after, PAGE)).reverse();
    // The bot's own messages are always there, and Discord answers a lack of permission with none.
    if (read === 0 && page.length === 0) return "unread";
    for (const { id, type, author, webhook_id, timestamp, content } of page) {
      const at = Date.parse(timestamp);
      if (at > to) return "whole";
      if (content && !author.bot && !webhook_id && WRITTEN.includes(type))
        messages.push({ id, userId: author.id, at, content });
      after = id;
    }
    if (page.length < PAGE) return "whole";
  }
  return "cut";
}
