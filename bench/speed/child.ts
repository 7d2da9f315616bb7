import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import type { Loopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";

export const BARE_BOT = shipped("bench", "speed", "bare-bot.js");
export const CLOWDER = shipped("dist", "src", "main.js");

const SAMPLE_EVERY_MS = 100;

export interface Child {
  /** The time from its start until the gateway had accepted it. */
  readonly loginMs: number;
  /** Does some work, and gives its result with the bot's resident megabytes throughout. */
  watching<T>(work: () => Promise<T>): Promise<[T, number[]]>;
  /** Log lines at level error. */
  readonly errors: string[];
  stop(): Promise<void>;
}

const readProc = (path: string): Promise<string> =>
  readFile(`/proc/${path}`, "utf8").catch(() => "");

/** The memory of a bot and its worker. Both map the same files, so those count once. */
async function residentMegabytes(pid: number | undefined): Promise<number> {
  const statuses = [await readProc(`${pid}/status`)];
  // Until it has started, a child is a copy of the bot that takes no memory of its own.
  for (const child of (await readProc(`${pid}/task/${pid}/children`)).match(/\d+/g) ?? [])
    if ((await readProc(`${child}/cmdline`)).includes("worker"))
      statuses.push(await readProc(`${child}/status`));
  const kilobytes = (status: string, field: string): number =>
    Number(status.match(new RegExp(`${field}:\\s*(\\d+)`))?.[1] ?? 0);
  const files = Math.max(...statuses.map((status) => kilobytes(status, "RssFile")));
  const own = statuses.map((status) => kilobytes(status, "VmRSS") - kilobytes(status, "RssFile"));
  return own.reduce((sum, each) => sum + each, files) / 1024;
}

/** Runs a bot in a process of its own, with no setting but where Discord and its database are. */
export async function startChild(
  script: string,
  discord: Loopback,
  directory: string,
  flags: string[] = [],
): Promise<Child> {
  const env = {
    PATH: process.env.PATH,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    BACKUP_DAYS: "0",
    DOUBLE_TAP_MS: "0",
  };
  mkdirSync(directory, { recursive: true });
  const started = performance.now();
  const child = spawn(process.execPath, [...flags, script], {
    cwd: directory,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  const errors: string[] = [];
  child.stdout.on("data", (chunk) =>
    errors.push(
      ...String(chunk)
        .split("\n")
        .filter((line) => line.includes('"level":"error"')),
    ),
  );
  await discord.until(() => discord.gateway.connected, 60_000);
  const loginMs = performance.now() - started;
  await discord.until(() => discord.commands().length > 0);
  await discord.quiet(300);
  return {
    loginMs,
    errors,
    async watching(work) {
      const megabytes: number[] = [];
      let isDone = false;
      const result = work().finally(() => {
        isDone = true;
      });
      do {
        megabytes.push(await residentMegabytes(child.pid));
        await Promise.race([sleep(SAMPLE_EVERY_MS), result]);
      } while (!isDone);
      return [await result, megabytes];
    },
    async stop() {
      child.kill("SIGTERM");
      await once(child, "exit");
      process.off("exit", kill);
      await discord.until(() => !discord.gateway.connected);
    },
  };
}

export function errorNotes(errors: readonly string[]): string[] {
  return errors.length > 0 ? [`${errors.length} errors were logged, first ${errors[0]}`] : [];
}
