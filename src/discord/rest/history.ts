/** Reading a channel's chat. Without Message Content, Discord tells only who wrote, and when. */

import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIMessage,
  ApplicationFlags,
  MessageReferenceType,
  MessageType,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { present } from "../../engine/controls.ts";
import type { ChatMessage, Trace } from "../../table/core/model/chat.ts";
import type { Application, Services } from "../../table/core/model/services.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { Api } from "./api.ts";
import { isErrorKind } from "./errors.ts";
import { latestMessages } from "./latest-messages.ts";

const PAGE = 100;
/** People still tell the ending for a while after the last action. */
const AFTERWORD_MS = 15 * 60 * 1000;
/** Half of the time that Discord gives for an answer. */
const PATIENCE_MS = 1500;
/** Every message counts, the bot's own too. */
export const MOST_MESSAGES = 20_000;
const CONTENT_FLAGS =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
const WRITTEN: readonly MessageType[] = [MessageType.Default, MessageType.Reply];

export function hasMessageContent(application: unknown): boolean {
  return (Number(Object(application).flags) & CONTENT_FLAGS) !== 0;
}

/** Asks Discord what the bot's owner has switched on. */
export async function refreshApplication(api: Api, application: Application): Promise<void> {
  const found = await api.get(Routes.oauth2CurrentApplication());
  application.hasMessageContent = hasMessageContent(found);
}

/** Whether another bot posted a message under a name of someone's choosing. */
export function isProxied(
  { webhook_id, application_id, interaction_metadata }: APIMessage,
  ownId: string,
): boolean {
  return webhook_id !== undefined && application_id !== ownId && !interaction_metadata;
}

/** A message as chat, unless it is the bot's own or one of Discord's notices. */
function chatMessageOf(message: APIMessage, ownId: string): ChatMessage[] {
  const {
    id,
    type,
    author,
    application_id,
    timestamp,
    content,
    attachments,
    sticker_items,
    message_reference,
  } = message;
  if (author.id === ownId || application_id === ownId || !WRITTEN.includes(type)) return [];
  const traces = present<Trace>([
    ...attachments.map(({ content_type }) =>
      content_type?.startsWith("image/") ? "picture" : "file",
    ),
    !!sticker_items?.length && "sticker",
    message_reference?.type === MessageReferenceType.Forward && "forward",
  ]);
  const proxiedAs = isProxied(message, ownId) ? author.username : undefined;
  return [
    {
      id,
      userId: author.bot ? undefined : author.id,
      proxiedAs,
      at: Date.parse(timestamp),
      content,
      traces: [...new Set(traces)],
    },
  ];
}

/** The stretches of time that a game has spent in each of its channels. */
export function spansOf({ store }: Services, { row, match }: Table): ChatSpan[] {
  const latest = store.tables.latestIn(row.channelId)?.key;
  const nextCame = latest && latest !== row.key ? store.stays.latest(latest)?.since : undefined;
  const afterword = Math.min(
    row.playedAt + AFTERWORD_MS,
    Math.max(row.playedAt, nextCame ?? Number.POSITIVE_INFINITY),
  );
  const end = match.state.stage === "over" ? afterword : Number.POSITIVE_INFINITY;
  return store.stays.of(row.key).map(({ channelId, since, until }) => ({
    channelId,
    from: since,
    to: Math.min(until ?? end, end),
  }));
}

/** The last page of chat in each of a game's latest few channels, oldest first. Someone is waiting, so a slow page is done without. */
export async function latestChat(
  api: Api,
  services: Services,
  table: Table,
  channels: number,
): Promise<ChatMessage[]> {
  const pages = spansOf(services, table)
    .slice(-channels)
    .map(async ({ channelId, from, to }) => {
      const before = Number.isFinite(to)
        ? String(SnowflakeUtil.generate({ timestamp: to + 1 }))
        : undefined;
      const page = latestMessages(api, channelId, before).catch(() => []);
      const messages = await Promise.race([page, sleep(PATIENCE_MS, [], { ref: false })]);
      return messages
        .toReversed()
        .flatMap((it) => chatMessageOf(it, services.application.id))
        .filter(({ at }) => at >= from && at <= to);
    });
  return (await Promise.all(pages)).flat();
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
  ownId: string,
  spans: readonly ChatSpan[],
  signal: AbortSignal,
): Promise<Chat> {
  const reading = { ownId, messages: [], left: MOST_MESSAGES, signal };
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
  reading: { ownId: string; messages: ChatMessage[]; left: number; signal: AbortSignal },
): Promise<ChatOutcome> {
  const { messages, signal } = reading;
  let after = String(SnowflakeUtil.generate({ timestamp: from - 1 }));
  for (let read = 0; reading.left > 0; read += PAGE) {
    reading.left -= PAGE;
    signal.throwIfAborted();
    const page = (await api.history(channelId, after, PAGE)).reverse();
    // The bot's own messages are always there, and Discord answers a lack of permission with none.
    if (read === 0 && page.length === 0) return "unread";
    for (const message of page) {
      if (Date.parse(message.timestamp) > to) return "whole";
      messages.push(...chatMessageOf(message, reading.ownId));
      after = message.id;
    }
    if (page.length < PAGE) return "whole";
  }
  return "cut";
}
