/** Finding a line or a whisper that arrived and was never noted. They go out one at a time, so there is at most one. */
import { type APIChannel, type APIMessage, Routes } from "discord-api-types/v10";
import type { Table } from "../../table/core/model/table.ts";
import { lastNoted, openedBy, sentBoard } from "../../table/core/storage/sent-messages.ts";
import { runningIn } from "../../table/core/storage/tables.ts";
import type { DeliveryContext } from "../channel/context.ts";
import { signatureOf } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { isAfter, isByBot, messagesFrom } from "../rest/latest-messages.ts";
import type { Body } from "../rest/message.ts";
import { blockedSpeech, SPEAKER } from "./render.ts";

export interface StrayLine {
  readonly message: APIMessage;
  readonly webhookId: string | null;
  readonly channelId: string;
}

/** The newest line below the board, if no passage has it. The game may have moved since it was sent. */
export async function strayLine(
  delivery: DeliveryContext,
  table: Table,
  byWebhook: boolean,
): Promise<StrayLine | undefined> {
  const { store } = delivery.services;
  const { key, channelId } = table.row;
  const old = sentBoard(store, key)?.channelId ?? channelId;
  // A line there could be another game's.
  const isVacant = old !== channelId && !runningIn(delivery.services, old);
  const left = isVacant ? await strayLineIn(old, delivery, table, byWebhook) : undefined;
  return left ?? strayLineIn(channelId, delivery, table, byWebhook);
}

async function strayLineIn(
  channelId: string,
  delivery: DeliveryContext,
  table: Table,
  byWebhook: boolean,
): Promise<StrayLine | undefined> {
  const { api, services, webhooks } = delivery;
  const { store } = services;
  const { row } = table;
  const noted = lastNoted(store, row.key);
  if (!noted) return undefined;
  try {
    const history = await messagesFrom(api, channelId, noted);
    const webhook = byWebhook ? await webhooks.open(channelId) : undefined;
    const newest = history.findLast(
      (each) => isPlainLine(table, each) || (webhook && each.webhook_id === webhook.id),
    );
    // Without Read Message History, Discord still names the channel's last message.
    const id =
      webhook && history.length === 0
        ? lastMessageOf((await api.get(Routes.channel(channelId))) as APIChannel)
        : newest?.id;
    if (!id || !isAfter(id, noted) || store.passages.byMessage(id)) return undefined;
    if (newest && isPlainLine(table, newest))
      return { message: newest, webhookId: null, channelId };
    // Only the webhook can read its words without a privileged intent.
    const message = await webhook?.read(id);
    return webhook && message && { message, webhookId: webhook.id, channelId };
  } catch (error) {
    if (isErrorKind(error, "token-dead", "channel-gone")) webhooks.forget(channelId);
    else if (!isErrorKind(error, "forbidden")) throw error;
    return undefined;
  }
}

export async function strayWhisper(
  { api, services: { store } }: DeliveryContext,
  { row }: Table,
  dmChannelId: string,
  body: Body,
): Promise<string | undefined> {
  const history = await messagesFrom(api, dmChannelId, openedBy(store, row.key) ?? "0");
  return history.findLast(
    (message) =>
      isByBot(message) &&
      signatureOf(message) === signatureOf(body) &&
      !store.passages.byMessage(message.id),
  )?.id;
}

/** Whether it is a line that the bot posted itself. No other card lacks both words and controls. */
function isPlainLine(table: Table, message: APIMessage): boolean {
  const { content, embeds, components = [] } = message;
  const isCard = !content && embeds.length === 1 && components.length === 0;
  return (
    isByBot(message) &&
    (isCard || SPEAKER.test(content) || content === blockedSpeech(table).content)
  );
}

function lastMessageOf(channel: APIChannel): string | undefined {
  return ("last_message_id" in channel && channel.last_message_id) || undefined;
}
