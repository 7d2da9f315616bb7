/** How much memory do the largest jobs take, and how long does another table wait for them? */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../../src/games/catalog.ts";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { openStore, type Store } from "../../src/store/store.ts";
import { StoredMatch } from "../../test/table/stored-match.ts";
import { BARE_BOT, type Child, CLOWDER, errorNotes, startChild } from "./child.ts";
import { percentile } from "./load.ts";
import { copyTable, type Place, playOn } from "./populate.ts";
import type { Findings } from "./row.ts";

const SIZES = { actions: 200, erased: 200, longGame: 50_000, purged: 1000 } as const;
const BARE_MS = 10_000;
const ASK_EVERY_MS = 25;
const ONLOOKERS = 20;
const REMOVED_GUILD = "1";

const firstCopies = new Map<StoredMatch, number>();

/** With its own seed, so that it replays. A longer copy repeats its log, which does for exporting. */
function copy(store: Store, from: StoredMatch, place: Place, length = from.position + 1): number {
  const { userIds, ...where } = place;
  const id = where.channelId.slice(-10).padStart(10, "0");
  const table = copyTable(store, from, { ...where, id, position: length - 1 });
  for (const [seat, userId] of userIds.entries())
    store.tables.putMember(table, { player: `p${seat + 1}`, userId, name: `Cat ${seat + 1}` });
  const { $client: client } = store.db;
  const span = from.position + 1;
  const first = firstCopies.get(from) ?? table;
  firstCopies.set(from, first);
  if (first === table)
    for (const entry of from.services.store.log.since(from.key, 0))
      store.log.append({ ...entry, table });
  const columns = "at, actor, moderator, rules, type, action, draws, told";
  const repeat = client.prepare(
    `INSERT INTO log (table_key, position, ${columns})
     SELECT ?, position + ?, ${columns} FROM log WHERE table_key = ? AND position < ?`,
  );
  for (let start = first === table ? span : 0; start < length; start += span)
    repeat.run(table, start, first, Math.min(span, length - start));
  return table;
}

export async function measureJobs(directory: string): Promise<Findings> {
  const discord = await startLoopback({ keep: { messages: 12, requests: 1000 } });
  const guild = discord.addGuild();
  const [leaver, host] = [discord.addUser("Leaver"), discord.addUser("Host")];
  const onlookers = Array.from({ length: ONLOOKERS }, () => discord.addUser("Onlooker"));
  const others = onlookers.slice(0, 3).map(({ id }) => id);
  const [long, other] = [discord.addChannel(guild), discord.addChannel(guild)];
  const at = ({ id }: { id: string }, userIds: string[]): Place => ({
    guildId: guild.id,
    channelId: id,
    userIds,
  });

  const originals = GAMES.map((game) => playOn(new StoredMatch(game, game.id), SIZES.actions));
  const originalFor = (index: number): StoredMatch => originals[index % originals.length];
  const store = openStore(join(directory, "data", "clowder.db"));
  store.db.$client.pragma("cache_size = -200000");
  store.transaction(() => {
    copy(store, originals[0], at(other, [host.id, ...others]));
    copy(store, originals[1], at(long, [host.id, ...others]), SIZES.longGame);
    for (let index = 0; index < SIZES.erased; index++)
      copy(
        store,
        originalFor(index),
        at(discord.addChannel(guild), others.toSpliced(1, 0, leaver.id)),
      );
    for (let index = 0; index < SIZES.purged; index++)
      copy(store, originalFor(index), {
        guildId: REMOVED_GUILD,
        channelId: String(index),
        userIds: others,
      });
  });
  store.truncateWal();

  let asked = 0;
  /** Uses a command at the other table, again and again, from a job's start to its end. */
  async function askThrough(
    bot: Child,
    command: string,
    start: () => Promise<unknown>,
    isDone: () => boolean,
  ) {
    const [waits, megabytes] = await bot.watching(async () => {
      const times: number[] = [];
      await start();
      do {
        const sent = performance.now();
        await onlookers[asked++ % ONLOOKERS].command(other, command);
        times.push(performance.now() - sent);
        await sleep(ASK_EVERY_MS);
      } while (!isDone());
      return times;
    });
    return {
      median: percentile(waits, 0.5),
      wait: Math.max(...waits),
      memory: Math.max(...megabytes),
    };
  }

  const bareBot = await startChild(BARE_BOT, discord, directory);
  const until = performance.now() + BARE_MS;
  const bare = await askThrough(
    bareBot,
    "mew",
    async () => {},
    () => performance.now() > until,
  );
  await bareBot.stop();

  const child = await startChild(CLOWDER, discord, directory);
  const notes: string[] = [];
  const most = { wait: 0, memory: 0 };
  async function during(job: string, start: () => Promise<unknown>, isDone: () => boolean) {
    const started = performance.now();
    const { median, wait, memory } = await askThrough(child, "help", start, isDone);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    most.wait = Math.max(most.wait, wait);
    most.memory = Math.max(most.memory, memory);
    notes.push(
      `${job}: ${seconds} s, at most ${Math.round(memory)} MB; waits of ${Math.round(median)} ms, and at most ${Math.round(wait)} ms.`,
    );
  }
  const hasNoJobs = (): boolean => store.jobs.all().length === 0;
  async function pressing(person, asking, ...labels: string[]): Promise<void> {
    let outcome = await asking;
    for (const label of labels) outcome = await person.press(outcome.messages().at(-1), label);
  }

  for (const person of onlookers) await person.command(other, "help");
  await during(
    `Exporting ${SIZES.longGame} actions`,
    () => host.command(long, "game export"),
    hasNoJobs,
  );
  await during(
    "Deleting and purging that game, with up to 10 s between",
    async () => {
      await pressing(host, host.command(long, "game delete"), "Delete it");
      store.db.$client.exec("UPDATE tables SET deleted_at = 0 WHERE deleted_at IS NOT NULL");
    },
    () => store.tables.deletedIn(long.id).length === 0,
  );
  await during(
    `Erasing someone from ${SIZES.erased} games of ${SIZES.actions} actions`,
    () => pressing(leaver, leaver.command(other, "preferences"), "Erase my data", "Erase it all"),
    hasNoJobs,
  );
  await discord.quiet(1000);
  await during(
    `Purging ${SIZES.purged} such games, with up to 10 s before it starts`,
    async () => store.db.$client.exec("UPDATE removals SET at = 0"),
    () => !store.guilds.isRemoved(REMOVED_GUILD),
  );
  await child.stop();
  await discord.close();
  store.close();
  const rows = [
    {
      figure: "The most resident memory during any job",
      ...{ unit: "MB", value: most.memory, base: bare.memory, most: { ratio: 2 } },
    },
    {
      figure: "Longest wait of another table during a job",
      ...{ unit: "ms", value: most.wait, base: bare.wait, most: { value: 100 } },
    },
  ];
  return { rows, notes: [...notes, ...errorNotes(child.errors)] };
}
