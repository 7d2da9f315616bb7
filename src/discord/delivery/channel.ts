import type { Picture } from "../../engine/picture.ts";
import type { Table } from "../../table/table.ts";
import type { Answer } from "../answer.ts";
import type { Body, Message } from "../message.ts";
import { isTrouble, type Trouble } from "../trouble.ts";
import { editMessage, postMessage, type Round } from "./round.ts";

/** After these, the interaction is of no use but the channel itself may still be. */
const REPLY_LOST: readonly Trouble[] = ["token-dead", "acknowledged", "passing"];

/** A new message for the channel. */
export interface Post {
  readonly body: Body;
  readonly nonce: string;
  readonly picture?: Picture | undefined;
  /** If set, it goes as a plain post, and as a reply only when that meets one of these. */
  readonly replyOnlyIf?: readonly Trouble[] | undefined;
}

/** A table's channel, reached by the cheapest way that is open: replies first, then plain posts. */
export class Channel {
  readonly #round: Round;
  readonly #id: string;
  /** The interaction in hand. It is answered before any request that could be slow. */
  readonly #answer: Answer | undefined;
  #mayReply: boolean;

  constructor(round: Round, { row }: Table, answer: Answer | undefined) {
    this.#round = round;
    this.#id = row.channelId;
    this.#answer = answer;
    const isHere = answer?.channelId === row.channelId;
    this.#mayReply = isHere;
    if (isHere && answer.mayAttach) round.bare.delete(row.channelId);
    else if (isHere) round.bare.set(row.channelId, true);
  }

  get mayReply(): boolean {
    return this.#mayReply;
  }

  /** The interaction in hand came from this message, and can still edit it. */
  wasPressed(messageId: string): boolean {
    return this.#answer?.isOpen === true && this.#answer.source?.id === messageId;
  }

  async edit(messageId: string, message: Message): Promise<void> {
    try {
      if (this.#answer && this.wasPressed(messageId)) {
        this.#round.grips.set(messageId, await this.#answer.update(message));
        return;
      }
    } catch (error) {
      if (!isTrouble(error, ...REPLY_LOST)) throw error;
    }
    await this.#settle();
    await editMessage(this.#round, this.#id, messageId, message);
  }

  /** Gives the new message's id. */
  async post(post: Post): Promise<string> {
    const { body, nonce, replyOnlyIf } = post;
    const picture = this.#round.bare.has(this.#id) ? undefined : post.picture;
    if (!replyOnlyIf)
      return (await this.#reply(body, picture)) ?? this.#postAsBot(body, nonce, picture);
    try {
      return await this.#postAsBot(body, nonce, picture);
    } catch (error) {
      const id = isTrouble(error, ...replyOnlyIf) && (await this.#reply(body, picture));
      if (!id) throw error;
      return id;
    }
  }

  async #reply(body: Body, picture: Picture | undefined): Promise<string | undefined> {
    const { grips, illustrator, tasks } = this.#round;
    if (!this.#mayReply || !this.#answer || this.#answer.isDead) return undefined;
    try {
      const grip = await this.#answer.post({ body });
      grips.set(grip.messageId, grip);
      tasks.run(illustrator.add(grip, picture));
      return grip.messageId;
    } catch (error) {
      if (!isTrouble(error, ...REPLY_LOST)) throw error;
      this.#mayReply = false;
      return undefined;
    }
  }

  async #postAsBot(body: Body, nonce: string, picture: Picture | undefined): Promise<string> {
    await this.#settle();
    const round = this.#round;
    const uploads = await round.illustrator.uploads(picture);
    try {
      return await postMessage(round, this.#id, { body, uploads }, nonce);
    } catch (error) {
      if (uploads.length === 0 || !isTrouble(error, "forbidden", "too-large")) throw error;
      const id = await postMessage(round, this.#id, { body }, nonce);
      if (isTrouble(error, "forbidden")) round.bare.set(this.#id, true);
      return id;
    }
  }

  async #settle(): Promise<void> {
    await this.#answer
      ?.settle()
      .catch((error: unknown) => this.#round.tasks.report(error, "A reply was lost"));
  }
}
