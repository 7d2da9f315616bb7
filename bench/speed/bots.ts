/** The same loads, against the bare bot and against Clowder. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chanceAt } from "../../src/engine/chance.ts";
import { type Loopback, startLoopback } from "../../src/practice/loopback/index.ts";
import { BARE_BOT, CLOWDER, startChild } from "./child.ts";
import { type Load, type Source, steady } from "./load.ts";
import { playersAt, type SimulatedTable } from "./players.ts";
import { gameAt, PEOPLE_AT_TABLE, populate } from "./populate.ts";

export interface Plan {
  readonly directory: string;
  readonly stored: number;
  readonly active: number;
  readonly perSecond: number;
  readonly seconds: number;
  /** For Node, such as `--cpu-prof`. */
  readonly flags: string[];
}

export interface Figures {
  readonly load: Load;
  /** Samples of resident memory, evenly spread over the load. */
  readonly megabytes: readonly number[];
}

export interface PlayFigures extends Figures {
  readonly actions: number;
  readonly globalCalls: number;
  readonly errors: readonly string[];
}

const WARM_UP_SECONDS = 10;
const TABLES_IN_GUILD = 10;

async function openDiscord({
  active,
}: Plan): Promise<{ discord: Loopback; tables: SimulatedTable[] }> {
  // Little is kept, since a pause to collect this process's garbage would count as the bot's.
  const keep = { messages: 12, requests: 1000, interactions: 20_000, uploadBytes: 2 ** 22 };
  const discord = await startLoopback({ keep });
  const guilds = Array.from({ length: Math.ceil(active / TABLES_IN_GUILD) }, () =>
    discord.addGuild(),
  );
  const tables = Array.from({ length: active }, (_, at) => ({
    game: gameAt(at),
    channel: discord.addChannel(guilds[at % guilds.length]),
    people: Array.from({ length: PEOPLE_AT_TABLE }, (__, seat) =>
      discord.addUser(`Cat ${seat + 1}`),
    ),
  }));
  return { discord, tables };
}

export async function measureBare(plan: Plan): Promise<Figures> {
  const { discord, tables } = await openDiscord(plan);
  const child = await startChild(BARE_BOT, discord, plan.directory);
  const sources = tables.map(({ channel, people }, at): Source => {
    let turn = at;
    return () => people[turn++ % people.length].command(channel, "mew");
  });
  await steady(sources, plan.perSecond, WARM_UP_SECONDS);
  const [load, megabytes] = await child.watching(() =>
    steady(sources, plan.perSecond, plan.seconds),
  );
  await child.stop();
  await discord.close();
  return { load, megabytes };
}

export async function measureClowder(plan: Plan): Promise<PlayFigures> {
  const { discord, tables } = await openDiscord(plan);
  const places = tables.map(({ channel, people }) => ({
    guildId: channel.guildId,
    channelId: channel.id,
    userIds: people.map(({ id }) => id),
  }));
  const store = populate(join(plan.directory, "data", "clowder.db"), plan.stored, places);
  store.truncateWal();
  const lastEntry = store.db.$client.prepare("SELECT max(rowid) FROM log").pluck();
  const drained = async (): Promise<void> => {
    while (store.outbox.backlog() > 0) await sleep(100);
  };

  const child = await startChild(CLOWDER, discord, plan.directory, plan.flags);
  const chance = chanceAt("players", 0);
  const sources = tables.map((table) => playersAt(discord, table, chance));
  // Every table gets its board and every player their first DM, as in a game that is under way.
  await steady(sources, plan.perSecond, sources.length / plan.perSecond);
  await drained();
  await steady(sources, plan.perSecond, WARM_UP_SECONDS);
  await drained();

  discord.log.clear();
  const first = lastEntry.get();
  const [load, megabytes] = await child.watching(() =>
    steady(sources, plan.perSecond, plan.seconds),
  );
  await drained();
  const actions = lastEntry.get() - first;
  const globalCalls = discord.log.totals.global;
  await child.stop();
  await discord.close();
  store.close();
  return { load, megabytes, actions, globalCalls, errors: child.errors };
}
