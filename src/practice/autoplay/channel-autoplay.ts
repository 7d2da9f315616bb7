import {
  type Channel,
  type Control,
  type Message,
  NotPossible,
  type Person,
} from "../loopback/index.ts";
import type { PracticeGuild } from "../server/guild.ts";
import { type Random, shuffled } from "./answers.ts";
import {
  awaitedIn,
  findBoard,
  isBegin,
  isEndOfScene,
  isEndOfStory,
  isGreen,
  isHeld,
  isInLobby,
  isJoin,
  isLobby,
  isNarrate,
  isPlainText,
  isResume,
  narratorsIn,
  runsScene,
} from "./conventions.ts";
import { type Attempt, makeMove } from "./move.ts";

/** Paces of silence before a seat does something unasked. */
const IDLE_PACES = 8;
/** Paces for which a person's open form or private panel holds the others up. */
const BUSY_PACES = 15;
/** Paces after which an awaited seat tries again, with other random choices. */
const RETRY_PACES = 25;
/** New text gets a pace of reading for each so many characters, up to the most. */
const READING = { characters: 80, mostPaces: 4 };
/** How often a seat that is called to narrate does. */
const NARRATES = 0.6;
const UNASKED_TRIES_IN_SCENE = 3;
const END_SCENE_COMMAND = "scene end";

export interface ChannelAutoplayOptions {
  readonly guild: PracticeGuild;
  readonly paceMs: number;
  readonly doubleTapMs: number;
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

/** The autoplay seats in one channel: who moves next, to what end, and when. */
export class ChannelAutoplay {
  readonly #options: ChannelAutoplayOptions;
  readonly #channel: Channel;
  readonly #stopped: AbortSignal;
  #board?: Message;
  /** When each attempt on the board, as it now stands, came to nothing. */
  readonly #failedAt = new Map<string, number>();
  /** The seats that have had their one chance to narrate since they were called. */
  #offered: readonly Person[] = [];
  #readUntil = 0;
  #unaskedTries = 0;

  constructor(options: ChannelAutoplayOptions, channel: Channel, stopped: AbortSignal) {
    this.#options = options;
    this.#channel = channel;
    this.#stopped = stopped;
  }

  /** Makes one move, if it is time for one. */
  async play(viewers: readonly Viewer[]): Promise<void> {
    const { guild, random, doubleTapMs } = this.#options;
    const { discord } = guild;
    const channel = this.#channel;
    const board = findBoard(discord.messages(channel));
    if (!board || !discord.gateway.connected) return;
    this.#see(board);
    const people = viewers.filter(({ seat }) => !guild.autoplay.has(seat.id));
    const awaited = awaitedIn(board, guild.seats);
    for (const attempt of this.#attempts(board, awaited, people)) {
      const { seat, aim } = attempt;
      const key = `${seat.id} ${aim}`;
      const isAwaited = awaited.includes(seat);
      const mayGoOn = (): boolean => !this.#stopped.aborted && guild.autoplay.has(seat.id);
      if (!mayGoOn() || this.#hasFailed(key, isAwaited)) continue;
      const move = { ...attempt, discord, channel, board, random, isAwaited, doubleTapMs, mayGoOn };
      const moved = await makeMove(move).catch((error: unknown) => {
        if (error instanceof NotPossible) return false;
        throw error;
      });
      attempt.done?.(moved);
      const isOvertaken = findBoard(discord.messages(channel)) !== board;
      if (moved || isOvertaken) return;
      this.#failedAt.set(key, discord.now());
    }
  }

  #hasFailed(key: string, isAwaited: boolean): boolean {
    const at = this.#failedAt.get(key);
    return at !== undefined && !(isAwaited && this.#passed(RETRY_PACES, at));
  }

  /**
   * Notes the board, and allows time to read it. A result grows by edits and replacements, so only
   * what is new in it counts.
   */
  #see(board: Message): void {
    const before = this.#board;
    if (board === before) return;
    const known = new Set(before?.content.split("\n"));
    const added = board.content
      .split("\n")
      .filter((line) => !known.has(line))
      .join("").length;
    const paces = Math.min(READING.mostPaces, added / READING.characters);
    const readBy = (board.editedAt ?? board.createdAt) + paces * this.#options.paceMs;
    this.#readUntil = Math.max(this.#readUntil, readBy);
    this.#board = board;
    this.#failedAt.clear();
    this.#offered = narratorsIn(board, this.#offered);
    if (!isHeld(board)) this.#options.guild.resumeRequests.delete(this.#channel.id);
  }

  /** The moves that the seats might make now, best first. */
  #attempts(board: Message, awaited: readonly Person[], people: readonly Viewer[]): Attempt[] {
    const { guild, random } = this.#options;
    const due = awaited.filter(({ id }) => guild.autoplay.has(id));
    if (isHeld(board)) return this.#whileHeld(due);
    // A new message would push the person's own choices off a phone's screen.
    const choosing = people.filter((it) => it.busy && !this.#passed(IDLE_PACES, it.activeAt));
    if (isLobby(board)) {
      const isJoining = choosing.some(({ seat }) => !isInLobby(board, seat));
      return isJoining ? [] : this.#inLobby(board, awaited, people);
    }
    // A panel that play does not wait for holds up nobody who is awaited.
    const isChoosing = choosing.some(({ seat }) => due.length === 0 || awaited.includes(seat));
    if (isChoosing || guild.discord.now() < this.#readUntil) return [];
    const narrating = this.#narrating(board);
    if (narrating.length > 0) return narrating;
    if (awaited.length === 0) return this.#isIdle(board, people) ? this.#unasked() : [];
    const answering = each(shuffled(due, random), { aim: "answer", allows: playsOn });
    // Without its mark, a line that only hands over the floor looks like a wait.
    const mayBeNoWait = isPlainText(board) && due.length === awaited.length;
    const isStalled = mayBeNoWait && due.every(({ id }) => this.#failedAt.has(`${id} answer`));
    return isStalled && this.#isIdle(board, people) ? this.#unasked() : answering;
  }

  #narrating(board: Message): Attempt[] {
    const { guild, random } = this.#options;
    const called = narratorsIn(board, guild.autoplaySeats());
    const willing = called.filter((seat) => !this.#offered.includes(seat) && random() < NARRATES);
    this.#offered = called;
    return each(willing, { aim: "narrate", startsAt: isNarrate, allows: () => false });
  }

  #whileHeld(due: readonly Person[]): Attempt[] {
    const { resumeRequests } = this.#options.guild;
    const { id } = this.#channel;
    if (!resumeRequests.has(id)) return each(due, { aim: "answer", allows: (it) => !isResume(it) });
    const done = (moved: boolean): void => {
      if (moved) resumeRequests.delete(id);
    };
    return each(due, { aim: "resume", allows: isResume, done });
  }

  /**
   * The moves in a lobby. The seats join, wait for the visitor to, do their set-up, and only then
   * begin.
   */
  #inLobby(board: Message, awaited: readonly Person[], people: readonly Viewer[]): Attempt[] {
    const { guild } = this.#options;
    const seats = guild.autoplaySeats();
    const joining = each(seats, { aim: "join", allows: isJoin });
    const visitors = people.length > 0 ? people.map(({ seat }) => seat) : [guild.seats[0]];
    if (!visitors.every((seat) => isInLobby(board, seat))) return joining;
    const due = awaited.filter((seat) => seats.includes(seat));
    const settingUp = each(due, { aim: "answer", allows: (it) => !isBegin(it) });
    // Beginning would leave anyone else's open question to chance.
    const beginning =
      awaited.length === 1
        ? each(due, { aim: "begin", allows: (it) => isBegin(it) && isGreen(it) })
        : [];
    return [...joining, ...settingUp, ...beginning];
  }

  /**
   * The moves when no question is open: someone acts, or the scene ends if it has had its share of
   * play.
   */
  #unasked(): Attempt[] {
    const { guild, random } = this.#options;
    const seats = guild.autoplaySeats();
    const acting = each(shuffled(seats, random), { aim: "act", allows: playsOn });
    // A try counts even if it comes to nothing, or a scene with nothing left to do would not end.
    if (++this.#unaskedTries <= UNASKED_TRIES_IN_SCENE) return acting;
    const done = (moved: boolean): void => {
      if (moved) this.#unaskedTries = 0;
    };
    const ending = each(seats, {
      aim: "end",
      // A host may end any scene, but one that the visitor runs is the visitor's to end.
      isOwn: (seat) => runsScene(seat, this.#channel),
      command: END_SCENE_COMMAND,
      allows: isEndOfScene,
      done,
    });
    return [...ending, ...acting];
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

function each(seats: readonly Person[], how: Omit<Attempt, "seat">): Attempt[] {
  return seats.map((seat) => ({ ...how, seat }));
}

/**
 * Whether autoplay may use a control. An ending is taken only where it is the expected step, since
 * a wrong one would cost the visitor.
 */
function playsOn(control: Control): boolean {
  return isGreen(control) || !(isEndOfScene(control) || isEndOfStory(control));
}
