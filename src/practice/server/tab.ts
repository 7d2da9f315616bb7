import type { WebSocket } from "ws";
import { z } from "zod";
import type { Viewer } from "../autoplay/channel-autoplay.ts";
import { awaitedIn, findBoard, hasNextStep, isLobby, isNamedIn } from "../autoplay/conventions.ts";
import {
  type Channel,
  type Form,
  type Message,
  NotPossible,
  type Outcome,
  type Person,
} from "../loopback/index.ts";
import type { PracticeGuild } from "./guild.ts";
import { type Request, type Result, request, type ServerMessage, type View } from "./protocol.ts";

const envelope = z.object({ serial: z.int(), request: z.unknown() });

export interface Hooks {
  /** Something that the tabs show, or that is saved, may have changed. */
  changed(): void;
  clear(): Promise<void>;
  report(error: unknown): void;
}

/** One open page. It sits in one seat, and is sent only what that person would see. */
export class Tab implements Viewer {
  seat: Person;
  activeAt = 0;
  #form?: Form;
  #channelId?: string;
  #shown = "";
  readonly #socket: WebSocket;
  readonly #guild: PracticeGuild;
  readonly #hooks: Hooks;

  constructor(socket: WebSocket, guild: PracticeGuild, hooks: Hooks) {
    this.#socket = socket;
    this.#guild = guild;
    this.#hooks = hooks;
    this.seat = guild.seats[0];
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      this.#receive(String(data)).catch(() => socket.close(1007, "Not a request"));
    });
  }

  get channel(): Channel | undefined {
    return this.#channels().find(({ id }) => id === this.#channelId);
  }

  get busy(): boolean {
    const last = this.channel && this.seat.sees(this.channel).at(-1);
    return Boolean(this.#form ?? (last?.onlyFor && hasNextStep(last)));
  }

  refresh(): void {
    const text = JSON.stringify({ view: this.#view() } satisfies ServerMessage);
    if (text !== this.#shown) this.#socket.send(text);
    this.#shown = text;
  }

  async #receive(text: string): Promise<void> {
    const { serial, request: unchecked } = envelope.parse(JSON.parse(text));
    const result = await this.#perform(unchecked).catch((error: unknown): Result => {
      if (error instanceof NotPossible) return { problem: error.message };
      this.#hooks.report(error);
      return { problem: "Something went wrong. The terminal has the details." };
    });
    this.refresh();
    this.#socket.send(JSON.stringify({ serial, result } satisfies ServerMessage));
    this.#hooks.changed();
  }

  async #perform(unchecked: unknown): Promise<Result> {
    const asked = request.safeParse(unchecked).data;
    if (!asked) throw new NotPossible("That is too long, or not something this table can do.");
    this.activeAt = Date.now();
    return (await this.#dispatch(asked)) ?? {};
  }

  async #dispatch(asked: Request): Promise<Result | undefined> {
    const { seat } = this;
    switch (asked.type) {
      case "look":
        return void this.#look(asked.seatId, asked.channelId);
      case "start":
        return { channelId: (await this.#guild.start(seat, asked.game, asked.asHost)).id };
      case "autoplay":
        return void this.#guild.setAutoplay(asked.seatId, asked.on);
      case "clear":
        return void (await this.#hooks.clear());
      case "say":
        return { messageId: seat.say(this.#requireChannel(), asked.text).id };
      case "command":
        return this.#toResult(seat.command(this.#requireChannel(), asked.name, asked.options));
      case "suggest": {
        const { name, focused, options } = asked;
        return {
          choices: (await seat.autocomplete(this.#requireChannel(), name, focused, options))
            .choices,
        };
      }
      case "press":
        return this.#toResult(seat.press(this.#message(asked.messageId), asked.customId));
      case "choose":
        return this.#toResult(
          seat.choose(this.#message(asked.messageId), asked.values, asked.customId),
        );
      case "submit":
        return this.#toResult(seat.submit(this.#form, asked.answers));
      case "cancel":
        this.#form = undefined;
        return undefined;
      case "dismiss":
        return void seat.dismiss(this.#message(asked.messageId));
    }
  }

  #look(seatId: string | undefined, channelId: string | undefined): void {
    const { seats } = this.#guild;
    const seat = seats.find(({ id }) => id === seatId) ?? seats[0];
    if (seat.id !== this.#form?.userId) this.#form = undefined;
    this.seat = seat;
    // Whoever changes seat while reading DMs goes on to the new seat's own.
    this.#channelId = seats.some(({ dm }) => dm.id === channelId) ? seat.dm.id : channelId;
  }

  async #toResult(pending: Promise<Outcome>): Promise<Result> {
    const { kind, form, message } = await pending;
    if (kind === "expired") return { problem: "The bot did not answer in time. Try again." };
    this.#form = form;
    return { form, messageId: message?.id };
  }

  #channels(): Channel[] {
    return [...this.#guild.channels(), this.seat.dm];
  }

  #requireChannel(): Channel {
    const { channel } = this;
    if (!channel) throw new NotPossible("That channel is gone.");
    return channel;
  }

  #message(id: string): Message {
    const message = this.#guild.discord.current({ channelId: this.#requireChannel().id, id });
    if (!message || !this.seat.canSee(message)) throw new NotPossible("That message is gone.");
    return message;
  }

  #view(): View {
    const { seat, channel } = this;
    const { discord, seats, autoplay } = this.#guild;
    const games = this.#guild.games();
    const messages = channel ? seat.sees(channel) : [];
    const board = channel?.kind === "text" ? findBoard(messages) : undefined;
    // The bot waits for the host to begin, but an autoplay host waits for this person to join.
    const awaited =
      board && isLobby(board) && !isNamedIn(board, seat) ? [seat.id] : awaitedIn(board);
    return {
      online: discord.gateway.connected && games.length > 0,
      bot: { id: discord.bot.id, name: discord.bot.name },
      games,
      seats: seats.map(({ id, name }) => ({
        id,
        name,
        autoplay: autoplay.has(id),
        awaited: awaited.includes(id),
      })),
      seatId: seat.id,
      channels: this.#channels().map(({ id, name, kind }) => ({ id, name, dm: kind === "dm" })),
      channelId: channel?.id,
      messages,
      commands: channel ? seat.commands(channel) : [],
    };
  }
}
