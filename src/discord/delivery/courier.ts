import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { PlayerId } from "../../engine/seats.ts";
import { abandon } from "../../table/abandon.ts";
import { oweHands } from "../../table/debts.ts";
import { readTableIfSound, type Table } from "../../table/table.ts";
import type { Answer, Grip } from "../answer.ts";
import { wordsOnly } from "../message.ts";
import { type Trouble, troubleOf } from "../trouble.ts";
import { sendBoard } from "./board.ts";
import { sendHands } from "./hands.ts";
import { Lanes } from "./lanes.ts";
import { handNotes, putNote } from "./notes.ts";
import type { Round } from "./round.ts";

/** A minute short of an interaction token's life. */
const GRIP_LIFE_MS = 14 * 60 * 1000;
const MOST_REMEMBERED = 4000;

const UNDELIVERED: Partial<Record<Trouble, string>> = {
  forbidden:
    "That is saved, but I can't post in the game's channel. Ask a moderator to give me **View Channel**, **Send Messages** (in a thread, **Send Messages in Threads**) and **Embed Links** there. `/game status` in that channel catches everyone up.",
  locked:
    "That is saved, but the game's thread is locked. Ask a moderator to unlock it, then use `/game status` there.",
  "channel-gone": "The game's channel has been deleted, so the game has ended.",
};

/** Delivers what the tables owe. What it can't deliver stays in the database. */
export class Courier {
  readonly #round: Round;
  readonly #boards: Lanes;
  readonly #hands: Lanes;

  constructor(parts: Omit<Round, "grips" | "bare" | "shut">, firstRetryMs = 1000) {
    this.#round = {
      ...parts,
      grips: new LRUCache({ max: MOST_REMEMBERED, ttl: GRIP_LIFE_MS }),
      bare: new LRUCache({ max: MOST_REMEMBERED }),
      shut: new LRUCache({ max: MOST_REMEMBERED }),
    };
    this.#boards = new Lanes((key) => this.#sendBoard(key), parts.tasks, firstRetryMs);
    this.#hands = new Lanes((key) => this.#sendHands(key), parts.tasks, firstRetryMs);
  }

  deliver(key: number): void {
    void this.#boards.run(key);
    void this.#hands.run(key);
  }

  /** Delivers what an action owes, as the reply to its interaction if nothing is ahead of it. */
  async deliverNow(table: Table, answer: Answer | undefined): Promise<void> {
    const { key } = table.row;
    if (answer?.isOpen && this.#boards.isBusy(key)) {
      await answer
        .settle()
        .catch((error: unknown) => this.#round.tasks.report(error, "A reply was lost"));
    }
    const board = this.#boards.run(key, () => this.#sendBoard(key, table, answer));
    if (table.game.screens.direct) {
      // DMs give way to the reply, which has just gone out, but don't wait for a slow channel.
      await nextTurn();
      void this.#hands.run(key, () => this.#sendHands(key, table));
    }
    await board;
  }

  /** Lets the next edit of a message go through an interaction's token. */
  keep(grip: Grip): void {
    this.#round.grips.set(grip.messageId, grip);
  }

  /** Sends a player's DM again at their own request, and tells them if it can't be sent. */
  async resendHand(table: Table, player: PlayerId, answer: Answer): Promise<void> {
    const { venue } = this.#round;
    const { store } = venue;
    const { key } = table.row;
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
    for (const key of this.#round.venue.store.mail.creditors()) this.deliver(key);
  }

  stop(): void {
    this.#boards.stop();
    this.#hands.stop();
  }

  /** The table as it is now. The one in hand saves reading it again, unless it has moved on. */
  #current(key: number, inHand: Table | undefined): Table | undefined {
    const { venue } = this.#round;
    const row = venue.store.tables.byKey(key);
    const isSame =
      inHand && row?.position === inHand.row.position && row.settings === inHand.row.settings;
    return isSame ? inHand : readTableIfSound(venue, row);
  }

  async #sendBoard(key: number, inHand?: Table, answer?: Answer): Promise<void> {
    const table = this.#current(key, inHand);
    if (!table) return;
    try {
      await sendBoard(this.#round, table, answer);
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble === "channel-gone") this.channelGone(table.row.channelId);
      const words = UNDELIVERED[trouble];
      if (words && answer && !answer.isDead)
        await answer.tell({ body: wordsOnly(words) }).catch(() => undefined);
      throw error;
    }
  }

  async #sendHands(key: number, inHand?: Table): Promise<void> {
    const table = this.#current(key, inHand);
    if (table) await sendHands(this.#round, table);
  }
}
