import { setTimeout as sleep } from "node:timers/promises";
import { type Bot, startBot } from "../bot.ts";
import { CALLS_PER_SECOND } from "../discord/rest/api.ts";
import { settleHeap } from "../heap.ts";
import type { Log } from "../log.ts";
import { DatabaseRefused } from "../store/database.ts";
import { Backoff } from "./backoff.ts";
import { keepBackingUp } from "./daily-backups.ts";
import { diagnose, gatewayFailure } from "./diagnosis.ts";
import type { Lifetime } from "./lifetime.ts";
import { startMonitor } from "./monitor.ts";
import type { Settings } from "./settings.ts";
import { VERSION } from "./version.ts";

/** Runs the bot on Discord until its lifetime ends. */
export async function serve(
  token: string,
  settings: Settings,
  log: Log,
  lifetime: Lifetime,
): Promise<void> {
  const { signal } = lifetime;
  const backoff = new Backoff(settings.DATABASE_PATH, { VERSION, ...settings }, log);
  let bot: Bot | undefined;
  const monitor = await startMonitor(settings.METRICS_PORT, () => bot, log);
  log.info({ version: VERSION, database: settings.DATABASE_PATH }, "Starting");
  try {
    await waitForBackoff(backoff, log, signal);
    bot = await startBot({
      token,
      apiUrl: settings.DISCORD_API_URL,
      guildId: settings.DISCORD_GUILD_ID,
      databasePath: settings.DATABASE_PATH,
      actionsPerSecond: settings.ACTIONS_PER_SECOND,
      doubleTapMs: settings.DOUBLE_TAP_MS,
      callLimit: CALLS_PER_SECOND,
      log,
      signal,
      observe: monitor?.observe,
      beforeLogin: () => backoff.loggingIn(),
      onCutOff: (code) => lifetime.crash(gatewayFailure(code)),
    });
    backoff.loggedIn(bot.client.ws.shards.size);
    await settleHeap();
    void keepBackingUp(settings.DATABASE_PATH, settings.BACKUP_DAYS, log, signal);
  } catch (error) {
    if (!signal.aborted) lifetime.crash(diagnose(error, settings) ?? error);
    // Discord was asked nothing, and nothing is written beside a database that is not ours.
    if (error instanceof DatabaseRefused) return monitor?.close();
  }
  await lifetime.ended;
  if (lifetime.failure) backoff.failed();
  else backoff.stoppedCleanly();
  await monitor?.close();
  await bot?.stop();
}

async function waitForBackoff(backoff: Backoff, log: Log, signal: AbortSignal): Promise<void> {
  const waitMs = backoff.waitMs();
  if (waitMs > 0) {
    log.warn(
      { seconds: Math.ceil(waitMs / 1000), file: backoff.path },
      "Waiting, since the last starts ended badly. To start at once, delete this file and restart",
    );
    await sleep(waitMs, undefined, { signal });
  }
  signal.throwIfAborted();
}
