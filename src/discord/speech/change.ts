/** Editing and removing a line that is in the channel. Each says whether Discord allowed it. */
import type { Passage } from "../../store/passages.ts";
import type { Table } from "../../table/core/model/table.ts";
import { type DeliveryContext, editMessage, removeMessage } from "../channel/context.ts";
import type { Webhook } from "../channel/webhooks.ts";
import { isErrorKind } from "../rest/errors.ts";
import { speechBody } from "./render.ts";

interface Place {
  readonly channelId: string;
  readonly messageId: string;
  readonly webhookId: string | null;
  readonly impatience?: AbortSignal;
}

export function editSpeech(
  delivery: DeliveryContext,
  table: Table,
  passage: Passage,
  messageId: string,
  impatience: AbortSignal,
): Promise<boolean> {
  const channelId = passage.channelId ?? table.row.channelId;
  const { webhookId } = passage;
  const form = { byWebhook: webhookId !== null, withPortrait: passage.portraitKey !== null };
  const message = { body: speechBody(table, passage, form) };
  return change(
    delivery,
    { channelId, messageId, webhookId, impatience },
    (webhook) => webhook.edit(messageId, message),
    () => editMessage(delivery, channelId, messageId, message),
  );
}

export function removeSpeech(delivery: DeliveryContext, place: Place): Promise<boolean> {
  return change(
    delivery,
    place,
    (webhook) => webhook.remove(place.messageId),
    () => removeMessage(delivery, place.channelId, place.messageId),
  );
}

/** Changes a message as whoever posted it, since only its own webhook can change a webhook's. */
async function change(
  { webhooks }: DeliveryContext,
  { channelId, webhookId, impatience }: Place,
  byWebhook: (webhook: Webhook) => Promise<void>,
  asBot: () => Promise<void>,
): Promise<boolean> {
  try {
    const webhook = webhookId
      ? await webhooks.existing(channelId, webhookId, impatience)
      : undefined;
    if (webhookId && !webhook) return false;
    await (webhook ? byWebhook(webhook) : asBot());
    return true;
  } catch (error) {
    if (isErrorKind(error, "message-gone")) return true;
    if (isErrorKind(error, "token-dead", "channel-gone")) webhooks.forget(channelId);
    else if (!isErrorKind(error, "forbidden", "locked", "uneditable", "automod")) throw error;
    return false;
  }
}
