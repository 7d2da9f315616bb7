import type { Picture } from "../../engine/picture.ts";
import type { Table } from "../../table/storage/table.ts";
import type { Body, Message } from "../render/message.ts";
import type { InteractionResponder } from "../reply/responder.ts";
import { type ErrorKind, isErrorKind } from "../rest/errors.ts";
import { type DeliveryContext, editMessage, postMessage } from "./context.ts";

/** After these, the interaction is of no use but the channel itself may still be. */
const REPLY_LOST: readonly ErrorKind[] = ["token-dead", "acknowledged", "transient"];

/** A new message for the channel. */
export interface Post {
  readonly body: Body;
  readonly nonce: string;
  readonly picture?: Picture | undefined;
  /** If set, it goes as a plain post, and as a reply only when that meets one of these. */
  readonly replyOnlyIf?: readonly ErrorKind[] | undefined;
}

/** A table's channel, reached by the cheapest way that is open: replies first, then plain posts. */
export class Channel {
  readonly #delivery: DeliveryContext;
  readonly #id: string;
  /** The interaction in hand. It is answered before any request that could be slow. */
  readonly #responder: InteractionResponder | undefined;
  #mayReply: boolean;

  constructor(
    delivery: DeliveryContext,
    { row }: Table,
    responder: InteractionResponder | undefined,
  ) {
    this.#delivery = delivery;
    this.#id = row.channelId;
    this.#responder = responder;
    const isHere = responder?.channelId === row.channelId;
    this.#mayReply = isHere;
    if (isHere && responder.mayAttach) delivery.bare.delete(row.channelId);
    else if (isHere) delivery.bare.set(row.channelId, true);
  }

  get mayReply(): boolean {
    return this.#mayReply;
  }

  /** The interaction in hand came from this message, and can still edit it. */
  wasPressed(messageId: string): boolean {
    return this.#responder?.isOpen === true && this.#responder.source?.id === messageId;
  }

  async edit(messageId: string, message: Message): Promise<void> {
    try {
      if (this.#responder && this.wasPressed(messageId)) {
        this.#delivery.handles.set(messageId, await this.#responder.update(message));
        return;
      }
    } catch (error) {
      if (!isErrorKind(error, ...REPLY_LOST)) throw error;
    }
    await this.#settle();
    await editMessage(this.#delivery, this.#id, messageId, message);
  }

  /** Gives the new message's id. */
  async post(post: Post): Promise<string> {
    const { body, nonce, replyOnlyIf } = post;
    const picture = this.#delivery.bare.has(this.#id) ? undefined : post.picture;
    if (!replyOnlyIf)
      return (await this.#reply(body, picture)) ?? this.#postAsBot(body, nonce, picture);
    try {
      return await this.#postAsBot(body, nonce, picture);
    } catch (error) {
      const id = isErrorKind(error, ...replyOnlyIf) && (await this.#reply(body, picture));
      if (!id) throw error;
      return id;
    }
  }

  async #reply(body: Body, picture: Picture | undefined): Promise<string | undefined> {
    const { handles, attacher, tasks } = this.#delivery;
    if (!this.#mayReply || !this.#responder || this.#responder.isDead) return undefined;
    try {
      const handle = await this.#responder.post({ body });
      handles.set(handle.messageId, handle);
      tasks.run(attacher.add(handle, picture));
      return handle.messageId;
    } catch (error) {
      if (!isErrorKind(error, ...REPLY_LOST)) throw error;
      this.#mayReply = false;
      return undefined;
    }
  }

  async #postAsBot(body: Body, nonce: string, picture: Picture | undefined): Promise<string> {
    await this.#settle();
    const delivery = this.#delivery;
    const uploads = await delivery.attacher.uploads(picture);
    try {
      return await postMessage(delivery, this.#id, { body, uploads }, nonce);
    } catch (error) {
      if (uploads.length === 0 || !isErrorKind(error, "forbidden", "too-large")) throw error;
      const id = await postMessage(delivery, this.#id, { body }, nonce);
      if (isErrorKind(error, "forbidden")) delivery.bare.set(this.#id, true);
      return id;
    }
  }

  async #settle(): Promise<void> {
    await this.#responder
      ?.settle()
      .catch((error: unknown) => this.#delivery.tasks.report(error, "A reply was lost"));
  }
}
