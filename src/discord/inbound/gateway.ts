import { setTimeout as sleep } from "node:timers/promises";
import { Client, Events, GatewayIntentBits, Options, Status } from "discord.js";
import {
  type APIInteraction,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from "discord-api-types/v10";
import type { Log } from "../../log.ts";
import { type Credentials, restOptions } from "../rest/api.ts";
import { Reconnection } from "./reconnection.ts";

/** All that the bot hears of Discord. */
export interface Listener {
  interaction(interaction: APIInteraction): void;
  channelGone(channelId: string): void;
  /** A thread is new, or the bot has been added to it. */
  threadSeen(channelId: string): void;
  guildPresent(guildId: string): void;
  /** A server has listed its channels and its open threads. */
  channelsListed(guildId: string, channelIds: ReadonlySet<string>): void;
  guildRemoved(guildId: string): void;
  /** A shard has listed its servers, reachable or not. `isMissing` tells those that should be there and aren't. */
  roll(isMissing: (guildId: string) => boolean): void;
  /** Discord has closed the connection for good. */
  cutOff(code: number): void;
}

/** The client never finishes hanging up on a gateway that has not answered. */
const HANG_UP_WITHIN_MS = 1000;

function shardOf(guildId: string, shards: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shards));
}

/** One client for every shard that Discord asks for, so a DM on shard 0 finds any server's table. */
export function createClient(credentials: Credentials, listener: Listener, log: Log): Client {
  const reconnection = new Reconnection();
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    rest: restOptions(credentials),
    ws: { buildStrategy: (manager) => reconnection.strategyFor(manager) },
    // Each interaction carries all that is needed to answer it, so nothing else is kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id },
      UserManager: { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id },
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      ThreadMemberManager: 0,
    }),
  });

  // Raw events, since discord.js holds its own back until every server has arrived.
  const { ws } = client;
  ws.on(Dispatch.InteractionCreate, (data: APIInteraction) => listener.interaction(data));
  for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
    ws.on(event, ({ id }: { id: string }) => listener.channelGone(id));
  }
  ws.on(Dispatch.ThreadCreate, ({ id }: { id: string }) => listener.threadSeen(id));
  ws.on(
    Dispatch.GuildCreate,
    ({ id, unavailable, channels, threads }: GatewayGuildCreateDispatchData) => {
      listener.guildPresent(id);
      if (!unavailable)
        listener.channelsListed(id, new Set([...channels, ...threads].map((each) => each.id)));
    },
  );
  ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) listener.guildRemoved(id);
  });
  ws.on(Dispatch.Ready, ({ guilds, shard: [shard, shards] = [0, 1] }: GatewayReadyDispatchData) => {
    reconnection.connected(shard);
    const listed = new Set(guilds.map(({ id }) => id));
    for (const id of listed) listener.guildPresent(id);
    listener.roll((guildId) => shardOf(guildId, shards) === shard && !listed.has(guildId));
  });

  ws.on(Dispatch.Resumed, (_: unknown, shard: number) => reconnection.connected(shard));
  client.on(Events.ShardDisconnect, ({ code }) => {
    listener.cutOff(code);
    reconnection.closedForGood(code);
  });
  client.on(Events.ShardReconnecting, (shard) => {
    reconnection.closed(shard);
    log.info({ shard }, "Reconnecting to Discord");
  });
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ err: error, shard }, "The gateway had trouble"),
  );
  client.on(Events.Error, (error) => log.warn({ err: error }, "The Discord client had trouble"));
  return client;
}

/** Every shard is connected now. The client's own `isReady` stays true through an outage. */
export function isConnected({ ws: { shards } }: Client): boolean {
  return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
}

export async function hangUp(client: Client): Promise<void> {
  // The client calls its own closing a reconnection.
  client.removeAllListeners(Events.ShardReconnecting);
  await Promise.race([client.destroy(), sleep(HANG_UP_WITHIN_MS, undefined, { ref: false })]);
}
