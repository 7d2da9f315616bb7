import {
  type Channel,
  type Choice,
  type Guild,
  type Loopback,
  NotPossible,
  type Person,
} from "../loopback/index.ts";

/** The first is the visitor's. The last stays out of new games, to watch or join late. */
const SEATS = ["Tabby", "Calico", "Tortie", "Tuxedo", "Siamese"];
const AUTOPLAY_SEATS = 3;
const MOST_CHANNELS = 50;

/** The practice table's one server: its seats, which of them play by themselves, its channels. */
export class PracticeGuild {
  readonly discord: Loopback;
  readonly seats: readonly [Person, ...Person[]];
  readonly autoplay: Set<string>;
  readonly #guild: Guild;
  readonly #general: Channel;

  constructor(discord: Loopback, autoplay: readonly string[] = []) {
    this.discord = discord;
    this.autoplay = new Set(autoplay);
    this.#guild = discord.guilds()[0] ?? discord.addGuild("Practice");
    this.#general = this.channels()[0] ?? discord.addChannel(this.#guild, "general");
    const known = discord.people();
    const seat = (name: string): Person =>
      known.find((it) => it.name === name) ?? discord.addUser(name);
    const [first = "", ...others] = SEATS;
    this.seats = [seat(first), ...others.map(seat)];
  }

  channels(): Channel[] {
    return this.discord.channels().filter(({ kind }) => kind === "text");
  }

  /** The choices of the bot's `/game start game`. */
  games(): Choice[] {
    const start = this.seats[0].commands(this.#general).find(({ name }) => name === "game start");
    return start?.options.find(({ name }) => name === "game")?.choices ?? [];
  }

  setAutoplay(seatId: string, on: boolean): void {
    if (on && this.seats.some(({ id }) => id === seatId)) this.autoplay.add(seatId);
    else this.autoplay.delete(seatId);
  }

  /** Opens a game in a channel of its own, with three seats on autoplay beside the visitor. */
  async start(visitor: Person, game: string, asHost: boolean): Promise<Channel> {
    if (!this.games().some(({ value }) => value === game)) {
      throw new NotPossible("There is no such game.");
    }
    const taken = this.channels().map(({ name }) => name);
    if (taken.length >= MOST_CHANNELS) {
      throw new NotPossible(`There is room for ${MOST_CHANNELS} channels. Clear the games first.`);
    }
    const others = this.seats.filter(({ id }) => id !== visitor.id).slice(0, AUTOPLAY_SEATS);
    this.autoplay.clear();
    for (const { id } of others) this.autoplay.add(id);
    const earlier = taken.filter((name) => name.startsWith(game)).length;
    const channel = this.discord.addChannel(this.#guild, earlier ? `${game}-${earlier + 1}` : game);
    const host = asHost ? visitor : (others[0] ?? visitor);
    const { kind } = await host.command(channel, "game start", { game });
    if (kind !== "expired") return channel;
    this.discord.deleteChannel(channel);
    throw new NotPossible("The bot did not answer. Try again in a moment.");
  }

  /** Leaves the seats and an empty #general. */
  clear(): void {
    const { discord } = this;
    this.autoplay.clear();
    for (const channel of discord.channels()) {
      if (channel.kind === "text" && channel !== this.#general) discord.deleteChannel(channel);
      else for (const message of discord.messages(channel)) discord.deleteMessage(message);
    }
  }
}
