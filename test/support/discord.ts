import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type Bot, type BotOptions, startBot } from "../../src/bot.ts";
import { seedHash } from "../../src/engine/chance.ts";
import { createLog } from "../../src/log.ts";
import {
  type Answers,
  buttonsOf,
  type Channel,
  type Guild,
  type Loopback,
  type LoopbackOptions,
  type Message,
  menusOf,
  type Options,
  type Outcome,
  type Person,
  startLoopback,
} from "../../src/practice/loopback/index.ts";
import { wholeState } from "../../src/table/core/storage/state.ts";
import { checkBody } from "../practice/openapi.ts";
import { CATALOG, EVERY_GAME } from "./games.ts";
import { awaits, labelsOf, wordsOf } from "./messages.ts";

export { awaits, labelsOf, wordsOf };

const NAMES = [
  "Tabby",
  "Calico",
  "Manx",
  "Siamese",
  "Bengal",
  "Persian",
  "Sphynx",
  "Korat",
  "Ragdoll",
];

/** What is left of a finished panel: a line of small print. */
const RESTING = /^-# [^\n]*$/;
const MENUS = /:t\.(recap|seat|manage)$/;

const fits = (label: string, which: string | RegExp) =>
  which instanceof RegExp ? which.test(label) : label === which;

const enabled = (message: Message, which: string | RegExp) =>
  buttonsOf(message).find(({ label, disabled }) => !disabled && fits(label, which)) ?? which;

const isBoard = (message: Message) => buttonsOf(message)[0]?.custom_id.endsWith(":t.next");

/** A person at the table. Each interaction resolves once the bot has finished all that it caused. */
export class Player {
  readonly person: Person;
  readonly id: string;
  readonly name: string;
  /** Their latest interaction. */
  last: Outcome;
  readonly #server: TestServer;

  constructor(server: TestServer, person: Person) {
    this.#server = server;
    this.person = person;
    this.id = person.id;
    this.name = person.name;
  }

  /** The private message that their latest interaction made or changed, or the panel that has taken its place. */
  get screen(): Message | undefined {
    if (!this.last) return undefined;
    const { discord } = this.#server;
    const own = this.last.messages().filter((each) => each.onlyFor && discord.current(each));
    const isLeft = (each) => each.components.length === 0 && RESTING.test(each.content);
    return own.find((each) => !isLeft(each)) ?? this.panel;
  }

  /** The words of that private message. */
  get reads() {
    return wordsOf(this.screen);
  }

  get dms() {
    return this.person.sees(this.person.dm).filter(({ onlyFor }) => !onlyFor);
  }

  async does(interaction: Promise<Outcome>) {
    this.last = await interaction;
    await this.#server.bot.idle();
    return this;
  }

  command(name: string, options: Options = {}, channel = this.#server.channel) {
    return this.does(this.person.command(channel, name, options));
  }

  async suggestions(name: string, option: string, typed = "") {
    const { choices } = await this.person.autocomplete(this.#server.channel, name, option, {
      [option]: typed,
    });
    return choices;
  }

  /** Their one private message with controls in the channel, whichever interaction brought it. */
  get panel(): Message | undefined {
    return this.person
      .sees(this.#server.channel)
      .findLast((each) => each.onlyFor && each.components.length > 0);
  }

  /** Presses a button on their private screen or the board, or else finds it under the board's buttons. */
  async press(which: string | RegExp, message?: Message) {
    const has = (each) =>
      each && buttonsOf(each).some(({ label, disabled }) => !disabled && fits(label, which));
    const press = (on, button) => this.does(this.person.press(on, button));
    if (!message && has(this.screen)) return press(this.screen, enabled(this.screen, which));
    const on = message ?? this.#server.board;
    if (on.onlyFor || !buttonsOf(on).at(-1)?.custom_id.endsWith(":t.more"))
      return press(on, enabled(on, which));
    const buttons = buttonsOf(on);
    if (has(on)) return press(on, enabled(on, which));
    for (const button of isBoard(on) ? [buttons[0], buttons.at(-1)] : [buttons.at(-1)]) {
      await press(on, button);
      if (has(this.screen)) return press(this.screen, enabled(this.screen, which));
    }
    const menus = (this.screen ? buttonsOf(this.screen) : []).filter(({ custom_id }) =>
      MENUS.test(custom_id),
    );
    for (const { label } of menus) {
      await (await press(on, buttons.at(-1))).press(label, this.screen);
      if (has(this.screen)) break;
    }
    return press(this.screen ?? on, which);
  }

  /** Picks options by label or value, from whichever menu on their screen has the first. */
  choose(...picks: (string | RegExp)[]) {
    const valueIn = (menu, pick) =>
      menu.options.find(({ label, value }) => fits(label, pick) || value === pick)?.value;
    const menu = this.screen && menusOf(this.screen).find((each) => valueIn(each, picks[0]));
    if (!menu) throw new Error(`No menu offers ${picks[0]}: ${this.reads}`);
    return this.does(
      this.person.choose(
        this.screen,
        picks.map((pick) => valueIn(menu, pick)),
        menu,
      ),
    );
  }

  async erasesData() {
    return (await (await this.command("preferences")).press("Erase my data")).press("Erase it all");
  }

  /** Uploads a pack, and loads it if that is offered. */
  async loadsPack(yaml: string, channel?: Channel) {
    const file = this.#server.discord.upload("pack.yaml", Buffer.from(yaml));
    await this.command("pack load", { file }, channel);
    return this.press("Load it", this.screen);
  }

  /** Hands in the form that has just opened. */
  fill(answers: Answers) {
    if (!this.last.form) throw new Error(`No form opened: ${this.reads}`);
    return this.does(this.person.submit(this.last.form, answers));
  }
}

export interface TestServerOptions {
  people?: number;
  dmsClosed?: boolean;
  /** Everyone's Discord locale, and so also the language of a table that one of them opens. */
  locale?: string;
  discord?: LoopbackOptions;
  bot?: Partial<BotOptions>;
  /** Runs before the bot first starts. */
  prepare?(server: TestServer): void;
  /** Takes the work of closing it, where no test is running. */
  onFinished?(close: () => Promise<void>): void;
}

/** The real bot and client on a loopback Discord, with one channel and some people. */
export class TestServer {
  discord: Loopback;
  bot: Bot;
  guild: Guild;
  channel: Channel;
  players: Player[];
  readonly directory = mkdtempSync(join(tmpdir(), "clowder-"));
  readonly databasePath = join(this.directory, "clowder.db");
  readonly logged: Record<string, unknown>[] = [];
  /** The bot's clock, which a test moves by hand. */
  now = Date.UTC(2030, 0, 1);
  /** Set by a test that provokes a defect on purpose. */
  expectsErrors = false;
  /** Set by a test in which the bot may not post, and so has to reply where Discord draws it badly. */
  expectsHazards = false;
  options: TestServerOptions;
  #games = 0;

  /** The newest public message with controls. */
  get board(): Message {
    return this.boardIn(this.channel);
  }

  boardIn(channel: Channel): Message {
    return this.discord
      .messages(channel)
      .findLast((each) => !each.onlyFor && each.components.length > 0);
  }

  get posts(): Message[] {
    return this.discord.messages(this.channel).filter(({ onlyFor }) => !onlyFor);
  }

  /** Every public word in the channel. */
  get said() {
    return this.posts.map(wordsOf).join("\n");
  }

  get waitingFor(): Player[] {
    return this.players.filter((player) => awaits(this.board, player));
  }

  /** The stored state of the channel's game, secrets and all. */
  get state() {
    const { key, state } = this.bot.store.tables.latestIn(this.channel.id);
    return JSON.parse(wholeState(this.bot.store, key, state));
  }

  /** The position of the game's latest log entry. */
  get position() {
    return this.bot.store.tables.latestIn(this.channel.id).position;
  }

  /** Moves the bot's clock on, and lets it do what has fallen due. */
  async wait(hours: number) {
    this.now += hours * 60 * 60 * 1000;
    this.bot.runDueTasks();
    await this.bot.idle();
  }

  /** Lets ten minutes pass, after which nobody counts as at the table. */
  lookAway() {
    return this.wait(1 / 6);
  }

  /** The names of those pinged by each message that `work` causes. */
  async pingsDuring(work: () => Promise<unknown>) {
    const known = this.discord.log.pings.length;
    await work();
    const named = ({ pinged }) =>
      this.players.filter(({ id }) => pinged.includes(id)).map(({ name }) => name);
    return this.discord.log.pings.slice(known).map(named);
  }

  addPlayer(name: string, traits = {}) {
    const player = new Player(this, this.discord.addUser(name, traits));
    this.players.push(player);
    return player;
  }

  /** Someone new, whom the host has invited. */
  async addGuest(name: string) {
    const player = this.addPlayer(name);
    await this.players[0].command("game invite", { player });
    return player;
  }

  async start() {
    this.bot = await startBot({
      token: this.discord.token,
      apiUrl: this.discord.apiUrl,
      databasePath: this.databasePath,
      actionsPerSecond: 10_000,
      doubleTapMs: 0,
      log: createLog("debug", { write: (line) => this.logged.push(JSON.parse(line)) }),
      now: () => this.now,
      newSeed: () => seedHash(`game ${++this.#games}`),
      firstRetryMs: 10,
      catalog: CATALOG,
      ...this.options.bot,
    });
    await this.bot.idle();
  }

  async restart() {
    await this.bot.stop();
    await this.start();
  }

  /** The channel as one person sees it, for reading a game through. */
  transcript(player = this.players[0]) {
    const show = (message: Message) => {
      const controls = labelsOf(message)
        .map((label) => `[${label}]`)
        .join(" ");
      const files = message.attachments.map(({ filename }) => `<${filename}>`).join(" ");
      return [message.onlyFor && "(private)", wordsOf(message), files, controls]
        .filter(Boolean)
        .join("\n");
    };
    return player.person.sees(this.channel).map(show).join("\n────\n");
  }
}

/** The test fails if the bot logs an error, or sends what Discord would refuse or draw badly. */
export async function startTestServer(options: TestServerOptions = {}) {
  const server = new TestServer();
  const discord = await startLoopback({
    checkBody,
    acknowledgeWithinMs: 30_000,
    ...options.discord,
  });
  const guild = discord.addGuild();
  Object.assign(server, {
    options,
    discord,
    guild,
    channel: discord.addChannel(guild),
    players: [],
  });
  for (const name of NAMES.slice(0, options.people ?? 3))
    server.addPlayer(name, { dmsClosed: options.dmsClosed, locale: options.locale });
  const { onFinished = onTestFinished } = options;
  onFinished(async () => {
    await server.bot?.stop();
    await discord.close();
    rmSync(server.directory, { recursive: true });
    expect(discord.log.refusals.filter(({ code }) => code === 50035 || code === 50006)).toEqual([]);
    if (!server.expectsHazards) expect(discord.log.hazards).toEqual([]);
    if (!server.expectsErrors)
      expect(server.logged.filter(({ level }) => level === "error")).toEqual([]);
  });
  options.prepare?.(server);
  await server.start();
  return server;
}

/** Opens a table, seats everyone who plays with a random character, and begins. */
export async function openGame(game: string, options: TestServerOptions = {}) {
  const server = await startTestServer(options);
  const [host, ...guests] = server.players;
  await host.command("game start", { game });
  for (const player of EVERY_GAME.find(({ id }) => id === game).seats.hostPlays
    ? server.players
    : guests) {
    await player.command("join", { character: "random" });
  }
  await host.command("game begin");
  return server;
}
