import { controlIdOf, type Table } from "../../table/core/model/table.ts";
import type { PendingItem } from "../../table/core/storage/outbox.ts";
import type { OldBoard } from "../../table/core/storage/sent-messages.ts";
import type { Channel, Post } from "../channel/channel.ts";
import { type DeliveryContext, digestOf, type Part } from "../channel/context.ts";
import { signatureOf } from "../rest/api.ts";
import { Strays } from "./strays.ts";

/** One try at bringing a channel up to date. */
export interface Attempt {
  readonly delivery: DeliveryContext;
  readonly table: Table;
  readonly channel: Channel;
  readonly items: readonly PendingItem[];
  /** An earlier attempt may have arrived. */
  readonly isRetry: boolean;
}

export function aheadKey({ row }: Table): string {
  return `${row.key} ${row.channelId}`;
}

/** Posts the messages of one update in order, each once, however far an earlier attempt got. */
export class Series {
  readonly #attempt: Attempt;
  readonly #strays: Strays;
  readonly #parts: Part[] = [];
  /** The parts that earlier attempts posted, known even where the channel can't be read. */
  #ahead: readonly Part[];

  constructor(attempt: Attempt) {
    const { delivery, table } = attempt;
    this.#attempt = attempt;
    this.#strays = new Strays(delivery, table);
    this.#ahead = delivery.ahead.get(aheadKey(table)) ?? [];
  }

  /** Posts the next message, and gives its id. */
  async send(post: Omit<Post, "nonce" | "duplicate">): Promise<string> {
    const { delivery, table, channel, items } = this.#attempt;
    const signature = signatureOf(post.body);
    const previous = this.#parts.at(-1);
    const known = this.#ahead[this.#parts.length];
    if (known?.signature === signature) {
      this.#parts.push(known);
      return known.messageId;
    }
    const messageId = await channel.post({
      // If the part before had to be posted anew, this one must not be found above it.
      nonce: digestOf(controlIdOf(table), table.row.channelId, items[0]?.id, previous?.messageId),
      duplicate: async () =>
        this.#isInDoubt ? this.#strays.duplicateOf(post, previous) : undefined,
      ...post,
    });
    this.#parts.push({ messageId, signature });
    this.#ahead = this.#parts;
    delivery.ahead.set(aheadKey(table), this.#parts);
    return messageId;
  }

  /** What earlier attempts left that is now to go. `noted` is the board that this series follows. */
  async strays(noted: OldBoard | undefined): Promise<OldBoard[]> {
    return this.#isInDoubt ? this.#strays.replacedBy(this.#parts, noted) : [];
  }

  get #isInDoubt(): boolean {
    return this.#attempt.isRetry || this.#attempt.channel.hasLostReply;
  }
}
