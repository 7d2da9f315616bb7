import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { PlayerId } from "../../engine/seats.ts";
import { abandon } from "../../table/abandon.ts";
import { oweHands } from "../../table/debts.ts";
import { readTableIfSound, type Table } from "../../table/table.ts";
import type { Answer, Grip } from "../answer.ts";
import { wordsOnly } from "../message.ts";
import type { Failure } from "../tasks.ts";
import { isTrouble } from "../trouble.ts";
import { isBehind, sendBoard } from "./board.ts";
import { sendHands } from "./hands.ts";
import { Lanes } from "./lanes.ts";
import { Notebook } from "./notebook.ts";
import { handNotes, putNote } from "./notes.ts";
import type { Round } from "./round.ts";

/** A minute short of an interaction token's life. */
const GRIP_LIFE_MS = 14 * 60 * 1000;
const MOST_REMEMBERED = 4000;

/** Delivers what the tables owe. What it can't deliver stays in the database. */
export class Courier {
  readonly #round: Round;
  readonly #boards: Lanes;
  readonly #hands: Lanes;

  constructor(parts: Omit<Round, "notebook" | "grips" | "bare">, firstRetryMs = 1000) {
    const { venue, tasks } = parts;
    this.#round = {
      ...parts,
      notebook: new Notebook(venue.store),
      grips: new LRUCache({ max: MOST_REMEMBERED, ttl: GRIP_LIFE_MS }),
      bare: new LRUCache({ max: MOST_REMEMBERED }),
    };
    const behind = venue.store.mail.creditors();
    this.#boards = new Lanes(this.#sendBoard.bind(this), behind, tasks, firstRetryMs);
    this.#hands = new Lanes(this.#sendHands.bind(this), behind, tasks, firstRetryMs);
  }

  deliver(key: number): void {
    void this.#boards.run(key);
    void this.#hands.run(key);
  }

  /**
   * Delivers what an action owes, as the reply to its interaction if nothing is ahead of it. It
   * gives the failure, if any, that keeps the action from the channel.
   */
  async deliverNow(table: Table, answer: Answer | undefined): Promise<Failure | undefined> {
    const { key } = table.row;
    if (answer?.isOpen && this.#boards.isBusy(key)) {
      await answer
        .settle()
        .catch((error: unknown) => this.#round.tasks.report(error, "A reply was lost"));
    }
    const board = this.#boards.run(key, (_, isRetry) =>
      this.#sendBoard(key, isRetry, table, answer),
    );
    if (table.game.screens.direct) {
      // DMs give way to the reply, which has just gone out, but don't wait for a slow channel.
      await nextTurn();
      void this.#hands.run(key, (_, isRetry) => this.#sendHands(key, isRetry, table));
    }
    const failure = await board;
    return failure && (failure.trouble === "channel-gone" || isBehind(this.#round, key))
      ? failure
      : undefined;
  }

  /** Tries once more what was given up on, now that someone is at the table. */
  nudge(key: number): void {
    for (const lanes of [this.#boards, this.#hands]) if (lanes.isStalled(key)) void lanes.run(key);
  }

  /** Lets the next edit of a message go through an interaction's token. */
  keep(grip: Grip): void {
    this.#round.grips.set(grip.messageId, grip);
  }

  /** Sends a player's DM again at their own request, and tells them if it can't be sent. */
  async resendHand(table: Table, player: PlayerId, answer: Answer): Promise<void> {
    const { venue, notebook } = this.#round;
    const { store } = venue;
    const { key } = table.row;
    notebook.catchUp(key);
    const { channelId, messageId } = handNotes(store, key).get(player) ?? {};
    store.jot(() => {
      putNote(store, key, player, { channelId, messageId });
      oweHands(venue, table);
    });
    await this.#hands.run(key);
    if (!handNotes(store, key).get(player)?.closed) return;
    await answer.tell({
      body: wordsOnly(
        "Discord won't let me DM you. That is fine: **My hand** shows the same here. For DMs, allow them in this server's privacy settings and use `/hand` again.",
      ),
    });
  }

  channelGone(channelId: string): void {
    const key = abandon(this.#round.venue, channelId);
    if (key !== undefined) void this.#hands.run(key);
  }

  /** Takes up what was owed when the bot last stopped. */
  resume(): void {
    for (const key of this.#round.venue.store.mail.creditors()) this.nudge(key);
  }

  stop(): void {
    this.#boards.stop();
    this.#hands.stop();
  }

  /** The table as it is now. The one in hand saves reading it again, unless it has moved on. */
  #current(key: number, inHand: Table | undefined): Table | undefined {
    const { venue, notebook } = this.#round;
    notebook.catchUp(key);
    const row = venue.store.tables.byKey(key);
    const isSame =
      inHand && row?.position === inHand.row.position && row.settings === inHand.row.settings;
    return isSame ? inHand : readTableIfSound(venue, row);
  }

  async #sendBoard(key: number, isRetry: boolean, inHand?: Table, answer?: Answer): Promise<void> {
    const table = this.#current(key, inHand);
    if (!table) return;
    try {
      await sendBoard(this.#round, table, isRetry, answer);
    } catch (error) {
      if (isTrouble(error, "channel-gone")) {
        this.channelGone(table.row.channelId);
        // An earlier game of that channel may be the one that owes it something.
        this.#round.venue.store.mail.paid(key, "board", Number.MAX_SAFE_INTEGER);
      }
      throw error;
    }
  }

  async #sendHands(key: number, isRetry: boolean, inHand?: Table): Promise<void> {
    const table = this.#current(key, inHand);
    if (table) await sendHands(this.#round, table, isRetry);
  }
}
