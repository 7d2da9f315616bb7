import type { WebSocket } from "ws";
import * as z from "zod";
import {
  type Channel,
  type Form,
  type Message,
  NotPossible,
  type Outcome,
  type Person,
} from "../loopback/index.ts";
import type { PracticeGuild } from "./guild.ts";
import { type Request, type Result, request, type ServerMessage } from "./protocol.ts";
import { viewOf } from "./view.ts";

const envelope = z.object({ serial: z.int(), request: z.unknown() });

export interface Hooks {
  /** Called when something that the tabs show, or that is saved, may have changed. */
  changed(): void;
  clear(): Promise<void>;
  advance(ms: number): Promise<void>;
  report(error: unknown): void;
}

/** One open page. It sits in one seat, and is sent only what that person would see. */
export class Tab {
  seat: Person;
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
    return this.#guild.channelsOf(this.seat).find(({ id }) => id === this.#channelId);
  }

  refresh(): void {
    const { seat, channel } = this;
    if (channel?.kind === "dm") this.#guild.inbox.markRead(seat);
    const text = JSON.stringify({
      view: viewOf(this.#guild, seat, channel),
    } satisfies ServerMessage);
    if (text !== this.#shown) this.#socket.send(text);
    this.#shown = text;
  }

  async #receive(text: string): Promise<void> {
    const { serial, request: unchecked } = envelope.parse(JSON.parse(text));
    const result = await this.#perform(unchecked).catch((error: unknown): Result => {
      if (error instanceof NotPossible) return { problem: error.forPlayer };
      this.#hooks.report(error);
      return {
        problem:
          "That did not work. Try again; if it keeps failing, the window that started Clowder says why.",
      };
    });
    this.refresh();
    this.#socket.send(JSON.stringify({ serial, result } satisfies ServerMessage));
    this.#hooks.changed();
  }

  async #perform(unchecked: unknown): Promise<Result> {
    const asked = request.safeParse(unchecked).data;
    if (!asked) throw new NotPossible("That could not be sent. Shorten it, or reload the page.");
    return (await this.#dispatch(asked)) ?? {};
  }

  async #dispatch(asked: Request): Promise<Result | undefined> {
    const { seat } = this;
    switch (asked.type) {
      case "look":
        return void this.#look(asked.seatId, asked.channelId);
      case "start":
        return {
          channelId: (await this.#guild.start(seat, asked.game, asked.asHost, asked.pack)).id,
        };
      case "adventures":
        return { choices: await this.#guild.packs(seat, asked.game) };
      case "canGuide":
        return { canGuide: await this.#guild.canGuide(asked.game) };
      case "set":
        return void this.#guild.set(asked.seatId, asked.setting, asked.on);
      case "advance":
        return void (await this.#hooks.advance(asked.minutes * 60_000));
      case "locale":
        return void this.#guild.setLocale(asked.locale);
      case "messageContent":
        this.#guild.discord.messageContent = asked.on;
        // The bot looks at the switch once a minute.
        return void (await this.#hooks.advance(60_000));
      case "messageCommand":
        return this.#toResult(seat.messageCommand(this.#message(asked.messageId), asked.name));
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
}
