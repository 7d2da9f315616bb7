import { Routes } from "discord-api-types/v10";
import type { Screen } from "../../engine/screen.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { joined, type Markdown, md } from "../../engine/text.ts";
import { type CrashCounter, MOST_CRASHES } from "../../store/crashes.ts";
import type { Table } from "../../table/core/model/table.ts";
import { reachableChannel } from "../../table/core/storage/channels.ts";
import {
  enqueue,
  enqueueDms,
  type PendingItem,
  pendingItems,
  setNewsAside,
} from "../../table/core/storage/outbox.ts";
import { putSent, sentDms } from "../../table/core/storage/sent-messages.ts";
import { readTableIfSound } from "../../table/core/storage/tables.ts";
import type { Cause } from "../channel/channel.ts";
import { type DeliveryContext, digestOf } from "../channel/context.ts";
import { TOKEN_LIFE_MS } from "../channel/token.ts";
import { Webhooks } from "../channel/webhooks.ts";
import { WriteBuffer } from "../channel/write-buffer.ts";
import { renderContext, toBody } from "../render/message.ts";
import { requestsSent } from "../rest/connections.ts";
import { Contradiction, isErrorKind } from "../rest/errors.ts";
import type { MessageHandle } from "../rest/message.ts";
import { recent } from "../rest/recent.ts";
import type { Failure } from "../rest/tasks.ts";
import { removeSpeech } from "../speech/change.ts";
import { isBehind, needsNewMessage } from "./board.ts";
import type { ChannelWatch } from "./channel-watch.ts";
import { sendDms } from "./dms.ts";
import { sendInOrder } from "./in-order.ts";
import { RetryQueue } from "./retry-queue.ts";
import { WaitingLine } from "./waiting-line.ts";

const MOST_REMEMBERED = 4000;
const MOST_SETBACKS = 10;
/** Deletions belong to no table, so they share one place in their queue. */
const ALL = 0;

/** Delivers what is in the outbox. What it can't deliver stays in the database. */
export class OutboxDispatcher {
  readonly #delivery: DeliveryContext;
  readonly #boards: RetryQueue;
  readonly #dms: RetryQueue;
  readonly #deletions: RetryQueue;
  readonly #line: WaitingLine;
  readonly #channelWatch: ChannelWatch;

  /** By table, what makes the round that is running give way to a pause. */
  readonly #rounds = new Map<number, AbortController>();

  /** Told after each round at a table's channel, with the newest message that is known there. */
  onRound: ((table: Table, newest: string | undefined) => void) | undefined;

  constructor(
    {
      channelWatch,
      ...parts
    }: Pick<
      DeliveryContext,
      "services" | "api" | "attacher" | "avatars" | "replies" | "tasks" | "log"
    > & {
      channelWatch: ChannelWatch;
    },
    firstRetryMs = 1000,
  ) {
    const { services, tasks } = parts;
    this.#delivery = {
      ...parts,
      writes: new WriteBuffer(services.store),
      webhooks: new Webhooks(parts.api),
      handles: recent(MOST_REMEMBERED, TOKEN_LIFE_MS),
      heldPings: new Map(services.store.outbox.holdingPings().map((key) => [key, 0])),
      newest: recent(MOST_REMEMBERED),
      ahead: recent(MOST_REMEMBERED),
      throttled: recent(MOST_REMEMBERED),
      webhookFailures: recent(MOST_REMEMBERED),
      noUploads: recent(MOST_REMEMBERED),
    };
    this.#channelWatch = channelWatch;
    this.#line = new WaitingLine(parts.api, tasks);
    const behind = services.store.outbox.pendingTables();
    this.#boards = new RetryQueue(this.#sendBoard.bind(this), behind, tasks, firstRetryMs);
    this.#deletions = new RetryQueue(this.#deleteMessages.bind(this), [], tasks, firstRetryMs);
    this.#dms = new RetryQueue(this.#sendDms.bind(this), behind, tasks, firstRetryMs);
  }

  deliver(key: number): void {
    void this.#boards.run(key);
    void this.#dms.run(key);
  }

  /**
   * Delivers an action's news, as the reply to its interaction if nothing is ahead of it. It
   * gives the failure, if any, that keeps the action from the channel.
   */
  async deliverNow(table: Table, cause: Cause): Promise<Failure | undefined> {
    const { key } = table.row;
    const items = pendingItems(this.#delivery.services, key);
    if (items.at(-1)?.anonymous) this.#rounds.get(key)?.abort();
    const waits = this.#line.isNeeded && this.#mayWait(table, items, cause);
    if (waits) this.#joinLine("board", key);
    else if (this.#boards.isBusy(key)) await cause.acknowledge();
    const board = waits
      ? undefined
      : this.#boards.run(key, (_, isRetry) => this.#sendBoard(key, isRetry, table, cause));
    if (table.game.screens.dm) {
      // DMs give way to the reply, which has just gone out, but don't wait for a slow channel.
      await requestsSent();
      if (this.#line.isNeeded && cause.responder.source?.kind !== "dm") this.#joinLine("dms", key);
      else void this.#dms.run(key, (_, isRetry) => this.#sendDms(key, isRetry, table));
    }
    const failure = await board;
    return failure &&
      (failure.kind === "channel-gone" || isBehind(this.#delivery, key, items.at(-1)?.id))
      ? failure
      : undefined;
  }

  /** Does some work on a table's news while none of it is on its way, so that all is as noted. */
  betweenMessages<T>(key: number, work: () => T): Promise<T> {
    return this.#boards.between(key, () => {
      this.#delivery.writes.catchUp(key);
      return work();
    });
  }

  /** Tries once more what was given up on, now that someone is at the table. */
  nudge(key: number): void {
    for (const queue of [this.#boards, this.#dms]) if (queue.isStalled(key)) void queue.run(key);
  }

  nudgeIn(channelId: string): void {
    const row = this.#delivery.services.store.tables.latestIn(channelId);
    if (row) this.nudge(row.key);
  }

  /** Whether the bot has yet to be added to a private thread. No interaction tells, so it asks. */
  async isShutOut({ row, settings }: Table): Promise<boolean> {
    if (!settings.privateThread) return false;
    return this.#delivery.api.get(Routes.channel(row.channelId)).then(
      () => false,
      (error: unknown) => isErrorKind(error, "forbidden"),
    );
  }

  /** Lets the next edit of a message go through an interaction's token. */
  keep(handle: MessageHandle): void {
    this.#delivery.handles.set(handle.messageId, handle);
  }

  /** Pings those at the table for whom play has now waited long enough. */
  sendHeldPings(): void {
    const { services, heldPings } = this.#delivery;
    for (const [key, dueAt] of heldPings) {
      if (dueAt > services.now()) continue;
      const table = this.#current(key, undefined);
      if (table) services.store.transactionNoSync(() => enqueue(services, table, { events: [] }));
      heldPings.delete(key);
      if (this.#line.isNeeded) this.#joinLine("board", key);
      else void this.#boards.run(key);
    }
  }

  /** Calls as the bot are running short, and an edit of this message would take one. */
  wantsToken(messageId: string): boolean {
    return this.#delivery.api.isBusy && !this.#delivery.handles.has(messageId);
  }

  newestMessage({ row }: Table): string | undefined {
    return this.#delivery.newest.get(row.channelId);
  }

  /** Words for a table's channel, if it has one. The table itself may be gone. */
  async announce(table: Table, screen: Screen): Promise<void> {
    const channelId = reachableChannel(this.#delivery.services.store, table.row);
    if (!channelId) return;
    const body = toBody(screen, renderContext(table));
    await this.#delivery.api.post(
      channelId,
      { body },
      digestOf(channelId, body, performance.now()),
    );
  }

  /** Removes the messages of erased games and people. */
  deleteMessages(): void {
    if (this.#delivery.services.store.outbox.deletions().length === 0) return;
    void this.#deletions.run(ALL);
  }

  /** Sends a player's DM again at their own request, and tells them if it can't be sent. */
  async resendDm(
    table: Table,
    player: PlayerId,
    tell: (text: Markdown) => Promise<unknown>,
  ): Promise<void> {
    const { services, writes } = this.#delivery;
    const { store } = services;
    const { key } = table.row;
    writes.catchUp(key);
    const { channelId, messageId, posting } = sentDms(store, key).get(player) ?? {};
    store.transactionNoSync(() => {
      putSent(store, key, player, { channelId, messageId, posting });
      enqueueDms(services, table);
    });
    await this.#dms.run(key);
    if (!sentDms(store, key).get(player)?.closed) return;
    await tell(joined(" ", [md`Discord won't let me DM you.`, table.game.screens.dm?.closed]));
  }

  /**
   * Takes up what was unsent when the bot last stopped. Tables that were in hand as it died again
   * and again go last and one at a time, which shows up any that is the cause.
   */
  async resume(crashes: CrashCounter): Promise<void> {
    const { services, log } = this.#delivery;
    const countOf = (key: number): number => crashes.of(`table ${key}`);
    const takeUp = (key: number): Promise<unknown> =>
      crashes.during(`table ${key}`, () =>
        Promise.all(
          [this.#boards, this.#dms].map((queue) => queue.isStalled(key) && queue.run(key)),
        ),
      );
    this.deleteMessages();
    const keys = services.store.outbox.pendingTables();
    const suspects = keys.filter((key) => countOf(key) >= MOST_CRASHES - 1);
    await Promise.all(keys.filter((key) => !suspects.includes(key)).map(takeUp));
    for (const key of suspects) {
      if (countOf(key) >= MOST_CRASHES) {
        log.error({ table: key }, "Set aside news during whose delivery the process keeps dying");
        setNewsAside(services, key);
      }
      // Past that, even its bare board is too much, and waits for someone at the table.
      if (countOf(key) > MOST_CRASHES) crashes.forget(`table ${key}`);
      else await takeUp(key);
    }
  }

  stop(): void {
    this.#line.clear();
    this.#boards.stop();
    this.#dms.stop();
    this.#deletions.stop();
  }

  /**
   * Whether a delivery may wait in line. Only a plain post does: a reply, a line of speech, an edit
   * or a pause goes ahead of it.
   */
  #mayWait(table: Table, items: readonly PendingItem[], cause: Cause): boolean {
    const { key } = table.row;
    if (cause.isAloud) return false;
    if (items.some(({ speech, anonymous }) => speech || anonymous)) return false;
    const isWaiting = this.#line.has(`board ${key}`) || this.#boards.isBusy(key);
    return isWaiting || needsNewMessage(this.#delivery, table, items, cause);
  }

  /** Puts a delivery in line, which holds the table's key and nothing of the interaction. */
  #joinLine(kind: "board" | "dms", key: number): void {
    const queue = kind === "board" ? this.#boards : this.#dms;
    this.#line.join(`${kind} ${key}`, () => void queue.run(key));
  }

  async #deleteMessages(): Promise<void> {
    const { store } = this.#delivery.services;
    const deletions = store.outbox.deletions();
    const setbacks: unknown[] = [];
    for (const deletion of deletions) {
      try {
        await removeSpeech(this.#delivery, deletion);
      } catch (error) {
        if (isErrorKind(error, "transient", "defect")) {
          // One that fails holds up no other, but many mean that Discord is down.
          if (setbacks.push(error) < MOST_SETBACKS) continue;
          break;
        }
      }
      store.transactionNoSync(() => store.outbox.dropDeletion(deletion.messageId));
    }
    // A DM's id leads to its person.
    if (deletions.length > setbacks.length) store.truncateWal();
    for (const error of setbacks) throw error;
  }

  /** The table as it is now. The one in hand saves reading it again, unless it has moved on. */
  #current(key: number, inHand: Table | undefined): Table | undefined {
    const { services, writes } = this.#delivery;
    writes.catchUp(key);
    const row = services.store.tables.byKey(key);
    const isSame =
      inHand &&
      row?.position === inHand.row.position &&
      row.channelId === inHand.row.channelId &&
      row.channelLost === inHand.row.channelLost &&
      row.settings === inHand.row.settings &&
      row.calls === inHand.row.calls &&
      row.state === inHand.row.state;
    return isSame ? inHand : readTableIfSound(services, row);
  }

  async #sendBoard(key: number, isRetry: boolean, inHand?: Table, cause?: Cause): Promise<void> {
    const table = this.#current(key, inHand);
    if (!table) return;
    const round = new AbortController();
    this.#rounds.set(key, round);
    try {
      await sendInOrder({
        delivery: this.#delivery,
        table,
        isRetry,
        cause,
        impatience: round.signal,
      });
    } catch (error) {
      if (
        isErrorKind(error, "channel-gone") &&
        (await this.#channelWatch.look(table.row.channelId))
      )
        throw new Contradiction("A channel that was called unknown is still there");
      throw error;
    } finally {
      this.#rounds.delete(key);
      this.onRound?.(table, this.newestMessage(table));
    }
  }

  async #sendDms(key: number, isRetry: boolean, inHand?: Table): Promise<void> {
    const table = this.#current(key, inHand);
    if (table) await sendDms(this.#delivery, table, isRetry);
  }
}
