/** The backups that the bot takes by itself, in `backups/` beside the database. */

import { execFile } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Log } from "../log.ts";
import { unlessRefused } from "../store/copy.ts";
import { DISK_RESERVE, freeBytes } from "../store/disk.ts";

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
/** The wait before the first backup, so that what was unsent at the last stop goes first. */
const FIRST_WAIT_MS = 3000;

export interface DailyBackup {
  readonly path: string;
  readonly at: number;
}

/** How each daily backup's path begins. Only such files are ours to remove. */
function prefixOf(database: string): string {
  return join(dirname(database), "backups", `${parse(database).name}-daily-`);
}

/** A database's daily backups, newest first. */
export function dailyBackups(database: string): DailyBackup[] {
  const prefix = prefixOf(database);
  const folder = dirname(prefix);
  return (unlessRefused(() => readdirSync(folder)) ?? [])
    .map((name) => join(folder, name))
    .filter((path) => path.startsWith(prefix) && path.endsWith(".db"))
    .map((path) => ({ path, at: statSync(path).mtimeMs }))
    .sort((a, b) => b.at - a.at);
}

/** Copies the database to a file, as `clowder backup` does. */
export type Copier = (database: string, target: string, signal: AbortSignal) => Promise<unknown>;

/** Copies in a process of its own, so that play never waits for it, and its memory goes with it. */
const byProgram: Copier = (database, target, signal) =>
  promisify(execFile)(
    process.execPath,
    [...process.execArgv, ...process.argv.slice(1, 2), "backup", target, "--force"],
    {
      env: { ...process.env, DATABASE_PATH: database },
      signal,
      killSignal: "SIGKILL",
    },
  );

/** Takes a backup if the newest is a day old, and keeps the newest `keep`. It gives any that it took. */
export async function backUpIfDue(
  database: string,
  keep: number,
  signal: AbortSignal,
  copy = byProgram,
): Promise<string | undefined> {
  const now = Date.now();
  // One from the future was taken by a clock that has been set back since.
  const isDue = !dailyBackups(database).some(({ at }) => Math.abs(now - at) < DAY);
  const target = `${prefixOf(database)}${new Date(now).toISOString().slice(0, 10)}.db`;
  if (isDue) {
    if (freeBytes(database) - statSync(database).size < DISK_RESERVE)
      throw new Error("The disk has too little room for another copy");
    await copy(database, target, signal);
  }
  const backups = dailyBackups(database).sort(
    (a, b) => Number(b.path === target) - Number(a.path === target),
  );
  for (const { path } of backups.slice(keep)) rmSync(path);
  return isDue ? target : undefined;
}

/** Takes any backup that is due soon after the start, and then every hour, until the bot stops. */
export async function keepBackingUp(
  database: string,
  keep: number,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  for (let waitMs = FIRST_WAIT_MS; keep > 0 && !signal.aborted; waitMs = HOUR) {
    try {
      await sleep(waitMs, undefined, { signal });
      const file = await backUpIfDue(database, keep, signal);
      if (file) log.info({ file }, "Took the daily backup");
    } catch (error) {
      if (!signal.aborted)
        log.warn({ err: error }, "The daily backup failed, and will be tried again in an hour");
    }
  }
}
