/** How long does another table wait while the bot does its largest jobs? It can also be run alone. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { GAMES } from "../../src/games/catalog.ts";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";
import { openStore, type Store } from "../../src/store/store.ts";
import { StoredMatch } from "../../test/table/stored-match.ts";
import { startChild } from "./child.ts";
import { percentile } from "./load.ts";
import { type Place, playOn } from "./populate.ts";

const SIZES = { actions: 200, erased: 500, longGame: 50_000, purged: 1000 } as const;
const REACH_MS = 100;
const ASK_EVERY_MS = 25;
const ONLOOKERS = 20;
const REMOVED_GUILD = "1";

const firstCopies = new Map<StoredMatch, number>();

/** With its own seed, so that it replays. A longer copy repeats its log, which does for exporting. */
function copy(store: Store, from: StoredMatch, place: Place, length = from.position + 1): number {
  const { key: _, ...row } = from.stored.row;
  const { userIds, ...where } = place;
  const id = where.channelId.slice(-10).padStart(10, "0");
  const table = store.tables.add({ ...row, ...where, id, position: length - 1 });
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

/** Gives a table in Markdown. */
export async function measureJobs(directory: string): Promise<string> {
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
  const child = await startChild(shipped("dist", "src", "main.js"), discord, directory);

  const rows: string[] = [];
  let asked = 0;
  async function during(job: string, start: () => Promise<unknown>, isDone: () => boolean) {
    const [waits, megabytes]: number[][] = [[], [await child.residentMegabytes()]];
    const sampling = setInterval(async () => megabytes.push(await child.residentMegabytes()), 250);
    const started = performance.now();
    await start();
    do {
      const sent = performance.now();
      await onlookers[asked++ % ONLOOKERS].command(other, "help");
      waits.push(performance.now() - sent);
      await sleep(ASK_EVERY_MS);
    } while (!isDone());
    clearInterval(sampling);
    const [seconds, longest] = [(performance.now() - started) / 1000, Math.max(...waits)];
    const figures = [percentile(waits, 0.5), percentile(waits, 0.99), longest].map(Math.round);
    const memory = `${Math.round(megabytes[0])} → ${Math.round(Math.max(...megabytes))}`;
    const cells = [
      job,
      seconds.toFixed(1),
      ...figures,
      longest <= REACH_MS ? "met" : "missed",
      memory,
    ];
    console.error(`Measured: ${cells.join(", ")}`);
    rows.push(`| ${cells.join(" | ")} |`);
  }
  const hasNoJobs = (): boolean => store.jobs.all().length === 0;
  async function pressing(person, asking, ...labels: string[]): Promise<void> {
    let outcome = await asking;
    for (const label of labels) outcome = await person.press(outcome.messages().at(-1), label);
  }

  for (const person of onlookers) await person.command(other, "help");
  const quietUntil = performance.now() + 10_000;
  await during(
    "No job",
    async () => {},
    () => performance.now() > quietUntil,
  );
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
  return [
    `| Job | Takes, s | Another table's median wait, ms | 99th percentile | Longest | ≤ ${REACH_MS} ms | Resident memory before → at most, MB |`,
    "|---|---|---|---|---|---|---|",
    ...rows,
    `\nErrors logged during the jobs: ${child.errors.length}`,
    ...child.errors.slice(0, 1),
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const directory = mkdtempSync(join(tmpdir(), "clowder-bench-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  console.log(await measureJobs(directory));
}
