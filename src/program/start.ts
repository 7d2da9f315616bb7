import { tuneHeap } from "../heap.ts";
import { createLog, type Log } from "../log.ts";
import { Lifetime } from "./lifetime.ts";
import { PracticeSettings, readSettings, Settings } from "./settings.ts";

/** Runs the bot on Discord, or at the practice table if there is no token. */
export async function start(): Promise<void> {
  const { DISCORD_TOKEN: token } = readSettings(Settings.pick({ DISCORD_TOKEN: true }));
  if (!token) return startPractising();
  const settings = readSettings(Settings);
  await runUntilStopped(createLog(settings.LOG_LEVEL ?? "info"), async (log, lifetime) => {
    const { serve } = await import("./serve.ts");
    await serve(token, settings, log, lifetime);
  });
}

export async function startPractising(): Promise<void> {
  const settings = readSettings(PracticeSettings);
  // Quiet, so that the address stands out.
  await runUntilStopped(createLog(settings.LOG_LEVEL ?? "warn"), async (log, lifetime) => {
    const { practise } = await import("./practice.ts");
    await practise(settings, log, lifetime);
  });
}

/**
 * Runs a long-lived command until it stops. Signals are heard from here on, before the slow loading
 * of discord.js.
 */
async function runUntilStopped(
  log: Log,
  work: (log: Log, lifetime: Lifetime) => Promise<void>,
): Promise<void> {
  tuneHeap();
  const lifetime = new Lifetime(log);
  await work(log, lifetime).catch((error: unknown) => lifetime.crash(error));
  if (lifetime.failure) throw lifetime.failure;
  log.info("Stopped");
}
