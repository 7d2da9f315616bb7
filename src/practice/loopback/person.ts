import { ComponentType, InteractionType } from "discord-api-types/v10";
import type { Backend } from "./backend.ts";
import { buttonsOf, menusOf } from "./controls.ts";
import { DiscordError, NotPossible } from "./errors.ts";
import { formData, validatePicks } from "./form-input.ts";
import type { InteractionInput } from "./interactions.ts";
import { isTimedOut, memberMay, permissionToPost } from "./permissions.ts";
import {
  availableCommands,
  availableMessageCommands,
  commandData,
  localizedSlash,
  messageCommandData,
  resolveUsers,
} from "./slash.ts";
import type {
  Answers,
  Attachment,
  Button,
  Channel,
  Control,
  Form,
  Menu,
  Message,
  OptionValue,
  OptionValues,
  Outcome,
  Permission,
  Picks,
  Slash,
  User,
} from "./types.ts";

/** A control itself, or its custom id, or its label or placeholder in whole or by pattern. */
export type Which<T extends Control> = T | string | RegExp;

/** A command's options. A person or an upload stands for its id; `undefined` leaves one out. */
export type Options = Readonly<Record<string, OptionValue | { readonly id: string } | undefined>>;

/**
 * Someone at Discord's client, and a member of every guild. Each interaction resolves once the bot
 * acknowledges it or it expires, and rejects with `NotPossible` if the client would not send it.
 */
export class Person {
  readonly id: string;
  readonly name: string;
  /**
   * Their account. `moderator`, `dmsClosed`, `locale` and `timedOutUntil` can be changed here at
   * any time.
   */
  readonly user: User;
  readonly #backend: Backend;

  constructor(backend: Backend, user: User) {
    this.#backend = backend;
    this.user = user;
    this.id = user.id;
    this.name = user.name;
  }

  /** Their channel with the bot. */
  get dm(): Channel {
    return this.#backend.state.dmWith(this.user);
  }

  /** The messages that they see, oldest first. Of the ephemeral ones, that is only their own. */
  sees(channel: Channel): Message[] {
    return this.#backend.state.history.list(channel.id).filter((it) => this.canSee(it));
  }

  canSee({ channelId, onlyFor }: Message): boolean {
    const recipientId = this.#backend.state.channels.get(channelId)?.recipientId;
    return (onlyFor ?? this.id) === this.id && (recipientId ?? this.id) === this.id;
  }

  commands(channel: Channel): Slash[] {
    const all = availableCommands(this.#backend.state, this.user, channel);
    return all.map((leaf) => localizedSlash(leaf, this.user.locale));
  }

  /** Runs a slash command, such as `command(channel, "game start", { game: "chess" })`. */
  async command(where: Channel, name: string, options: Options = {}): Promise<Outcome> {
    const channel = this.#commandChannel(where.id);
    const [command, values] = [name.replace(/^\//, ""), plain(options)];
    const data = commandData(this.#backend.state, this.user, channel, { name: command, values });
    const { optionFiles } = this.#backend.state;
    const named = Object.entries(values).map(([key, it]) => [
      key,
      optionFiles.get(String(it))?.filename ?? it,
    ]);
    const shown = { command, options: Object.fromEntries(named) };
    return this.#interact({ type: InteractionType.ApplicationCommand, channel, data, shown });
  }

  /** The names under Apps in a message's menu. */
  messageCommands(channel: Channel): string[] {
    return availableMessageCommands(this.#backend.state, this.user, channel).map(
      ({ name }) => name,
    );
  }

  /** Uses a message command, such as `messageCommand(message, "Add to journal")`. */
  async messageCommand({ channelId, id }: Message, name: string): Promise<Outcome> {
    const { state } = this.#backend;
    const channel = this.#commandChannel(channelId);
    const target = state.history.get(channelId, id);
    if (!target) throw new NotPossible("That message is gone.");
    if (target.onlyFor) throw new NotPossible("Apps can't be used on a private message.");
    const command = availableMessageCommands(state, this.user, channel).find(
      (it) => it.name === name,
    );
    if (!command) throw new NotPossible(`There is no "${name}" here.`);
    const data = messageCommandData(state, command, target);
    const shown = { command: name, targetId: id };
    return this.#interact({ type: InteractionType.ApplicationCommand, channel, data, shown });
  }

  /** Asks for suggestions for the `focused` option; `options` holds what is typed so far. */
  async autocomplete(
    where: Channel,
    name: string,
    focused: string,
    options: Options = {},
  ): Promise<Outcome> {
    const channel = this.#writableChannel(where.id);
    const values = { ...plain(options), [focused]: String(options[focused] ?? "") };
    const typed = { name: name.replace(/^\//, ""), values, focused };
    const data = commandData(this.#backend.state, this.user, channel, typed);
    return this.#interact({ type: InteractionType.ApplicationCommandAutocomplete, channel, data });
  }

  /** Presses a button on this copy of a message, which may be outdated. */
  async press(message: Message, which: Which<Button>): Promise<Outcome> {
    const { type, custom_id } = find(buttonsOf(message), which);
    if (!custom_id) throw new NotPossible("A link button tells the bot nothing.");
    return this.#useControl(message, { component_type: type, custom_id });
  }

  /** Picks options, by value or label, from the message's first menu unless another is named. */
  async choose(
    message: Message,
    picks: string | readonly string[],
    which: Which<Menu> = /(?:)/,
  ): Promise<Outcome> {
    const { state, clientCache } = this.#backend;
    const menu = find(menusOf(message), which);
    const values = validatePicks(state, menu, [picks].flat(), "The menu");
    const users = menu.type === ComponentType.UserSelect ? values : [];
    const resolved = resolveUsers(state, this.#writableChannel(message.channelId), users);
    const { type, custom_id } = menu;
    const current = this.#current(message);
    const before = this.picks(current);
    if (before[custom_id]?.toSorted().join("\n") === values.toSorted().join("\n")) {
      throw new NotPossible(
        `${this.name} has already picked ${values.join(", ")} there. The same pick sends nothing until the bot edits the message.`,
        "That is already picked, so Discord sends nothing. Pick another, or open the menu's message afresh.",
      );
    }
    const pending = this.#useControl(message, {
      component_type: type,
      custom_id,
      values,
      resolved,
    });
    clientCache.setPicks(this.id, current, { ...before, [custom_id]: values });
    const outcome = await pending;
    if (outcome.kind === "expired") clientCache.setPicks(this.id, current, before);
    return outcome;
  }

  /** With `strictClient`: what their client still shows as picked in this message's menus. */
  picks(message: Message): Picks {
    return this.#backend.clientCache.picks(this.id, this.#current(message));
  }

  async submit(form: Form | undefined, answers: Answers = {}): Promise<Outcome> {
    if (form?.userId !== this.id)
      throw new NotPossible(
        `${this.name} has no such form open.`,
        "That form has closed. Open it again.",
      );
    const channel = this.#writableChannel(form.channelId);
    const data = formData(this.#backend.state, channel, form, answers);
    const message = form.message && this.#current(form.message);
    return this.#interact({ type: InteractionType.ModalSubmit, channel, data, message });
  }

  /** Writes plain chat, which a bot with only the Guilds intent never hears. */
  say(
    where: Channel,
    text: string,
    { file, ...extras }: { file?: Attachment } & Pick<Message, "sticker" | "forwarded"> = {},
  ): Message {
    const channel = this.#writableChannel(where.id);
    this.#require(channel, permissionToPost(channel), "write");
    const body = { content: text.trim() };
    const fields = { authorId: this.id, ...extras, ...(file && { attachments: [file] }) };
    if (!body.content && Object.keys(fields).length === 1)
      throw new NotPossible("Type something first.");
    if ([...body.content].length > 2000)
      throw new NotPossible("That is too long: a message holds 2000 characters.");
    try {
      const { writer } = this.#backend;
      return writer.post(channel, { body, uploads: [], via: "channel" }, fields);
    } catch (error) {
      throw error instanceof DiscordError ? new NotPossible(error.message) : error;
    }
  }

  /** Removes one of their ephemeral messages. */
  dismiss(message: Message): void {
    if (message.onlyFor !== this.id) throw new NotPossible("That message cannot be dismissed.");
    this.#backend.state.history.remove(message);
  }

  #writableChannel(channelId: string): Channel {
    const channel = this.#backend.state.channels.get(channelId);
    if (!channel || channel.kind === "forum" || (channel.recipientId ?? this.id) !== this.id) {
      throw new NotPossible(`${this.name} cannot write in that channel.`);
    }
    return channel;
  }

  #commandChannel(channelId: string): Channel {
    const channel = this.#writableChannel(channelId);
    if (channel.archived) throw new NotPossible("Commands do not work in an archived thread.");
    this.#require(channel, "UseApplicationCommands", "use commands");
    return channel;
  }

  #require(channel: Channel, permission: Permission, what: string): void {
    const { state } = this.#backend;
    if (memberMay(state, this.user, channel, permission)) return;
    const why = isTimedOut(state, this.user) ? "during a timeout" : "in this channel";
    throw new NotPossible(`${this.name} may not ${what} ${why}.`);
  }

  /** The message as it is now, which Discord sends whichever copy was pressed. */
  #current(copy: Message): Message {
    return this.#backend.state.history.get(copy.channelId, copy.id) ?? copy;
  }

  #useControl(copy: Message, data: object): Promise<Outcome> {
    if (!this.canSee(copy)) throw new NotPossible(`${this.name} cannot see that message.`);
    const [channel, message] = [this.#writableChannel(copy.channelId), this.#current(copy)];
    return this.#interact({ type: InteractionType.MessageComponent, channel, data, message });
  }

  #interact(input: Omit<InteractionInput, "user">): Promise<Outcome> {
    const { state, interactions } = this.#backend;
    if ((state.guildOf(input.channel)?.bot ?? "present") !== "present") {
      throw new NotPossible("The bot is not in this server.");
    }
    return interactions.start({ ...input, user: this.user });
  }
}

function plain(options: Options): OptionValues {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, typeof value === "object" ? value.id : value]],
    ),
  );
}

function caption(control: Control): string {
  return (control.type === ComponentType.Button ? control.label : control.placeholder) ?? "";
}

function find<T extends Control>(controls: readonly T[], which: Which<T>): T {
  const wanted = typeof which === "string" || which instanceof RegExp ? which : which.custom_id;
  const control = controls.find((it) =>
    wanted instanceof RegExp
      ? wanted.test(caption(it))
      : it.custom_id === wanted || caption(it) === wanted,
  );
  if (!control) {
    const there = controls.map((it) => `"${caption(it)}"`).join(", ") || "none";
    throw new NotPossible(
      `The message has no such control as ${wanted}. It has: ${there}.`,
      "That message has just changed. Have another look.",
    );
  }
  if (control.disabled)
    throw new NotPossible(`"${caption(control)}" is disabled.`, "That can't be used just now.");
  return control;
}
