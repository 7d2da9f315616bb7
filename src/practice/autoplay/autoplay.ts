import {
  type Button,
  type Channel,
  type Message,
  NotPossible,
  type Person,
} from "../loopback/index.ts";
import type { Club } from "../server/club.ts";
import type { Tab } from "../server/tab.ts";
import { type Random, shuffled } from "./answers.ts";
import { makeMove } from "./move.ts";
import { awaitedIn, blues, greens, isBegin, liveMessage, textOf } from "./reading.ts";

/** How many paces of silence pass before a seat that nobody waits for does something. */
const IDLE_PACES = 8;
/** How often such a seat likes a blue button as well as a green one. */
const WHIM = 0.4;

export interface AutoplayParts {
  readonly club: Club;
  readonly tabs: ReadonlySet<Pick<Tab, "seat" | "channel" | "form" | "activeAt">>;
  readonly paceMs: number;
  readonly random: Random;
  report(error: unknown): void;
}

/** Plays the seats that are on autoplay, one move at a time, in the channels that are in view. */
export class Autoplay {
  readonly #parts: AutoplayParts;
  /** For each state of a live message, the presses that came to nothing. */
  readonly #fruitless = new WeakMap<Message, Set<string>>();
  #timer?: NodeJS.Timeout;

  constructor(parts: AutoplayParts) {
    this.#parts = parts;
    this.#schedule();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #schedule(): void {
    this.#timer = setTimeout(async () => {
      const inView = new Set([...this.#parts.tabs].flatMap(({ channel }) => channel ?? []));
      for (const channel of inView) {
        await this.#play(channel).catch((error: unknown) => {
          if (!(error instanceof NotPossible)) this.#parts.report(error);
        });
      }
      if (this.#timer) this.#schedule();
    }, this.#parts.paceMs);
  }

  async #play(channel: Channel): Promise<void> {
    const { club, random } = this.#parts;
    const { discord } = club;
    const live = liveMessage(discord.messages(channel));
    if (!live || channel.kind === "dm" || !discord.gateway.connected) return;
    const fruitless = this.#fruitless.get(live) ?? new Set();
    this.#fruitless.set(live, fruitless);
    for (const { seat, buttons } of this.#candidates(channel, live)) {
      const may = (button?: Button): boolean =>
        this.#timer !== undefined &&
        club.autoplay.has(seat.id) &&
        !(button && isBegin(button) && !this.#allHaveJoined(channel, live, seat));
      const button = buttons.find((it) => may(it) && !fruitless.has(seat.id + it.custom_id));
      if (!button) continue;
      if (await makeMove({ discord, seat, live, button, random, may })) return;
      fruitless.add(seat.id + button.custom_id);
    }
  }

  /** Who may act now, each with the buttons to try, best first. */
  #candidates(channel: Channel, live: Message): { seat: Person; buttons: Button[] }[] {
    const { club, random } = this.#parts;
    const seats = club.seats.filter(({ id }) => club.autoplay.has(id));
    const buttons = [...shuffled(greens(live), random), ...shuffled(blues(live), random)];
    const begin = buttons.filter(isBegin);
    if (begin.length > 0) {
      const late = seats.filter(({ name }) => !textOf(live).includes(name));
      return [
        ...late.map((seat) => ({ seat, buttons: buttons.filter((it) => !isBegin(it)) })),
        ...seats.map((seat) => ({ seat, buttons: begin })),
      ];
    }
    const awaited = awaitedIn(live);
    if (awaited.length > 0) {
      return seats.filter(({ id }) => awaited.includes(id)).map((seat) => ({ seat, buttons }));
    }
    if (!this.#isIdle(channel, live)) return [];
    const liked = random() < WHIM ? shuffled(buttons, random) : buttons;
    return shuffled(seats, random).map((seat) => ({ seat, buttons: liked }));
  }

  #people(channel: Channel): Pick<Tab, "seat" | "form" | "activeAt">[] {
    const { tabs, club } = this.#parts;
    return [...tabs].filter((it) => it.channel === channel && !club.autoplay.has(it.seat.id));
  }

  /** A lobby names those who have joined. */
  #allHaveJoined(channel: Channel, lobby: Message, host: Person): boolean {
    const { club } = this.#parts;
    const watching = this.#people(channel).map(({ seat }) => seat);
    const visitors = watching.length > 0 ? watching : [club.seats[0]];
    return [...visitors, ...club.seats.filter(({ id }) => club.autoplay.has(id))].every(
      ({ id, name }) => id === host.id || textOf(lobby).includes(name),
    );
  }

  #isIdle(channel: Channel, { createdAt, editedAt = createdAt }: Message): boolean {
    const people = this.#people(channel);
    if (people.some(({ form }) => form)) return false;
    const since = Math.max(editedAt, ...people.map(({ activeAt }) => activeAt));
    return Date.now() - since >= IDLE_PACES * this.#parts.paceMs;
  }
}
