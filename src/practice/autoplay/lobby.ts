import type { Button, Message, Person } from "../loopback/index.ts";
import type { PracticeGuild } from "../server/guild.ts";
import { awaitedIn, greens, isJoin, isLobby, isNamedIn, waysOn } from "./conventions.ts";
import type { Attempt } from "./move.ts";

/** Autoplay before a game begins: its seats join, wait for the visitor, and do their set-up. */
export class Lobby {
  readonly #guild: PracticeGuild;
  readonly #triedToJoin = new Set<string>();
  /** Those whose try to join came to nothing, such as a host who has no character. */
  readonly #turnedAway = new Set<string>();
  /** A shared button may let a seat redo a finished step, so its least used goes first. */
  readonly #uses = new Map<string, number>();
  /** Remembered, because a lobby's first button need not be called Join throughout. */
  #filling = false;
  /** The host and those named so far: once play begins, a board need not name everyone. */
  readonly #named = new Set<string>();

  constructor(guild: PracticeGuild) {
    this.#guild = guild;
  }

  isOpen(board: Message, isOnlyPost: boolean, people: readonly Person[]): boolean {
    const labelled = isLobby(board);
    if (labelled) this.#named.clear();
    for (const seat of this.#guild.seats) {
      const isHost = board.cause?.command === "game start" && board.cause.userId === seat.id;
      if (isHost || isNamedIn(board, seat)) this.#named.add(seat.id);
    }
    this.#filling = (this.#filling || labelled || isOnlyPost) && !this.#isFull(board, people);
    return labelled || this.#filling;
  }

  attempts(board: Message, people: readonly Person[]): Attempt[] {
    const seats = this.#guild.autoplaySeats();
    if (!this.#isFull(board, people)) {
      return seats.flatMap((seat) => this.#joining(board, seat));
    }
    const awaited = awaitedIn(board);
    const due = seats.filter(({ id }) => awaited.includes(id));
    // Beginning would leave a person's open question to chance.
    if (due.length < awaited.length) return [];
    const buttons = due.length > 0 ? waysOn(board).slice(0, 1) : [];
    const starts = [...new Set([...buttons, ...greens(board)])].filter((it) => !isJoin(it));
    // The host sits first, and so moves last.
    const movers = (due.length > 0 ? due : seats).toReversed();
    const attempts = movers.flatMap((seat) =>
      starts.map((start) => {
        const key = `${seat.id} ${start.label}`;
        const uses = this.#uses.get(key) ?? 0;
        const done = (moved: boolean): void => void this.#uses.set(key, uses + Number(moved));
        return { seat, start, done, uses };
      }),
    );
    return attempts.sort((a, b) => a.uses - b.uses);
  }

  /** Whether the game may begin: everyone is in it, and nobody else has a question open. */
  isReady(board: Message, seat: Person): boolean {
    return !this.#filling && awaitedIn(board).every((id) => id === seat.id);
  }

  #joining(board: Message, seat: Person): Attempt[] {
    const start = this.#joinButton(board, seat);
    if (!start) return [];
    const done = (moved: boolean): void => {
      this.#triedToJoin.add(seat.id);
      if (!moved) this.#turnedAway.add(seat.id);
    };
    return [{ seat, start, done }];
  }

  /** A try is not enough, for anyone's move can cut it short. Nor is a name: the host has one. */
  #joinButton(board: Message, seat: Person): Button | undefined {
    const isNamed = this.#named.has(seat.id);
    if (this.#turnedAway.has(seat.id) || (isNamed && this.#triedToJoin.has(seat.id)))
      return undefined;
    return greens(board).find(isJoin) ?? (isNamed ? undefined : waysOn(board)[0]);
  }

  #isFull(board: Message, people: readonly Person[]): boolean {
    const visitors = people.length > 0 ? people : [this.#guild.seats[0]];
    return (
      visitors.every(({ id }) => this.#named.has(id)) &&
      !this.#guild.autoplaySeats().some((seat) => this.#joinButton(board, seat))
    );
  }
}
