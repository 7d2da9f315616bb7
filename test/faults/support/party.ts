import type { Chance } from "../../../src/engine/chance.ts";
import type { Game } from "../../../src/engine/game.ts";
import {
  type Acknowledgement,
  buttonsOf,
  type Channel,
  type Guild,
  type Loopback,
  type Message,
  type Outcome,
  type Person,
} from "../../../src/practice/loopback/index.ts";
import { awaits } from "../../support/messages.ts";
import { answersFor, useControl } from "../../support/newcomer.ts";

/** Asking for the board is the one thing they do that changes the channel but not the game. */
export const STATUS = "status";

/** Sends one interaction. `control` is the custom id of what is used, or `STATUS`. */
export type Send = (
  interaction: () => Promise<Outcome>,
  control?: string,
) => Promise<Acknowledgement>;

/** Who sits down, where the bot is to fill the seats that are left. */
export interface Company {
  readonly guests: number;
  /** The adventure that the bot is to guide. */
  readonly adventure?: string;
}

/** Friends at one table, who know only what Discord shows them and try again when it fails. */
export class Party {
  /** Where they play. */
  channel: Channel;
  readonly people: Person[];
  readonly game: Game;
  readonly #discord: Loopback;
  readonly #chance: Chance;
  readonly #send: Send;
  readonly #signatureOf: ((person: Person) => string) | undefined;
  readonly #used = new WeakSet<Message>();
  /** The steps that open the game, each until it is answered. */
  readonly #opening: (() => Promise<Acknowledgement | undefined>)[];

  /** `signatureOf` gives a word for a person to add to what they write in forms. */
  constructor(
    discord: Loopback,
    guild: Guild,
    game: Game,
    chance: Chance,
    send: Send,
    signatureOf?: (person: Person) => string,
    company?: Company,
  ) {
    this.#signatureOf = signatureOf;
    const channel = discord.addChannel(guild, game.id);
    const people = ["Tabby", "Calico", "Manx", "Bengal"]
      .slice(0, 1 + (company?.guests ?? 3))
      .map((name) => discord.addUser(name));
    const [host, ...guests] = people;
    this.channel = channel;
    this.people = people;
    this.game = game;
    this.#discord = discord;
    this.#chance = chance;
    this.#send = send;
    const adventure = company?.adventure;
    const command =
      (person: Person, name: string, options = {}) =>
      () =>
        send(() => person.command(channel, name, options));
    this.#opening = [
      command(host, "game start", {
        game: game.id,
        ...(adventure && { guided: true, pack: adventure }),
      }),
      ...(game.seats.hostPlays || adventure ? people : guests).map((person) =>
        command(person, "join", { character: "random" }),
      ),
      ...(adventure ? [() => this.#load()] : []),
      command(host, "game begin", company && { "stand-ins": true }),
    ];
  }

  get board(): Message | undefined {
    return this.#discord
      .messages(this.channel)
      .findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
  }

  get hasBegun(): boolean {
    return this.#opening.length === 0;
  }

  get isOver(): boolean {
    const { board } = this;
    return (
      board !== undefined && buttonsOf(board).some(({ label }) => label === "Get the storybook")
    );
  }

  /** One press, with its form if one opens. */
  async move(): Promise<void> {
    if (!this.hasBegun) {
      if ((await this.#opening[0]())?.kind !== "expired") this.#opening.shift();
      return;
    }
    const chance = this.#chance;
    const { board, people, channel } = this;
    if (!board)
      return void (await this.#send(() => people[0].command(channel, "game status"), STATUS));
    const waitedFor = people.filter((each) => awaits(board, each));
    const busy = people.find((person) => this.#panelOf(person));
    const person =
      busy ?? chance.pick(waitedFor.length > 0 && chance.below(4) > 0 ? waitedFor : people);
    const dm = person.sees(person.dm).findLast(({ onlyFor }) => !onlyFor);
    const message =
      this.#panelOf(person) ?? (dm?.components.length && chance.below(2) ? dm : board);
    this.#used.add(message);

    const { form } =
      (await useControl(this.#hands(person), message, chance, waitedFor.includes(person))) ?? {};
    if (!form) return;
    const answers = answersFor(form, chance, this.#signatureOf?.(person));
    await this.#send(() => person.submit(form, answers), form.custom_id);
  }

  /** If the offer of the adventure never came, the host finds it later by the board's buttons. */
  async #load(): Promise<Acknowledgement | undefined> {
    const [host] = this.people;
    for (const message of host.sees(this.channel)) {
      const button = buttonsOf(message).find(({ label }) => label === "Load it");
      if (button) return this.#send(() => host.press(message, button), button.custom_id);
    }
    return undefined;
  }

  /** Their latest private message, unless they have used it as it now is. */
  #panelOf(person: Person): Message | undefined {
    const panel = person.sees(this.channel).findLast(({ onlyFor }) => onlyFor);
    return panel && !this.#used.has(panel) ? panel : undefined;
  }

  #hands(person: Person) {
    return {
      press: (message, button) => this.#send(() => person.press(message, button), button.custom_id),
      choose: (message, picks, menu) =>
        this.#send(() => person.choose(message, picks, menu), menu.custom_id),
    } as Person;
  }
}
