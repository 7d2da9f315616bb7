import { type Gateway, shardOf } from "./gateway.ts";
import { channelJson, guildJson } from "./serialize.ts";
import type { DiscordState } from "./state.ts";
import type { Channel, Guild, Permission } from "./types.ts";

/** Guilds, channels and threads as their owners change them. The bot hears of each change. */
export class GuildAdmin {
  readonly #state: DiscordState;
  readonly #gateway: Gateway;

  constructor(state: DiscordState, gateway: Gateway) {
    this.#state = state;
    this.#gateway = gateway;
  }

  /** Adds a guild. Guilds take the shards in turn, unless one is named. */
  addGuild(name: string, shard = this.#state.guilds.size): Guild {
    const { shards } = this.#gateway;
    let id = this.#state.nextId();
    while (shardOf(id, shards) !== shard % shards) id = this.#state.nextId(1n << 22n);
    const guild: Guild = { id, name, bot: "present", blockedWords: [] };
    this.#state.guilds.set(id, guild);
    this.#gateway.dispatch(id, "GUILD_CREATE", guildJson(this.#state, guild, []));
    return guild;
  }

  addChannel(
    place: Pick<Channel, "kind" | "name" | "guildId" | "parentId" | "categoryId" | "privacy">,
  ): Channel {
    const channel = this.#state.addChannel(place);
    this.#announce(channel, "CREATE");
    return channel;
  }

  deleteChannel(channel: Channel): void {
    for (const each of this.#state.channels.values()) {
      if (each.id !== channel.id && each.parentId !== channel.id) continue;
      this.#state.channels.delete(each.id);
      for (const { id } of this.#state.webhooksIn(each)) this.#state.webhooks.delete(id);
      this.#state.history.removeChannel(each.id);
    }
    // A channel's threads go with it, unannounced.
    this.#announce(channel, "DELETE");
  }

  setThread(thread: Channel, changes: Partial<Pick<Channel, "archived" | "locked">>): void {
    if (thread.kind !== "thread") throw new TypeError(`#${thread.name} is not a thread`);
    Object.assign(thread, changes);
    this.#announce(thread, "UPDATE");
  }

  addBotTo(thread: Channel): void {
    thread.privacy = "with-bot";
    this.#announce(thread, "CREATE");
  }

  setAccess(
    channel: Channel,
    changes: Pick<Channel, "deniedMembers" | "onlyRoles" | "slowMode">,
  ): void {
    Object.assign(channel, changes);
    this.#announce(channel, "UPDATE");
  }

  deny(channel: Channel, permissions: readonly Permission[]): void {
    channel.denied = [...permissions];
    this.#announce(channel, "UPDATE");
  }

  setPresence(guild: Guild, presence: Guild["bot"]): void {
    const { id } = guild;
    guild.bot = presence;
    if (presence === "present") {
      const channels = [...this.#state.channels.values()].filter(({ guildId }) => guildId === id);
      this.#gateway.dispatch(id, "GUILD_CREATE", guildJson(this.#state, guild, channels));
    } else {
      const data = presence === "removed" ? { id } : { id, unavailable: true };
      this.#gateway.dispatch(id, "GUILD_DELETE", data);
    }
  }

  #announce(channel: Channel, verb: "CREATE" | "UPDATE" | "DELETE"): void {
    if (this.#state.guildOf(channel)?.bot !== "present" || channel.privacy === "without-bot")
      return;
    const event = `${channel.kind === "thread" ? "THREAD" : "CHANNEL"}_${verb}`;
    this.#gateway.dispatch(channel.guildId, event, channelJson(this.#state, channel));
  }
}
