/**
 * A stray is a message that arrived and was never noted, because of a crash or a lost answer. A nonce
 * lasts only minutes and a reply takes none, so strays are found by reading the channel.
 */
import { type APIMessage, ComponentType } from "discord-api-types/v10";
import { controlIdOf, type Table } from "../../table/core/model/table.ts";
import { lastNoted, type OldBoard } from "../../table/core/storage/sent-messages.ts";
import type { Post } from "../channel/channel.ts";
import type { DeliveryContext, Part } from "../channel/context.ts";
import { fromCustomId } from "../render/custom-id.ts";
import { signatureOf } from "../rest/api.ts";
import { isAfter, isByBot, messagesFrom } from "../rest/latest-messages.ts";

/** What earlier attempts at one update have left in the channel. It is read once, when first needed. */
export class Strays {
  readonly #delivery: DeliveryContext;
  readonly #table: Table;
  #history: Promise<APIMessage[]> | undefined;

  constructor(delivery: DeliveryContext, table: Table) {
    this.#delivery = delivery;
    this.#table = table;
  }

  /** One that is this very message, below the part before it, and so can stand for it. */
  async duplicateOf(
    { body, picture }: Pick<Post, "body" | "picture">,
    previous: Part | undefined,
  ): Promise<string | undefined> {
    const signature = signatureOf(body);
    return (await this.#strays()).find(
      (stray) =>
        isAfter(stray.id, previous?.messageId ?? "0") &&
        signatureOf(stray) === signature &&
        (!picture || stray.attachments.length > 0),
    )?.id;
  }

  /** One with these words and a control of the table's, whichever position that was drawn at. */
  async saying(words: string | null | undefined): Promise<string | undefined> {
    const strays = await this.#strays();
    return strays.find((stray) => stray.content === words && isBoardOf(this.#table, stray))?.id;
  }

  /**
   * Those that these parts make needless. That is every board, however it is worded, since its news
   * was still in the outbox or on the noted board. News alone is known only by its words.
   */
  async replacedBy(parts: readonly Part[], noted: OldBoard | undefined): Promise<OldBoard[]> {
    const said = parts.map(({ signature }) => signature).join("");
    const isRepeat = (signature: string): boolean => signature !== "" && said.includes(signature);
    return this.#needless(parts, noted, (stray) => isRepeat(signatureOf(stray)));
  }

  /**
   * The same in a channel that the game has left, where `news` is to be told in the next one. Once
   * another game has come, the same words may be its own.
   */
  leftBehind(news: string, noted: OldBoard, pointerId: string | undefined): Promise<OldBoard[]> {
    const { tables, stays } = this.#delivery.services.store;
    const { key, channelId } = this.#table.row;
    const next = tables.latestIn(channelId)?.key ?? key;
    const until = next === key ? undefined : stays.latest(next)?.interactionId?.match(/^\d+$/)?.[0];
    const lines = new Set(["", ...news.split("\n")]);
    const isRepeat = ({ id, content }: APIMessage): boolean =>
      content !== "" &&
      content.split("\n").every((line) => lines.has(line)) &&
      !(until && isAfter(id, until) && isAfter(until, noted.messageId));
    return this.#needless(pointerId ? [{ messageId: pointerId }] : [], noted, isRepeat);
  }

  async #needless(
    kept: readonly Pick<Part, "messageId">[],
    noted: OldBoard | undefined,
    isRepeat: (stray: APIMessage) => boolean,
  ): Promise<OldBoard[]> {
    const strays = (await this.#strays()).filter(
      (stray) =>
        !kept.some(({ messageId }) => messageId === stray.id) &&
        (isBoardOf(this.#table, stray) || isRepeat(stray)),
    );
    // A power cut can lose the note of a board after the one that it replaced has gone.
    const isGone = noted && !(await this.#read()).some(({ id }) => id === noted.messageId);
    const successor = isGone && strays.find(({ content }) => content.startsWith(noted.news));
    return strays.map((stray) => ({
      messageId: stray.id,
      news: stray === successor ? (noted?.news ?? "") : "",
    }));
  }

  async #strays(): Promise<APIMessage[]> {
    const { store } = this.#delivery.services;
    const history = await this.#read();
    const noted = lastNoted(store, this.#table.row.key);
    return history.filter(
      (message) =>
        message.id !== noted && isByBot(message) && !store.passages.byMessage(message.id),
    );
  }

  #read(): Promise<APIMessage[]> {
    const { api, services } = this.#delivery;
    const { key, channelId } = this.#table.row;
    const noted = lastNoted(services.store, key);
    this.#history ??= noted ? messagesFrom(api, channelId, noted) : Promise.resolve([]);
    return this.#history;
  }
}

function isBoardOf(table: Table, { components: [row] = [] }: APIMessage): boolean {
  const [control] = row?.type === ComponentType.ActionRow ? row.components : [];
  const customId = control && "custom_id" in control ? control.custom_id : "";
  return fromCustomId(customId).table === controlIdOf(table);
}
