import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";

export const LOCK_SUFFIX = ".lock";
/** How long to wait for the lock: enough for one of two processes that start together to win. */
const WAIT_MS = 200;

/** A path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/**
 * Claims a database for this process, unless another has. The claim is SQLite's lock on an empty
 * file beside it, which the system lifts however the process ends, and which readers never meet.
 */
export function lockDatabase(path: string): { release(): void } | undefined {
  if (path === ":memory:") return { release: () => undefined };
  const client = new Sqlite(realPath(path) + LOCK_SUFFIX, { timeout: WAIT_MS });
  try {
    client.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return { release: () => void client.close() };
  } catch (error) {
    client.close();
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
