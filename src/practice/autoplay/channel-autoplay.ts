import type { Button, Channel, Message, Person } from "../loopback/index.ts";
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
  isFreePlay,
  isGreen,
  isJoin,
  isLobby,
  isNamedIn,
} from "./conventions.ts";
import { makeMove } from "./move.ts";

/** Paces of silence before a seat does something unasked. */
const IDLE_PACES = 8;
/** Paces for which a person's open form or private message holds the others up. */
const BUSY_PACES = 50;
/** A new message gets a pace of reading for each so many characters, up to the most. */
const READING = { characters: 80, mostPaces: 4 };
/** How often an unasked seat likes a blue button as well as a green one. */
const BLUE_CHANCE = 0.4;
const UNASKED_TRIES_IN_SCENE = 3;

export interface ChannelAutoplayOptions {
  readonly guild: PracticeGuild;
  readonly paceMs: number;
  readonly random: Random;
}

/** A tab that shows the channel. */
export interface Viewer {
  readonly seat: Person;
  /** When the person last did something, by `Date.now`. */
  readonly activeAt: number;
  /** They have a form open, or choices to make in a private message at the foot of the channel. */
  readonly busy: boolean;
}

interface Candidate {
  readonly seat: Person;
  /** Best first. */
  readonly buttons: readonly Button[];
}

/** The autoplay seats in one channel: who moves next, with which button, and when. */
export class ChannelAutoplay {
  readonly #options: ChannelAutoplayOptions;
  readonly #channel: Channel;
  readonly #stopped: AbortSignal;
  readonly #triedToJoin = new Set<string>();
  /** Those whose try to join came to nothing, such as a host who has no character. */
  readonly #turnedAway = new Set<string>();
  /** The presses that came to nothing on the board as it now stands. */
  #fruitless: { board?: Message; presses: Set<string> } = { presses: new Set() };
  #greenLabels: Button["label"][] = [];
  #unaskedTries = 0;

  constructor(options: ChannelAutoplayOptions, channel: Channel, stopped: AbortSignal) {
    this.#options = options;
    this.#channel = channel;
    this.#stopped = stopped;
  }

  /** Makes one move, if it is time for one. */
  async play(viewers: readonly Viewer[]): Promise<void> {
    const { guild, random } = this.#options;
    const { discord } = guild;
    const board = findBoard(discord.messages(this.#channel));
    if (!board || !discord.gateway.connected) return;
    if (this.#fruitless.board !== board) this.#fruitless = { board, presses: new Set() };
    const { presses } = this.#fruitless;
    const people = viewers.filter(({ seat }) => !guild.autoplay.has(seat.id));
    const candidates = this.#candidates(board, people);
    // A try counts even if it comes to nothing, or a scene with nothing left to do would not end.
    if (candidates.length > 0 && isFreePlay(board) && !isLobby(board)) this.#unaskedTries++;
    for (const { seat, buttons } of candidates) {
      const may = (button?: Button): boolean =>
        !this.#stopped.aborted &&
        guild.autoplay.has(seat.id) &&
        (!button || this.#isTimely(button, board, people));
      const button = buttons.find((it) => may(it) && !presses.has(seat.id + it.custom_id));
      if (!button) continue;
      if (isJoin(button)) this.#triedToJoin.add(seat.id);
      if (await makeMove({ discord, seat, board, button, random, may })) {
        if (isEndOfScene(button)) this.#unaskedTries = 0;
        return;
      }
      if (isJoin(button)) this.#turnedAway.add(seat.id);
      presses.add(seat.id + button.custom_id);
    }
  }

  #candidates(board: Message, people: readonly Viewer[]): Candidate[] {
    const { guild, random } = this.#options;
    const awaited = awaitedIn(board);
    const seats = guild.seats.filter(({ id }) => guild.autoplay.has(id));
    const due = seats.filter(({ id }) => awaited.includes(id));
    const buttons = [...this.#oldestFirst(greens(board)), ...blues(board)];
    const each = (who: Person[], which: Button[]): Candidate[] =>
      who.map((seat) => ({ seat, buttons: which }));
    // A new message would push the person's own choices off a phone's screen.
    const choosing = people.filter((it) => it.busy && !this.#passed(IDLE_PACES, it.activeAt));
    if (choosing.some(({ seat }) => !isLobby(board) || !isNamedIn(board, seat))) return [];
    if (isLobby(board)) {
      const late = seats.filter((it) => !this.#hasJoined(board, it));
      const setUp = greens(board).filter((it) => !isJoin(it));
      return [
        ...each(late, buttons.filter(isJoin)),
        ...each(seats, buttons.filter(isBegin)),
        ...each(this.#haveJoined(board, people) ? shuffled(due, random) : [], setUp),
      ];
    }
    const reading = Math.min(READING.mostPaces, board.content.length / READING.characters);
    if (!this.#passed(reading, board.createdAt)) return [];
    if (!isFreePlay(board)) return each(due, buttons);
    if (awaited.length > due.length || !this.#isIdle(board, people)) return [];
    const liked = random() < BLUE_CHANCE ? shuffled(buttons, random) : buttons;
    const ending = each(due.length > 0 ? due : seats, buttons.filter(isEndOfScene));
    return [...ending, ...each(shuffled(seats, random), liked)];
  }

  /** The green that has stood longest is likeliest to be what play waits for. */
  #oldestFirst(buttons: readonly Button[]): Button[] {
    const standing = this.#greenLabels.flatMap((label) =>
      buttons.filter((it) => it.label === label),
    );
    const ordered = [...new Set([...standing, ...buttons])];
    this.#greenLabels = [...new Set(ordered.map(({ label }) => label))];
    return ordered;
  }

  /** A game begins once everyone is in it, and a scene ends once it has had its share of play. */
  #isTimely(button: Button, board: Message, people: readonly Viewer[]): boolean {
    if (isBegin(button)) return this.#haveJoined(board, people);
    if (isGreen(button) || !isEnd(button)) return true;
    const played = this.#unaskedTries > UNASKED_TRIES_IN_SCENE;
    return played && isEndOfScene(button) && isFreePlay(board);
  }

  #haveJoined(lobby: Message, people: readonly Viewer[]): boolean {
    const { seats, autoplay } = this.#options.guild;
    const visitors = people.length > 0 ? people.map(({ seat }) => seat) : [seats[0]];
    const isSettled = (seat: Person): boolean =>
      !autoplay.has(seat.id) || this.#turnedAway.has(seat.id) || this.#hasJoined(lobby, seat);
    return (
      visitors.every((seat) => isNamedIn(lobby, seat)) &&
      (seats.every(isSettled) || !greens(lobby).some(isJoin))
    );
  }

  /** Neither sign is enough: a lobby names its host, and anyone's move can cut a try short. */
  #hasJoined(lobby: Message, seat: Person): boolean {
    return this.#triedToJoin.has(seat.id) && isNamedIn(lobby, seat);
  }

  #isIdle({ createdAt, editedAt = createdAt }: Message, people: readonly Viewer[]): boolean {
    const since = Math.max(editedAt, ...people.map(({ activeAt }) => activeAt));
    return this.#passed(IDLE_PACES, since) && !people.some((it) => this.#isBusy(it));
  }

  #isBusy({ busy, activeAt }: Viewer): boolean {
    return busy && !this.#passed(BUSY_PACES, activeAt);
  }

  #passed(paces: number, since: number): boolean {
    return Date.now() - since >= paces * this.#options.paceMs;
  }
}
