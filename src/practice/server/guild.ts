import {
  type Channel,
  type Choice,
  type Guild,
  type Loopback,
  NotPossible,
  type Person,
  type Slash,
} from "../loopback/index.ts";
import { DmInbox } from "./dm-inbox.ts";
import type { SeatSetting } from "./protocol.ts";
import { Scout } from "./scout.ts";
import type { Saved } from "./storage.ts";

/** The seats' names. The first is the visitor's, and the last is a moderator. */
const SEATS = ["Tabby", "Calico", "Tortie", "Tuxedo", "Siamese"];
const MOST_CHANNELS = 50;
const TIMEOUT_MS = 60 * 60_000;

/** The practice table's one server: its seats and its channels. */
export class PracticeGuild {
  readonly discord: Loopback;
  readonly seats: readonly [Person, ...Person[]];
  readonly inbox: DmInbox;
  #clockAheadMs = 0;
  readonly #guild: Guild;
  readonly #general: Channel;
  readonly #scout: Scout;

  constructor(discord: Loopback, saved?: Saved) {
    this.discord = discord;
    this.#scout = new Scout(discord);
    this.inbox = new DmInbox(saved?.readDms);
    this.advanceClock(saved?.clockAheadMs ?? 0);
    this.#guild = discord.guilds()[0] ?? discord.addGuild("Practice");
    this.#general = this.channels()[0] ?? discord.addChannel(this.#guild, "general");
    const known = discord.people();
    const seat = (name: string): Person =>
      known.find((it) => it.name === name) ??
      discord.addUser(name, { moderator: name === SEATS.at(-1) });
    const [first = "", ...others] = SEATS;
    this.seats = [seat(first), ...others.map(seat)];
  }

  channels(): Channel[] {
    return this.discord.channels().filter(({ kind }) => kind === "text");
  }

  channelsOf(seat: Person): Channel[] {
    return [...this.channels(), seat.dm];
  }

  games(): Choice[] {
    return this.#startOption("game")?.choices ?? [];
  }

  /** The languages that the bot speaks, each by its Discord locale. */
  languages(): Choice[] {
    return this.#startOption("language")?.choices ?? [];
  }

  /** One option of the bot's `/game start`. */
  #startOption(option: string): Slash["options"][number] | undefined {
    const start = this.seats[0].commands(this.#general).find(({ name }) => name === "game start");
    return start?.options.find(({ name }) => name === option);
  }

  /** What the bot suggests for `/game start pack`. */
  async packs(seat: Person, game: string): Promise<readonly Choice[]> {
    const { choices = [] } = await seat.autocomplete(this.#general, "game start", "pack", { game });
    return choices;
  }

  async canGuide(game: string): Promise<boolean> {
    if (!this.games().some(({ value }) => value === game)) {
      throw new NotPossible("There is no such game.");
    }
    return this.#startOption("guided") !== undefined && this.#scout.canGuide(game);
  }

  set(seatId: string, setting: SeatSetting, on: boolean): void {
    const seat = this.seats.find(({ id }) => id === seatId);
    if (!seat) throw new NotPossible("There is no such seat.");
    if (setting === "timedOut")
      seat.user.timedOutUntil = on ? this.discord.now() + TIMEOUT_MS : undefined;
    else seat.user[setting] = on;
  }

  /**
   * Sets every seat's locale, since the visitor may take any, and a table has the language of its
   * host.
   */
  setLocale(locale: string): void {
    for (const { user } of this.seats) user.locale = locale;
  }

  get clockAheadMs(): number {
    return this.#clockAheadMs;
  }

  advanceClock(ms: number): void {
    this.#clockAheadMs += ms;
    this.discord.advance(ms);
  }

  toSaved(): Saved {
    const { discord, inbox, clockAheadMs } = this;
    return {
      discord: discord.snapshot(),
      readDms: inbox.toJSON(),
      clockAheadMs,
    };
  }

  /** Opens a game in a channel of its own. The bot guides it if it can, unless the visitor would. */
  async start(visitor: Person, game: string, asHost: boolean, pack?: string): Promise<Channel> {
    const guided = (await this.canGuide(game)) && !asHost;
    const taken = this.channels().map(({ name }) => name);
    if (taken.length >= MOST_CHANNELS) {
      throw new NotPossible(`There is room for ${MOST_CHANNELS} channels. Clear the games first.`);
    }
    const earlier = taken.filter((name) => name.startsWith(game)).length;
    const channel = this.discord.addChannel(this.#guild, earlier ? `${game}-${earlier + 1}` : game);
    const options = { game, pack, ...(guided && { guided }) };
    const { kind } = await visitor.command(channel, "game start", options);
    if (kind !== "expired") return channel;
    this.discord.deleteChannel(channel);
    throw new NotPossible("The bot did not answer. Try again in a moment.");
  }

  /** Clears all games, which leaves the seats, an empty #general and the real time. */
  clear(): void {
    const { discord } = this;
    this.advanceClock(-this.#clockAheadMs);
    for (const { user } of this.seats) user.timedOutUntil = undefined;
    for (const channel of discord.channels()) {
      if (channel.kind === "text" && channel !== this.#general) discord.deleteChannel(channel);
      else for (const message of discord.messages(channel)) discord.deleteMessage(message);
    }
  }
}
