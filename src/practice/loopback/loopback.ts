import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server, STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationCommandType } from "discord-api-types/v10";
import { WebSocketServer } from "ws";
import { store } from "./attachments.ts";
import type { Backend } from "./backend.ts";
import { ClientCache } from "./client-cache.ts";
import { DiscordError } from "./errors.ts";
import { Faults } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import { GuildAdmin } from "./guild-admin.ts";
import { isLocal } from "./http-request.ts";
import { Interactions } from "./interactions.ts";
import { RequestLog } from "./log.ts";
import { MessageWriter } from "./message-writer.ts";
import type { LoopbackOptions } from "./options.ts";
import { Person } from "./person.ts";
import { Rest } from "./rest.ts";
import { DiscordState } from "./state.ts";
import type {
  Attachment,
  Change,
  Channel,
  Command,
  Emoji,
  Guild,
  Message,
  Permission,
  Snapshot,
  User,
  Webhook,
} from "./types.ts";

const TICK_MS = 5;

/** A Discord on this machine, and the handle by which tests and the practice table drive it. */
export class Loopback {
  readonly token: string;
  /** The bot's user, whose id is also the application's. */
  readonly bot: User;
  readonly log: RequestLog;
  readonly faults: Faults;
  /** Uploaded bytes, by attachment id. */
  readonly uploads: DiscordState["uploads"];
  readonly gateway: Readonly<Pick<Gateway, "connected" | "identifies" | "resumes" | "attempts">>;
  readonly #state: DiscordState;
  readonly #admin: GuildAdmin;
  readonly #backend: Backend;
  readonly #rest: Rest;
  readonly #server: Server;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });

  constructor(options: LoopbackOptions) {
    const state = new DiscordState(options);
    const token = options.token ?? tokenFor(state.bot);
    const gateway = new Gateway(state, token, options);
    const admin = new GuildAdmin(state, gateway);
    const interactions = new Interactions(state, gateway, options);
    const log = new RequestLog(state.keep.requests);
    const writer = new MessageWriter(state, admin, log);
    const clientCache = new ClientCache(log, state.keep.interactions, options.strictClient);
    const check = (schemaName: string, body: unknown): void => {
      const found = options.checkBody?.(schemaName, body) ?? [];
      const problems = found.map((message) => ({ path: [schemaName], message }));
      if (problems.length > 0) throw new DiscordError("invalidBody", problems);
    };
    const backend = {
      state,
      gateway,
      admin,
      interactions,
      writer,
      clientCache,
      log,
      check,
    };
    this.token = token;
    this.bot = state.bot;
    this.log = log;
    this.faults = new Faults(gateway, interactions);
    this.uploads = state.uploads;
    this.gateway = gateway;
    this.#state = state;
    this.#admin = admin;
    this.#backend = backend;
    this.#rest = new Rest({ ...options, backend, token, faults: this.faults });
    this.#server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
      void this.#rest.serve(request, response);
    }).on("upgrade", (request, socket, head) => {
      if (!isLocal(request)) return void socket.destroy();
      const status = gateway.countHandshake(request.url);
      if (status)
        socket
          .on("error", () => socket.destroy())
          .end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`);
      else this.#sockets.handleUpgrade(request, socket, head, (it) => gateway.accept(it));
    });
  }

  /** The REST base, for discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.#state.origin}/api`;
  }

  async listen(port: number): Promise<void> {
    await once(this.#server.listen({ port, host: "127.0.0.1", backlog: 4096 }), "listening");
    const address = this.#server.address();
    this.#state.origin = `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`;
  }

  async close(): Promise<void> {
    const { interactions } = this.#backend;
    for (const each of interactions.unanswered()) interactions.expire(each);
    for (const socket of this.#sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  addGuild(name = "Cats", { shard }: { shard?: number } = {}): Guild {
    return this.#admin.addGuild(name, shard);
  }

  addChannel(
    guild: Guild,
    name = "table",
    { forum, category }: { forum?: boolean; category?: Channel } = {},
  ): Channel {
    return this.#admin.addChannel({
      kind: forum ? "forum" : "text",
      name,
      guildId: guild.id,
      categoryId: category?.id,
    });
  }

  addCategory(guild: Guild, name = "Games"): Channel {
    return this.#admin.addChannel({ kind: "category", name, guildId: guild.id });
  }

  addThread({ id, guildId }: Channel, name = "thread"): Channel {
    return this.#admin.addChannel({ kind: "thread", name, guildId, parentId: id });
  }

  /** Adds a private thread. The bot is not in it until somebody mentions the bot there. */
  addPrivateThread({ id, guildId }: Channel, name = "thread"): Channel {
    const privacy = "without-bot";
    return this.#admin.addChannel({ kind: "thread", name, guildId, parentId: id, privacy });
  }

  addUser(
    name: string,
    traits: { moderator?: boolean; dmsClosed?: boolean; locale?: string } = {},
  ): Person {
    return new Person(this.#backend, this.#state.addUser(name, traits));
  }

  people(): Person[] {
    const users = [...this.#state.users.values()].filter(({ bot }) => !bot);
    return users.map((user) => new Person(this.#backend, user));
  }

  guilds(): Guild[] {
    return [...this.#state.guilds.values()];
  }

  channels(): Channel[] {
    return [...this.#state.channels.values()];
  }

  /** The commands that are registered globally, or in one guild. */
  commands(guild?: Guild): Command[] {
    return this.#state.commands.get(guild?.id ?? "global") ?? [];
  }

  /** A channel's messages, oldest first, with everyone's ephemeral ones. */
  messages(channel: Channel): Message[] {
    return this.#state.history.list(channel.id);
  }

  /** A message as it is now, unless it has been deleted. */
  current({ channelId, id }: Pick<Message, "channelId" | "id">): Message | undefined {
    return this.#state.history.get(channelId, id);
  }

  /** Hears of every new, edited and deleted message, until the returned function is called. */
  watch(watcher: (change: Change) => void): () => void {
    return this.#state.history.watch(watcher);
  }

  deleteMessage(message: Message): void {
    this.#state.history.remove(message);
  }

  deleteChannel(channel: Channel): void {
    this.#admin.deleteChannel(channel);
  }

  setThread(thread: Channel, changes: { archived?: boolean; locked?: boolean }): void {
    this.#admin.setThread(thread, changes);
  }

  /** Sets all that the bot may not do in a channel; an empty list gives everything back. */
  deny(channel: Channel, permissions: readonly Permission[]): void {
    this.#admin.deny(channel, permissions);
  }

  /** Sets all that one member may not do in a channel. */
  denyMember(channel: Channel, { id }: { id: string }, permissions: readonly Permission[]): void {
    this.#admin.setAccess(channel, {
      deniedMembers: { ...channel.deniedMembers, [id]: [...permissions] },
    });
  }

  /** Makes a role that grants nothing, gives it to these people, and returns its id. */
  addRole(...people: readonly { id: string }[]): string {
    const role = this.#state.nextId();
    for (const user of people.flatMap(({ id }) => this.#state.users.get(id) ?? []))
      user.roles = [...(user.roles ?? []), role];
    return role;
  }

  /** Hides a channel from all but the bot and these roles. */
  makePrivate(channel: Channel, roles: readonly string[]): void {
    this.#admin.setAccess(channel, { onlyRoles: [...roles] });
  }

  webhooks(channel: Channel): Webhook[] {
    return this.#state.webhooksIn(channel);
  }

  /** Adds someone else's webhook, which takes one of the channel's fifteen places. */
  addWebhook(channel: Channel, name = "Other"): Webhook {
    return this.#state.addWebhook(channel, name, true);
  }

  /** Posts under a chosen name through another bot's webhook, as Tupperbox and PluralKit do. */
  proxy(channel: Channel, username: string, content: string): Message {
    const { id } =
      this.webhooks(channel).find(({ foreign }) => foreign) ?? this.addWebhook(channel);
    return this.#backend.writer.post(
      channel,
      { body: { content }, uploads: [], via: "webhook" },
      { authorId: id, webhook: { username } },
    );
  }

  /** Moves a webhook to another channel, of which the bot hears nothing. */
  moveWebhook(webhook: Webhook, { id: channelId }: Channel): void {
    this.#state.webhooks.set(webhook.id, { ...webhook, channelId });
  }

  /**
   * Sets a channel's slow mode. It never holds the bot or a webhook back, and moderators may bypass
   * it.
   */
  setSlowMode(channel: Channel, seconds: number): void {
    this.#admin.setAccess(channel, { slowMode: seconds });
  }

  /** Switches Activities on, which gives the application an Entry Point command. */
  switchOnActivities(): void {
    const state = this.#state;
    const launch: Command = {
      ...{ id: state.nextId(), application_id: state.bot.id, version: state.nextId() },
      ...{ type: ApplicationCommandType.PrimaryEntryPoint, handler: 2 },
      ...{ name: "launch", description: "Launch an activity" },
      ...{ default_member_permissions: null, nsfw: false },
    };
    state.commands.set("global", [...this.commands(), launch]);
  }

  /** Deletes a webhook. Its messages stay. */
  deleteWebhook({ id }: { id: string }): void {
    this.#state.webhooks.delete(id);
  }

  emojis(): Emoji[] {
    return [...this.#state.emojis.values()];
  }

  /** Adds an emoji to the application, as its owner can without the bot's hearing of it. */
  addEmoji(name: string, bytes: Uint8Array = new Uint8Array()): Emoji {
    return this.#state.addEmoji(name, bytes);
  }

  /** A person's file, to give as a command's attachment option. */
  upload(
    filename: string,
    bytes: Uint8Array,
    contentType = "application/octet-stream",
  ): Attachment {
    const file = store(this.#state, { filename, bytes, contentType });
    this.#state.optionFiles.set(file.id, file);
    return file;
  }

  /** The Message Content switch on the application's Bot page. */
  get messageContent(): boolean {
    return this.#state.messageContent;
  }

  set messageContent(on: boolean) {
    this.#state.messageContent = on;
  }

  /** Sets the words that AutoMod blocks in a guild's public messages. */
  blockWords(guild: Guild, words: readonly string[]): void {
    guild.blockedWords = words.map((word) => word.toLowerCase());
  }

  /** Removes the bot from a guild, starts an outage there, or ends either. */
  setPresence(guild: Guild, presence: Guild["bot"]): void {
    this.#admin.setPresence(guild, presence);
  }

  /** Discord's clock, with all that `advance` has added. */
  now(): number {
    return this.#state.now();
  }

  /** Moves Discord's clock on: past an interaction's 3 seconds, say, or its token's 15 minutes. */
  advance(ms: number): void {
    const { interactions } = this.#backend;
    this.#state.skewMs += ms;
    for (const each of interactions.unanswered()) interactions.expireIfLate(each);
  }

  /** Resolves once nothing has been unanswered, in flight or arriving for `forMs`. */
  async quiet(forMs = 25, timeoutMs = 30_000): Promise<void> {
    // Ticks are counted, not time, so a bot that blocks this event loop does not seem quiet.
    let [calm, arrived] = [0, this.#rest.arrived];
    const still = (): boolean => {
      const busy = this.#rest.inFlight + this.#backend.interactions.waiting > 0;
      calm = busy || arrived !== this.#rest.arrived ? 0 : calm + 1;
      arrived = this.#rest.arrived;
      return (calm - 1) * TICK_MS >= forMs;
    };
    await this.until(still, timeoutMs);
  }

  /** Resolves with the first truthy value that `look` returns. */
  async until<T>(look: () => T | undefined | false, timeoutMs = 15_000): Promise<T> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const found = look();
      if (found) return found;
      if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms for ${look}`);
      await sleep(TICK_MS);
    }
  }

  /** All that outlives a restart, for the `restore` option. */
  snapshot(): Snapshot {
    return this.#state.snapshot();
  }
}

function tokenFor(bot: User): string {
  const parts = [Buffer.from(bot.id), randomBytes(4), randomBytes(28)];
  return parts.map((part) => part.toString("base64url")).join(".");
}
