/** Reading a channel's chat, which Discord allows only with Message Content switched on. */
import { ApplicationFlags, MessageType, SnowflakeUtil } from "discord.js";
import type { ChatMessage } from "../../table/features/book/index.ts";
import type { Api } from "./api.ts";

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
  /** `unread` is a history that Discord kept back. `cut` is one that passed `MOST_MESSAGES`. */
  readonly outcome: "whole" | "cut" | "unread";
}

export async function readChat(
  api: Api,
  channelId: string,
  { from, to, signal }: { from: number; to: number; signal: AbortSignal },
): Promise<Chat> {
  const messages: ChatMessage[] = [];
  let after = String(SnowflakeUtil.generate({ timestamp: from - 1 }));
  for (let read = 0; read < MOST_MESSAGES; read += PAGE) {
    signal.throwIfAborted();
    const page = (await api.history(channelId, after, PAGE)).reverse();
    // The bot's own messages are always there, and Discord answers a lack of permission with none.
    if (read === 0 && page.length === 0) return { messages, outcome: "unread" };
    for (const { id, type, author, webhook_id, timestamp, content } of page) {
      const at = Date.parse(timestamp);
      if (at > to) return { messages, outcome: "whole" };
      if (content && !author.bot && !webhook_id && WRITTEN.includes(type))
        messages.push({ id, userId: author.id, at, content });
      after = id;
    }
    if (page.length < PAGE) return { messages, outcome: "whole" };
  }
  return { messages, outcome: "cut" };
}
