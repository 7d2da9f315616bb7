import {
  type Button,
  type Channel,
  type Message,
  NotPossible,
  type Person,
} from "../loopback/index.ts";
import type { PracticeGuild } from "../server/guild.ts";
import { type Random, shuffled } from "./answers.ts";
import {
  awaitedIn,
  blues,
  findBoard,
  greens,
  isBegin,
  isEnd,
  isEndOfScene,
  isGreen,
  isNamedIn,
  isPaused,
  isResume,
  offersSceneEnd,
  waysOn,
} from "./conventions.ts";
import { Lobby } from "./lobby.ts";
import { type Attempt, makeMove } from "./move.ts";

/** Paces of silence before a seat does something unasked. */
const IDLE_PACES = 8;
/** Paces for which a person's open form or private panel holds the others up. */
const BUSY_PACES = 50;
/** Paces after which an awaited seat tries again, with other random choices. */
const RETRY_PACES = 25;
/** New text gets a pace of reading for each so many characters, up to the most. */
const READING = { characters: 80, mostPaces: 4 };
/** How often an unasked seat likes a blue button as well as a green one. */
const BLUE_CHANCE = 0.4;
const UNASKED_TRIES_IN_SCENE = 3;
const END_SCENE_COMMAND = "scene end";

export interface ChannelAutoplayOptions {
  readonly guild: PracticeGuild;
  readonly paceMs: number;
  readonly random: Random;
}

/** A tab that shows the channel. */
export interface Viewer {
  readonly seat: Person;
  /** When the person last did something, by Discord's clock. */
  readonly activeAt: number;
  /** They have a form open, or choices to make in a private panel at the foot of the channel. */
  readonly busy: boolean;
}

/** The autoplay seats in one channel: who moves next, with which button, and when. */
export class ChannelAutoplay {
  readonly #options: ChannelAutoplayOptions;
  readonly #channel: Channel;
  readonly #stopped: AbortSignal;
  readonly #lobby: Lobby;
  #board?: Message;
  /** When each attempt on the board, as it now stands, came to nothing. */
  readonly #failedAt = new Map<string, number>();
  /** The awaited seat's own panel has shown that no question is open. */
  #foundFreePlay = false;
  #readUntil = 0;
  #unaskedTries = 0;

  constructor(options: ChannelAutoplayOptions, channel: Channel, stopped: AbortSignal) {
    this.#options = options;
    this.#channel = channel;
    this.#stopped = stopped;
    this.#lobby = new Lobby(options.guild);
  }

  /** Makes one move, if it is time for one. */
  async play(viewers: readonly Viewer[]): Promise<void> {
    const { guild, random } = this.#options;
    const { discord } = guild;
    const channel = this.#channel;
    const posts = discord.messages(channel).filter(({ onlyFor }) => !onlyFor);
    const board = findBoard(posts);
    if (!board || !discord.gateway.connected) return;
    this.#see(board);
    const people = viewers.filter(({ seat }) => !guild.autoplay.has(seat.id));
    for (const attempt of this.#attempts(board, posts.length === 1, people)) {
      const { seat, start } = attempt;
      const key = `${seat.id} ${typeof start === "string" ? start : start.custom_id}`;
      const may = (button?: Button): boolean =>
        !this.#stopped.aborted &&
        guild.autoplay.has(seat.id) &&
        (!button || this.#isTimely(button, board, seat));
      if (!may(typeof start === "string" ? undefined : start)) continue;
      if (this.#hasFailed(key, awaitedIn(board).includes(seat.id))) continue;
      const moved = await makeMove({ ...attempt, discord, channel, board, random, may }).catch(
        (error: unknown) => {
          if (error instanceof NotPossible) return false;
          throw error;
        },
      );
      attempt.done?.(moved);
      if (moved || (attempt.proceed && this.#foundFreePlay)) return;
      this.#failedAt.set(key, discord.now());
    }
  }

  #hasFailed(key: string, isAwaited: boolean): boolean {
    const at = this.#failedAt.get(key);
    return at !== undefined && !(isAwaited && this.#passed(RETRY_PACES, at));
  }

  /** A result grows by edits, so only what is new in it takes time to read. */
  #see(board: Message): void {
    const before = this.#board;
    if (board === before) return;
    const added = board.content.length - (board.id === before?.id ? before.content.length : 0);
    const paces = Math.min(READING.mostPaces, added / READING.characters);
    const readBy = (board.editedAt ?? board.createdAt) + paces * this.#options.paceMs;
    this.#readUntil = Math.max(this.#readUntil, readBy);
    this.#board = board;
    this.#failedAt.clear();
    this.#foundFreePlay = false;
    if (!isPaused(board)) this.#options.guild.resumeRequests.delete(this.#channel.id);
  }

  /** Best first. */
  #attempts(board: Message, isOnlyPost: boolean, people: readonly Viewer[]): Attempt[] {
    const { guild } = this.#options;
    const awaited = awaitedIn(board);
    const seats = guild.autoplaySeats();
    const due = seats.filter(({ id }) => awaited.includes(id));
    if (isPaused(board)) {
      if (!guild.resumeRequests.has(this.#channel.id)) return [];
      const done = (moved: boolean): void => {
        if (moved) guild.resumeRequests.delete(this.#channel.id);
      };
      const ways = waysOn(board).slice(0, 1);
      return each(due.length > 0 ? due : seats, ways, { prefer: isResume, done });
    }
    // A new message would push the person's own choices off a phone's screen.
    const choosing = people.filter((it) => it.busy && !this.#passed(IDLE_PACES, it.activeAt));
    const visitors = people.map(({ seat }) => seat);
    if (this.#lobby.isOpen(board, isOnlyPost, visitors)) {
      const isJoining = choosing.some(({ seat }) => !isNamedIn(board, seat));
      return isJoining ? [] : this.#lobby.attempts(board, visitors);
    }
    if (choosing.length > 0 || guild.discord.now() < this.#readUntil) return [];
    const isAlone = awaited.length === 1;
    if (awaited.length === 0 || (isAlone && (offersSceneEnd(board) || this.#foundFreePlay))) {
      const isHeld = awaited.length > due.length || !this.#isIdle(board, people);
      return isHeld ? [] : this.#unasked(board, seats, due);
    }
    const proceed = (panel: Message): boolean => {
      this.#foundFreePlay = isAlone && offersSceneEnd(panel);
      return !this.#foundFreePlay;
    };
    return each(shuffled(due, this.#options.random), waysOn(board), { proceed });
  }

  /** No question is open: someone acts, or the scene ends if it has had its share of play. */
  #unasked(board: Message, seats: readonly Person[], due: readonly Person[]): Attempt[] {
    const { random } = this.#options;
    const buttons = [...greens(board), ...blues(board)];
    if (buttons.length === 0) return [];
    const liked = random() < BLUE_CHANCE ? shuffled(buttons, random) : buttons;
    const acting = each(
      shuffled(seats, random),
      liked.filter((it) => isGreen(it) || !isEnd(it)),
    );
    // A try counts even if it comes to nothing, or a scene with nothing left to do would not end.
    if (++this.#unaskedTries <= UNASKED_TRIES_IN_SCENE) return acting;
    const enders = due.length > 0 ? due : seats;
    const done = (moved: boolean): void => {
      if (moved) this.#unaskedTries = 0;
    };
    const ending = { prefer: isEndOfScene, done };
    const onBoard = buttons.filter(isEndOfScene);
    if (onBoard.length > 0) return [...each(enders, onBoard, ending), ...acting];
    return [...each(enders, [END_SCENE_COMMAND], ending), ...acting];
  }

  /** The few buttons that are known by their labels, since a wrong press would cost the visitor. */
  #isTimely(button: Button, board: Message, seat: Person): boolean {
    if (isResume(button)) return this.#options.guild.resumeRequests.has(this.#channel.id);
    if (isBegin(button)) return isGreen(button) && this.#lobby.isReady(board, seat);
    if (isGreen(button) || !isEnd(button)) return true;
    return isEndOfScene(button) && this.#unaskedTries > UNASKED_TRIES_IN_SCENE;
  }

  #isIdle({ createdAt, editedAt = createdAt }: Message, people: readonly Viewer[]): boolean {
    const since = Math.max(editedAt, ...people.map(({ activeAt }) => activeAt));
    const isBusy = people.some((it) => it.busy && !this.#passed(BUSY_PACES, it.activeAt));
    return this.#passed(IDLE_PACES, since) && !isBusy;
  }

  #passed(paces: number, since: number): boolean {
    return this.#options.guild.discord.now() - since >= paces * this.#options.paceMs;
  }
}

function each(
  seats: readonly Person[],
  starts: readonly Attempt["start"][],
  how: Omit<Attempt, "seat" | "start"> = {},
): Attempt[] {
  return seats.flatMap((seat) => starts.map((start) => ({ ...how, seat, start })));
}
