import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Bot, startBot } from "../bot.ts";
import { settleHeap } from "../heap.ts";
import type { Log } from "../log.ts";
import { type Practice, PracticeError, startPractice } from "../practice/index.ts";
import { ERASURES_SUFFIX } from "../store/erasures.ts";
import { diagnose, gatewayFailure } from "./diagnosis.ts";
import type { Lifetime } from "./lifetime.ts";
import { startMonitor } from "./monitor.ts";
import type { PracticeSettings } from "./settings.ts";
import { causeOf, codeOf, Failure, print } from "./terminal.ts";

/** Runs the bot on the practice table's own Discord until its lifetime ends. */
export async function practise(
  settings: PracticeSettings,
  log: Log,
  lifetime: Lifetime,
): Promise<void> {
  const directory = join(dirname(settings.DATABASE_PATH), "practice");
  const databasePath = join(directory, "clowder.db");
  let bot: Bot | undefined;
  /** The latest start or clearing, which a stop must wait for. */
  let pending: Promise<void> = Promise.resolve();

  async function connect(): Promise<void> {
    bot = await startBot({
      token: table.token,
      apiUrl: table.apiUrl,
      now: () => table.discord.now(),
      databasePath,
      actionsPerSecond: settings.ACTIONS_PER_SECOND,
      doubleTapMs: settings.DOUBLE_TAP_MS,
      log,
      signal: lifetime.signal,
      observe: monitor?.observe,
      onCutOff: (code) => lifetime.crash(gatewayFailure(code)),
    });
  }

  async function disconnect(): Promise<void> {
    const leaving = bot;
    bot = undefined;
    await leaving?.stop();
  }

  async function clear(): Promise<void> {
    await disconnect();
    for (const suffix of ["-wal", "-shm", "", ERASURES_SUFFIX])
      rmSync(databasePath + suffix, { force: true });
    await connect();
  }

  function enqueue(work: () => Promise<void>): Promise<void> {
    pending = pending
      .then(() => (lifetime.signal.aborted ? undefined : work()))
      .catch((error: unknown) => {
        if (!lifetime.signal.aborted) lifetime.crash(diagnose(error, {}) ?? error);
      });
    return pending;
  }

  const monitor = await startMonitor(settings.METRICS_PORT, () => bot, log);
  const table: Practice = await startPractice({
    port: settings.PRACTICE_PORT,
    directory,
    onClear: () => enqueue(clear),
    onAdvance: () => bot?.runDueTasks(),
    onError: (error) => log.warn({ err: error }, "The practice table had trouble"),
  }).catch((error: unknown) => {
    if (error instanceof PracticeError) throw new Failure(error.message);
    if (!codeOf(error)) throw error;
    throw new Failure(`Practice games can't be kept in ${directory}: ${causeOf(error)}.`);
  });

  await enqueue(connect);
  await settleHeap();
  if (!lifetime.signal.aborted) {
    print("The practice table is ready. Open it in a browser:", "", `  ${table.url}`, "");
    print("Ctrl+C stops it. To play on Discord, set DISCORD_TOKEN as docs/hosting.md describes.");
  }
  await lifetime.ended;
  await pending;
  await monitor?.close();
  await disconnect();
  await table.close();
}
