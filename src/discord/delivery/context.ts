import type { LRUCache } from "lru-cache";
import type { Log } from "../../log.ts";
import type { Services } from "../../table/services.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import type { Message } from "../render/message.ts";
import type { MessageHandle } from "../reply/responder.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Tasks } from "../rest/tasks.ts";
import { digestOf } from "./sent-messages.ts";
import type { WriteBuffer } from "./write-buffer.ts";

/** What a delivery works with. */
export interface DeliveryContext {
  readonly services: Services;
  readonly api: Api;
  readonly attacher: PictureAttacher;
  readonly tasks: Tasks;
  readonly log: Log;
  readonly writes: WriteBuffer;
  /** By message id, for as long as their tokens live. They are never stored. */
  readonly handles: LRUCache<string, MessageHandle>;
  /** Channels where the bot may not attach files. */
  readonly bare: LRUCache<string, true>;
}

/** Edits through an interaction's token if there is one, and otherwise as the bot. */
export async function editMessage(
  delivery: DeliveryContext,
  channelId: string,
  messageId: string,
  message: Message,
): Promise<void> {
  const handle = delivery.handles.get(messageId);
  try {
    if (handle) return await handle.edit(message);
  } catch (error) {
    if (!isErrorKind(error, "token-dead", "transient")) throw error;
    delivery.handles.delete(messageId);
  }
  return delivery.api.edit(channelId, messageId, message);
}

/**
 * Posts as the bot, and gives the message's id. Every attempt at one message has the same `nonce`,
 * even if play has moved on, so an earlier attempt that did arrive is brought up to date.
 */
export async function postMessage(
  { api }: DeliveryContext,
  channelId: string,
  message: Message,
  nonce: string,
): Promise<string> {
  const { id, isStale } = await api.post(channelId, message, nonce);
  try {
    if (isStale) await api.edit(channelId, id, message);
    return id;
  } catch (error) {
    if (!isErrorKind(error, "uneditable", "message-gone")) throw error;
    return (await api.post(channelId, message, digestOf(nonce, message.body))).id;
  }
}
