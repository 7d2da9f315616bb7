import { createHash } from "node:crypto";
import type { LRUCache } from "lru-cache";
import type { Log } from "../../log.ts";
import type { Services } from "../../table/core/model/services.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Message, MessageHandle } from "../rest/message.ts";
import type { Tasks } from "../rest/tasks.ts";
import type { Avatars } from "./avatars.ts";
import type { Replies } from "./replies.ts";
import type { Webhooks } from "./webhooks.ts";
import type { WriteBuffer } from "./write-buffer.ts";

/** One of the messages that an update of a channel takes. */
export interface Part {
  readonly messageId: string;
  readonly signature: string;
}

/** What a delivery works with. */
export interface DeliveryContext {
  readonly services: Services;
  readonly api: Api;
  readonly attacher: PictureAttacher;
  readonly tasks: Tasks;
  readonly log: Log;
  readonly writes: WriteBuffer;
  readonly webhooks: Webhooks;
  readonly avatars: Avatars;
  /** By message id, for as long as their tokens live. They are never stored. */
  readonly handles: LRUCache<string, MessageHandle>;
  readonly replies: Replies;
  /** By table, when a ping that its board holds back is due. */
  readonly heldPings: Map<number, number>;
  /** By channel, the id of the last message that the bot posted there. */
  readonly newest: LRUCache<string, string>;
  /** By table and channel, the messages of an update that is unfinished, and so not yet noted. */
  readonly ahead: LRUCache<string, readonly Part[]>;
  /** Channels whose plain posts Discord has told us to hold, for as long as it asked. */
  readonly throttled: LRUCache<string, true>;
  /** By passage, how often its line has failed to go by webhook. */
  readonly webhookFailures: LRUCache<number, number>;
  /** Channels where the bot may not attach files. */
  readonly noUploads: LRUCache<string, true>;
}

/** Acts on a message through an interaction's token if there is one, and otherwise as the bot. */
async function byTokenOrAsBot(
  { handles, services }: DeliveryContext,
  messageId: string,
  byToken: (handle: MessageHandle) => Promise<void>,
  asBot: () => Promise<void>,
): Promise<void> {
  const handle = handles.get(messageId);
  try {
    if (handle && handle.expiresAt > services.now()) return await byToken(handle);
  } catch (error) {
    if (!isErrorKind(error, "token-dead", "transient")) throw error;
    handles.delete(messageId);
  }
  return asBot();
}

export function editMessage(
  delivery: DeliveryContext,
  channelId: string,
  messageId: string,
  message: Message,
): Promise<void> {
  return byTokenOrAsBot(
    delivery,
    messageId,
    (handle) => handle.edit(message),
    () => delivery.api.edit(channelId, messageId, message),
  );
}

export async function removeMessage(
  delivery: DeliveryContext,
  channelId: string,
  messageId: string,
): Promise<void> {
  await byTokenOrAsBot(
    delivery,
    messageId,
    (handle) => handle.remove(),
    () => delivery.api.remove(channelId, messageId),
  );
  delivery.handles.delete(messageId);
}

/** A digest that is short enough to serve as a nonce. */
export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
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
