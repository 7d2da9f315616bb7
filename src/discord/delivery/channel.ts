import type { Picture } from "../../engine/picture.ts";
import type { Table } from "../../table/table.ts";
import type { Answer } from "../answer.ts";
import type { Body, Message } from "../message.ts";
import { type Trouble, troubleOf } from "../trouble.ts";
import { editMessage, type Round } from "./round.ts";

/** After these, the interaction is of no use but the channel itself may still be. */
const REPLY_LOST: readonly Trouble[] = ["token-dead", "acknowledged", "passing"];

/** A table's channel, reached by the cheapest way that is open: replies first, then plain posts. */
export class Channel {
  readonly #round: Round;
  readonly #id: string;
  /** The interaction in hand. It is acknowledged before any request that could be slow. */
  readonly #answer: Answer | undefined;
  #mayReply: boolean;

  constructor(round: Round, { row }: Table, answer: Answer | undefined, anonymous: boolean) {
    this.#round = round;
    this.#id = row.channelId;
    this.#answer = answer;
    const isHere = answer?.channelId === row.channelId;
    // Discord shows who caused a reply, which would point at someone for an anonymous notice.
    this.#mayReply = isHere && (!anonymous || round.shut.has(row.channelId));
    if (isHere && answer.mayAttach) round.bare.delete(row.channelId);
    else if (isHere) round.bare.set(row.channelId, true);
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
      if (!REPLY_LOST.includes(troubleOf(error))) throw error;
    }
    await this.#acknowledge();
    await editMessage(this.#round, this.#id, messageId, message);
  }

  /** Gives the new message's id. */
  async post(body: Body, nonce: string, wanted?: Picture): Promise<string> {
    const picture = this.#round.bare.has(this.#id) ? undefined : wanted;
    const replied = await this.#reply(body, picture);
    if (replied) return replied;
    await this.#acknowledge();
    try {
      const id = await this.#postAsBot(body, nonce, picture);
      this.#round.shut.delete(this.#id);
      return id;
    } catch (error) {
      if (troubleOf(error) === "forbidden") this.#round.shut.set(this.#id, true);
      throw error;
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
      if (!REPLY_LOST.includes(troubleOf(error))) throw error;
      this.#mayReply = false;
      return undefined;
    }
  }

  async #postAsBot(body: Body, nonce: string, picture: Picture | undefined): Promise<string> {
    const { api, illustrator, bare } = this.#round;
    const uploads = await illustrator.uploads(picture);
    try {
      return await api.post(this.#id, { body, uploads }, nonce);
    } catch (error) {
      if (uploads.length === 0 || !["forbidden", "too-large"].includes(troubleOf(error)))
        throw error;
      bare.set(this.#id, true);
      return api.post(this.#id, { body }, nonce);
    }
  }

  async #acknowledge(): Promise<void> {
    if (!this.#answer?.isOpen) return;
    await this.#answer
      .settle()
      .catch((error: unknown) => this.#round.tasks.report(error, "A reply was lost"));
  }
}
