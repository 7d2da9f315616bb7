import type { WordedPicture } from "../../engine/picture.ts";
import type { Markdown } from "../../engine/text.ts";
import type { Table } from "../../table/core/model/table.ts";
import { type ErrorKind, isErrorKind, mayBeUploads, waitAskedBy } from "../rest/errors.ts";
import type { Body, MessageHandle, Upload } from "../rest/message.ts";
import { LONGEST_WAIT_MS } from "../rest/retry.ts";
import { type DeliveryContext, editMessage, postMessage, removeMessage } from "./context.ts";
import type { InteractionResponder } from "./responder.ts";

/** After these, the interaction is of no use but the channel itself may still be. */
const REPLY_LOST: readonly ErrorKind[] = ["token-dead", "acknowledged", "transient"];

/** The interaction that caused a delivery. */
export interface Cause {
  readonly responder: InteractionResponder;
  /** Discord draws a reply to it well: it is a public press, or a command that holds no secret. */
  readonly isAloud: boolean;
  /** No public message may be a reply to it. */
  readonly isSecret: boolean;
  /** Answers the caller. It must be called before anything slow is awaited, and can be called twice. */
  acknowledge(): Promise<unknown>;
  /** A word for the caller alone. */
  tell(text: Markdown): Promise<unknown>;
}

/** A new message for the channel. */
export interface Post {
  readonly body: Body;
  readonly nonce: string;
  readonly picture?: WordedPicture | undefined;
  /** It goes as a plain post even where a reply is to be had. */
  readonly prefersPlain: boolean;
  /** For anonymous news: its body if the bot may not post plainly, so that a reply is the last resort. */
  readonly asReply?: (() => Body) | undefined;
  /** Asked before a plain post, for a message that is there already and makes it needless. */
  readonly duplicate?: (() => Promise<string | undefined>) | undefined;
}

/** A table's channel, reached by the cheapest way that Discord draws well. */
export class Channel {
  readonly #delivery: DeliveryContext;
  readonly #id: string;
  readonly #cause: Cause | undefined;
  /** The interaction in hand, if it came from this channel. */
  readonly #here: InteractionResponder | undefined;
  /** The interaction has been answered in public, so a follow-up has something to hang from. */
  #isPublic = false;
  #hasLostReply = false;

  constructor(delivery: DeliveryContext, { row }: Table, cause: Cause | undefined) {
    this.#delivery = delivery;
    this.#id = row.channelId;
    this.#cause = cause;
    this.#here = cause?.responder.channelId === row.channelId ? cause.responder : undefined;
    if (this.#here?.mayAttach) delivery.noUploads.delete(row.channelId);
    else if (this.#here) delivery.noUploads.set(row.channelId, true);
  }

  get isTyped(): boolean {
    return this.#here !== undefined && !this.#here.source;
  }

  /** A reply got no answer, so it may be in the channel all the same. */
  get hasLostReply(): boolean {
    return this.#hasLostReply;
  }

  /** Whether the channel has a newer message, if the interaction says. Ids grow with time. */
  hasChatSince(messageId: string): boolean | undefined {
    const last = this.#here?.lastMessageId;
    return last === undefined ? undefined : BigInt(last) > BigInt(messageId);
  }

  hasReplyTo(messageId: string): boolean {
    return this.#delivery.replies.hasReplyTo(messageId);
  }

  isSource(messageId: string | undefined): boolean {
    return messageId !== undefined && this.#here?.source?.id === messageId;
  }

  /** Edits a message. Without `change`, it keeps its picture. */
  async edit(
    messageId: string,
    body: Body,
    change?: { picture: WordedPicture | undefined },
  ): Promise<void> {
    const here = this.#here;
    const picture = this.#allowed(change?.picture);
    if (change) this.#delivery.attacher.cancel(messageId);
    try {
      if (here?.isOpen && this.isSource(messageId)) {
        await this.#answerWith(picture, (uploads) =>
          here.update({ body, uploads: change && uploads }),
        );
        return;
      }
    } catch (error) {
      if (!isErrorKind(error, ...REPLY_LOST)) throw error;
    }
    const send = (uploads?: Upload[]): Promise<void> =>
      editMessage(this.#delivery, this.#id, messageId, { body, uploads });
    await this.#besideAnswer(() => (change ? this.#withPicture(picture, send) : send()));
  }

  async remove(messageId: string): Promise<void> {
    this.#delivery.replies.removed(messageId);
    this.#delivery.attacher.cancel(messageId);
    await this.#besideAnswer(() => removeMessage(this.#delivery, this.#id, messageId));
  }

  /** Posts a message, as a reply or plainly, and gives its id. */
  async post(post: Post): Promise<string> {
    const id = await this.#post({ ...post, picture: this.#allowed(post.picture) });
    this.#delivery.newest.set(this.#id, id);
    return id;
  }

  async #post({ body, nonce, picture, prefersPlain, asReply, duplicate }: Post): Promise<string> {
    const { throttled } = this.#delivery;
    // Once the callback is spent on an acknowledgement, Discord draws a reply badly.
    const isBarred = this.#here?.mayPost === false || (!asReply && throttled.has(this.#id));
    const replies =
      (!prefersPlain || isBarred) && this.#cause?.isAloud && (this.#here?.isOpen || this.#isPublic);
    const reply = (): Promise<string | undefined> => this.#reply(asReply?.() ?? body, picture);
    const replyId = replies && (await reply());
    if (replyId) return replyId;
    try {
      const send = (uploads: Upload[]): Promise<string> =>
        postMessage(this.#delivery, this.#id, { body, uploads }, nonce);
      return await this.#besideAnswer(
        async () => (await duplicate?.()) ?? this.#withPicture(picture, send),
      );
    } catch (error) {
      const waitMs = Math.floor(waitAskedBy(error));
      if (waitMs > LONGEST_WAIT_MS) throttled.set(this.#id, true, { ttl: waitMs });
      const id = !replies && isErrorKind(error, "forbidden") && (await reply());
      if (!id) throw error;
      return id;
    }
  }

  async #reply(body: Body, picture: WordedPicture | undefined): Promise<string | undefined> {
    const here = this.#here;
    if (!here || here.isDead || this.#cause?.isSecret) return undefined;
    try {
      return await this.#answerWith(picture, (uploads) => here.post({ body, uploads }));
    } catch (error) {
      if (!isErrorKind(error, ...REPLY_LOST)) throw error;
      this.#hasLostReply ||= isErrorKind(error, "transient");
      return undefined;
    }
  }

  /** Answers in public, and gives the message's id. A picture that is slow to draw follows by itself. */
  async #answerWith(
    picture: WordedPicture | undefined,
    send: (uploads: Upload[]) => Promise<MessageHandle>,
  ): Promise<string> {
    const { handles, attacher, tasks } = this.#delivery;
    const uploads = picture && (await attacher.uploadsInTime(picture));
    const handle = await this.#withUploads(uploads ?? [], send);
    this.#isPublic = true;
    handles.set(handle.messageId, handle);
    if (!uploads) tasks.run(attacher.add(handle, picture));
    return handle.messageId;
  }

  /** Makes a request side by side with the caller's answer. Whatever comes next waits for both. */
  async #besideAnswer<T>(request: () => Promise<T>): Promise<T> {
    const answered = this.#cause?.acknowledge();
    try {
      return await request();
    } finally {
      await answered;
    }
  }

  #allowed(picture: WordedPicture | undefined): WordedPicture | undefined {
    return this.#delivery.noUploads.has(this.#id) ? undefined : picture;
  }

  async #withPicture<T>(
    picture: WordedPicture | undefined,
    send: (uploads: Upload[]) => Promise<T>,
  ): Promise<T> {
    return this.#withUploads(await this.#delivery.attacher.uploads(picture), send);
  }

  /** Sends a message with its picture, or without if that is what Discord refuses. */
  async #withUploads<T>(uploads: Upload[], send: (uploads: Upload[]) => Promise<T>): Promise<T> {
    try {
      return await send(uploads);
    } catch (error) {
      if (uploads.length === 0 || !mayBeUploads(error)) throw error;
      const result = await send([]);
      if (isErrorKind(error, "forbidden")) this.#delivery.noUploads.set(this.#id, true);
      return result;
    }
  }
}
