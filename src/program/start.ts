import { setFlagsFromString } from "node:v8";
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

/** Signals are heard from here on, before the slow loading of discord.js. */
async function runUntilStopped(
  log: Log,
  work: (log: Log, lifetime: Lifetime) => Promise<void>,
): Promise<void> {
  // Left to itself, V8 lets a busy heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=25");
  // V8 mistakes some short-lived objects for lasting ones, and then keeps all that they point to.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const lifetime = new Lifetime(log);
  await work(log, lifetime).catch((error: unknown) => lifetime.crash(error));
  if (lifetime.failure) throw lifetime.failure;
  log.info("Stopped");
}
