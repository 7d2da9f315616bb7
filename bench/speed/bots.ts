/** The same loads, against the bare bot and against Clowder. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chanceAt } from "../../src/engine/chance.ts";
import { type Loopback, startLoopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";
import { type Child, startChild } from "./child.ts";
import { flatOut, type Load, type Source, steady } from "./load.ts";
import { playersAt, type SimulatedTable } from "./players.ts";
import { gameAt, PEOPLE_AT_TABLE, populate } from "./populate.ts";

export interface Plan {
  readonly directory: string;
  readonly stored: number;
  readonly active: number;
  readonly steadySeconds: number;
  readonly flatOutSeconds: number;
  /** For Node, such as `--cpu-prof`. */
  readonly flags: string[];
}

export interface Figures {
  readonly steady: Load;
  readonly flatOut: Load;
  /** Ten samples, evenly spread over the steady load. */
  readonly megabytes: readonly number[];
}

export interface PlayFigures extends Figures {
  readonly actions: number;
  readonly calls: number;
  readonly globalCalls: number;
  readonly flatOutActions: number;
  /** Messages still in the outbox when the load stopped, and how long they took to deliver. */
  readonly backlog: { readonly pending: number; readonly seconds: number };
  readonly errors: readonly string[];
}

export const PER_SECOND = 100;
const WARM_UP_SECONDS = 20;
const IN_FLIGHT = 32;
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

async function holdSteady(
  child: Child,
  sources: readonly Source[],
  seconds: number,
): Promise<Omit<Figures, "flatOut">> {
  const megabytes: number[] = [];
  const sampling = setInterval(
    async () => megabytes.push(await child.residentMegabytes()),
    seconds * 99,
  );
  const load = await steady(sources, PER_SECOND, seconds);
  clearInterval(sampling);
  return { steady: load, megabytes };
}

export async function measureBare(plan: Plan): Promise<Figures> {
  const { discord, tables } = await openDiscord(plan);
  const child = await startChild(shipped("bench", "speed", "bare-bot.js"), discord, plan.directory);
  const sources = tables.map(({ channel, people }, at): Source => {
    let turn = at;
    return () => people[turn++ % people.length].command(channel, "mew");
  });
  await steady(sources, PER_SECOND, WARM_UP_SECONDS);
  const held = await holdSteady(child, sources, plan.steadySeconds);
  const figures = { ...held, flatOut: await flatOut(sources, IN_FLIGHT, plan.flatOutSeconds) };
  await child.stop();
  await discord.close();
  return figures;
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
  const drained = async (): Promise<number> => {
    const started = performance.now();
    while (store.outbox.backlog() > 0) await sleep(100);
    return (performance.now() - started) / 1000;
  };

  const child = await startChild(
    shipped("dist", "src", "main.js"),
    discord,
    plan.directory,
    plan.flags,
  );
  const chance = chanceAt("players", 0);
  const sources = tables.map((table) => playersAt(discord, table, chance));
  // Every table gets its board and every player their first DM, as in a game that is under way.
  await steady(sources, PER_SECOND, sources.length / PER_SECOND);
  await drained();
  await steady(sources, PER_SECOND, WARM_UP_SECONDS);
  await drained();

  discord.log.clear();
  const first = lastEntry.get();
  const held = await holdSteady(child, sources, plan.steadySeconds);
  await drained();
  const last = lastEntry.get();
  const { requests: calls, global: globalCalls } = discord.log.totals;

  const most = await flatOut(sources, IN_FLIGHT, plan.flatOutSeconds);
  const backlog = { pending: store.outbox.backlog(), seconds: await drained() };
  const flatOutActions = lastEntry.get() - last;
  await child.stop();
  await discord.close();
  store.close();
  return {
    ...held,
    flatOut: most,
    actions: last - first,
    calls,
    globalCalls,
    flatOutActions,
    backlog,
    errors: child.errors,
  };
}
