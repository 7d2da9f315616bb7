import { type Gateway, shardOf } from "./gateway.ts";
import type { Channel, Guild, Permission } from "./types.ts";
import { channelJson, guildJson } from "./wire.ts";
import type { World } from "./world.ts";

/** Guilds, channels and threads as their owners change them. The bot hears of each change. */
export class Places {
  readonly #world: World;
  readonly #gateway: Gateway;

  constructor(world: World, gateway: Gateway) {
    this.#world = world;
    this.#gateway = gateway;
  }

  /** Guilds take the shards in turn, unless one is named. */
  addGuild(name: string, shard = this.#world.guilds.size): Guild {
    const { shards } = this.#gateway;
    let id = this.#world.nextId();
    while (shardOf(id, shards) !== shard % shards) id = this.#world.nextId(1n << 22n);
    const guild: Guild = { id, name, bot: "present", blockedWords: [] };
    this.#world.guilds.set(id, guild);
    this.#gateway.dispatch(id, "GUILD_CREATE", guildJson(this.#world, guild, []));
    return guild;
  }

  addChannel(place: Pick<Channel, "kind" | "name" | "guildId" | "parentId">): Channel {
    const channel = this.#world.addChannel(place);
    this.#announce(channel, "CREATE");
    return channel;
  }

  deleteChannel(channel: Channel): void {
    for (const each of this.#world.channels.values()) {
      if (each.id !== channel.id && each.parentId !== channel.id) continue;
      this.#world.channels.delete(each.id);
      this.#world.history.removeChannel(each.id);
    }
    // A channel's threads go with it, unannounced.
    this.#announce(channel, "DELETE");
  }

  setThread(thread: Channel, state: Partial<Pick<Channel, "archived" | "locked">>): void {
    if (thread.kind !== "thread") throw new TypeError(`#${thread.name} is not a thread`);
    Object.assign(thread, state);
    this.#announce(thread, "UPDATE");
  }

  deny(channel: Channel, permissions: readonly Permission[]): void {
    channel.denied = [...permissions];
    this.#announce(channel, "UPDATE");
  }

  setPresence(guild: Guild, presence: Guild["bot"]): void {
    const { id } = guild;
    guild.bot = presence;
    if (presence === "present") {
      const channels = [...this.#world.channels.values()].filter(({ guildId }) => guildId === id);
      this.#gateway.dispatch(id, "GUILD_CREATE", guildJson(this.#world, guild, channels));
    } else {
      const data = presence === "removed" ? { id } : { id, unavailable: true };
      this.#gateway.dispatch(id, "GUILD_DELETE", data);
    }
  }

  #announce(channel: Channel, verb: "CREATE" | "UPDATE" | "DELETE"): void {
    if (this.#world.guildOf(channel)?.bot !== "present") return;
    const event = `${channel.kind === "thread" ? "THREAD" : "CHANNEL"}_${verb}`;
    this.#gateway.dispatch(channel.guildId, event, channelJson(this.#world, channel));
  }
}
