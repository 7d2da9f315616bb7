import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { History } from "./history.ts";
import { DEFAULT_RETENTION, type LoopbackOptions, type Retention } from "./options.ts";
import type {
  Attachment,
  Channel,
  Command,
  Emoji,
  Guild,
  Snapshot,
  User,
  Webhook,
} from "./types.ts";

export const DISCORD_EPOCH = 1_420_070_400_000;

/** What Discord holds: people, places, messages and the application's commands. */
export class DiscordState {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** The registered commands, by guild id or `global`. */
  readonly commands = new Map<string, Command[]>();
  readonly webhooks = new Map<string, Webhook>();
  readonly emojis = new Map<string, Emoji>();
  /** What people have uploaded for a command's option. No message holds these. */
  readonly optionFiles = new LRUCache<string, Attachment>({ max: 1000 });
  readonly history: History;
  readonly uploads: LRUCache<string, Uint8Array>;
  readonly keep: Retention;
  /** The bot's user, whose id is also its application's. */
  readonly bot: User;
  /** Its address, such as `http://127.0.0.1:4000`. It is known once the server listens. */
  origin = "";
  skewMs = 0;
  messageContent: boolean;
  readonly #dms = new Map<string, Channel>();
  readonly #clock: () => number;
  #lastId = 0n;

  constructor({ now = Date.now, keep, restore, messageContent }: LoopbackOptions) {
    this.messageContent = messageContent ?? restore?.messageContent ?? false;
    this.#clock = now;
    this.keep = { ...DEFAULT_RETENTION, ...keep };
    this.history = new History(this.keep.messages);
    this.uploads = new LRUCache({
      maxSize: Math.max(1, this.keep.uploadBytes),
      sizeCalculation: (bytes: Uint8Array): number => bytes.length + 1,
    });
    // A file's link dies with its message.
    this.history.watch(({ kind, message }) => {
      if (kind === "deleted") for (const { id } of message.attachments) this.uploads.delete(id);
    });
    if (restore) this.#restore(structuredClone(restore));
    this.bot =
      [...this.users.values()].find((user) => user.bot) ?? this.addUser("Clowder", { bot: true });
  }

  now(): number {
    return this.#clock() + this.skewMs;
  }

  /** A snowflake above all before it. A `step` of 2²² also moves on to the next shard. */
  nextId(step = 1n): string {
    const timed = BigInt(Math.max(0, Math.floor(this.now()) - DISCORD_EPOCH)) << 22n;
    this.#lastId = timed >= this.#lastId + step ? timed : this.#lastId + step;
    return String(this.#lastId);
  }

  addUser(name: string, traits: Partial<Omit<User, "id" | "name">>): User {
    const { bot = false, moderator = false, dmsClosed = false, locale } = traits;
    const user = { id: this.nextId(), name, bot, moderator, dmsClosed, ...(locale && { locale }) };
    this.users.set(user.id, user);
    return user;
  }

  addChannel(place: Omit<Channel, "id" | "denied" | "archived" | "locked">): Channel {
    const channel = { ...place, id: this.nextId(), denied: [], archived: false, locked: false };
    this.#index(channel);
    return channel;
  }

  addWebhook({ id: channelId }: Channel, name: string, foreign = false): Webhook {
    const token = randomBytes(51).toString("base64url");
    const webhook = { id: this.nextId(), channelId, name, token, foreign };
    this.webhooks.set(webhook.id, webhook);
    return webhook;
  }

  /** Keeps a picture that belongs to no message, and gives its id. */
  addPicture(bytes: Uint8Array): string {
    const id = this.nextId();
    this.uploads.set(id, bytes);
    return id;
  }

  addEmoji(name: string, bytes: Uint8Array): Emoji {
    const emoji = { id: this.addPicture(bytes), name };
    this.emojis.set(emoji.id, emoji);
    return emoji;
  }

  webhooksIn({ id }: Channel): Webhook[] {
    return [...this.webhooks.values()].filter(({ channelId }) => channelId === id);
  }

  dmWith(user: User): Channel {
    return (
      this.#dms.get(user.id) ??
      this.addChannel({ kind: "dm", name: this.bot.name, recipientId: user.id })
    );
  }

  guildOf({ guildId }: Channel): Guild | undefined {
    return guildId ? this.guilds.get(guildId) : undefined;
  }

  snapshot(): Snapshot {
    return structuredClone({
      users: [...this.users.values()],
      guilds: [...this.guilds.values()],
      channels: [...this.channels.values()],
      messages: [...this.channels.keys()].flatMap((id) => this.history.list(id)),
      commands: [...this.commands],
      webhooks: [...this.webhooks.values()],
      emojis: [...this.emojis.values()],
      messageContent: this.messageContent,
    });
  }

  #index(channel: Channel): void {
    this.channels.set(channel.id, channel);
    if (channel.recipientId) this.#dms.set(channel.recipientId, channel);
  }

  #restore(snapshot: Snapshot): void {
    const { users, guilds, channels, messages, commands, webhooks = [], emojis = [] } = snapshot;
    for (const emoji of emojis) this.emojis.set(emoji.id, emoji);
    for (const webhook of webhooks) this.webhooks.set(webhook.id, webhook);
    for (const user of users) this.users.set(user.id, user);
    for (const guild of guilds) this.guilds.set(guild.id, guild);
    for (const channel of channels) this.#index(channel);
    for (const message of messages) this.history.put(message);
    for (const [scope, list] of commands) this.commands.set(scope, list);
    for (const { id } of [...users, ...guilds, ...channels, ...messages, ...webhooks, ...emojis]) {
      if (BigInt(id) > this.#lastId) this.#lastId = BigInt(id);
    }
  }
}
