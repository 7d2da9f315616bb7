import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { PlayerId } from "../../engine/seats.ts";
import { abandon } from "../../table/admin/abandon.ts";
import { enqueueDms } from "../../table/storage/outbox.ts";
import { readTableIfSound, type Table } from "../../table/storage/table.ts";
import { wordsOnly } from "../render/message.ts";
import type { InteractionResponder, MessageHandle } from "../reply/responder.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Failure } from "../rest/tasks.ts";
import { isBehind, sendBoard } from "./board.ts";
import type { DeliveryContext } from "./context.ts";
import { sendDms } from "./dms.ts";
import { RetryQueue } from "./retry-queue.ts";
import { putSent, sentDms } from "./sent-messages.ts";
import { WriteBuffer } from "./write-buffer.ts";

/** A minute short of an interaction token's life. */
const TOKEN_LIFE_MS = 14 * 60 * 1000;
const MOST_REMEMBERED = 4000;

/** Delivers what the tables owe. What it can't deliver stays in the database. */
export class OutboxDispatcher {
  readonly #delivery: DeliveryContext;
  readonly #boards: RetryQueue;
  readonly #dms: RetryQueue;

  constructor(parts: Omit<DeliveryContext, "writes" | "handles" | "bare">, firstRetryMs = 1000) {
    const { services, tasks } = parts;
    this.#delivery = {
      ...parts,
      writes: new WriteBuffer(services.store),
      handles: new LRUCache({ max: MOST_REMEMBERED, ttl: TOKEN_LIFE_MS }),
      bare: new LRUCache({ max: MOST_REMEMBERED }),
    };
    const behind = services.store.outbox.pendingTables();
    this.#boards = new RetryQueue(this.#sendBoard.bind(this), behind, tasks, firstRetryMs);
    this.#dms = new RetryQueue(this.#sendDms.bind(this), behind, tasks, firstRetryMs);
  }

  deliver(key: number): void {
    void this.#boards.run(key);
    void this.#dms.run(key);
  }

  /**
   * Delivers what an action owes, as the reply to its interaction if nothing is ahead of it. It
   * gives the failure, if any, that keeps the action from the channel.
   */
  async deliverNow(
    table: Table,
    responder: InteractionResponder | undefined,
  ): Promise<Failure | undefined> {
    const { key } = table.row;
    if (responder?.isOpen && this.#boards.isBusy(key)) {
      await responder
        .settle()
        .catch((error: unknown) => this.#delivery.tasks.report(error, "A reply was lost"));
    }
    const board = this.#boards.run(key, (_, isRetry) =>
      this.#sendBoard(key, isRetry, table, responder),
    );
    if (table.game.screens.dm) {
      // DMs give way to the reply, which has just gone out, but don't wait for a slow channel.
      await nextTurn();
      void this.#dms.run(key, (_, isRetry) => this.#sendDms(key, isRetry, table));
    }
    const failure = await board;
    return failure && (failure.kind === "channel-gone" || isBehind(this.#delivery, key))
      ? failure
      : undefined;
  }

  /** Tries once more what was given up on, now that someone is at the table. */
  nudge(key: number): void {
    for (const queue of [this.#boards, this.#dms]) if (queue.isStalled(key)) void queue.run(key);
  }

  /** Lets the next edit of a message go through an interaction's token. */
  keep(handle: MessageHandle): void {
    this.#delivery.handles.set(handle.messageId, handle);
  }

  /** Sends a player's DM again at their own request, and tells them if it can't be sent. */
  async resendDm(table: Table, player: PlayerId, responder: InteractionResponder): Promise<void> {
    const { services, writes } = this.#delivery;
    const { store } = services;
    const { key } = table.row;
    writes.catchUp(key);
    const { channelId, messageId } = sentDms(store, key).get(player) ?? {};
    store.transactionNoSync(() => {
      putSent(store, key, player, { channelId, messageId });
      enqueueDms(services, table);
    });
    await this.#dms.run(key);
    if (!sentDms(store, key).get(player)?.closed) return;
    await responder.tell({
      body: wordsOnly(
        "Discord won't let me DM you. That is fine: **My hand** shows the same here. For DMs, allow them in this server's privacy settings and use `/hand` again.",
      ),
    });
  }

  channelGone(channelId: string): void {
    const key = abandon(this.#delivery.services, channelId);
    if (key !== undefined) void this.#dms.run(key);
  }

  /** Takes up what was owed when the bot last stopped. */
  resume(): void {
    for (const key of this.#delivery.services.store.outbox.pendingTables()) this.nudge(key);
  }

  stop(): void {
    this.#boards.stop();
    this.#dms.stop();
  }

  /** The table as it is now. The one in hand saves reading it again, unless it has moved on. */
  #current(key: number, inHand: Table | undefined): Table | undefined {
    const { services, writes } = this.#delivery;
    writes.catchUp(key);
    const row = services.store.tables.byKey(key);
    const isSame =
      inHand && row?.position === inHand.row.position && row.settings === inHand.row.settings;
    return isSame ? inHand : readTableIfSound(services, row);
  }

  async #sendBoard(
    key: number,
    isRetry: boolean,
    inHand?: Table,
    responder?: InteractionResponder,
  ): Promise<void> {
    const table = this.#current(key, inHand);
    if (!table) return;
    try {
      await sendBoard(this.#delivery, table, isRetry, responder);
    } catch (error) {
      if (isErrorKind(error, "channel-gone")) {
        this.channelGone(table.row.channelId);
        // An earlier game of that channel may be the one that owes it something.
        this.#delivery.services.store.outbox.acknowledge(key, "board", Number.MAX_SAFE_INTEGER);
      }
      throw error;
    }
  }

  async #sendDms(key: number, isRetry: boolean, inHand?: Table): Promise<void> {
    const table = this.#current(key, inHand);
    if (table) await sendDms(this.#delivery, table, isRetry);
  }
}
