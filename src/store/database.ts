import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { shipped } from "../root.ts";
import { copyDatabase } from "./copy.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/**
 * How long to wait for a lock. SQLite waits on the one thread, so a long wait would hold up every
 * table.
 */
export const LOCK_WAIT_MS = 100;

/** The database cannot be used, for a reason that its owner can act on. */
export class DatabaseRefused extends Error {}

/** Whether the disk or another program got in the way. That is no defect of ours, and may pass. */
export function isStorageError(error: unknown): error is Error {
  return (
    error instanceof Sqlite.SqliteError &&
    /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/.test(error.code)
  );
}

/**
 * Opens and migrates a database. `beforeWriting` runs once the file is known to be ours, and may
 * refuse it.
 */
export function openDatabase(
  path: string,
  migrationsFolder = shipped("migrations"),
  beforeWriting?: () => void,
): Db {
  let client: Sqlite.Database | undefined;
  try {
    if (path !== ":memory:") mkdirSync(dirname(path), { recursive: true });
    client = existsSync(path) ? openToRead(path) : new Sqlite(":memory:");
    const { applied, pending } = migrationStatus(client, migrationsFolder);
    beforeWriting?.();
    // One name for each step, so that a migration that keeps failing can't fill the disk.
    if (applied > 0 && pending > 0) copyDatabase(client, `${path}.before-migration-${applied}`);
    client.close();
    client = new Sqlite(path);
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    // What is erased must not linger in free pages.
    client.pragma("secure_delete = ON");
    const db = drizzle(client);
    // Off while migrating, or rebuilding a table would cascade into its children.
    client.pragma("foreign_keys = OFF");
    if (pending > 0) migrate(db, { migrationsFolder });
    client.pragma("foreign_keys = ON");
    // 2 MB, since the system caches the file too.
    client.pragma("cache_size = -2000");
    client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return db;
  } catch (error) {
    client?.close();
    if (error instanceof DatabaseRefused || !(error instanceof Error)) throw error;
    throw new DatabaseRefused(`The database at ${path} can't be opened: ${error.message}.`);
  }
}

/**
 * A connection that leaves the files as it found them. A writer would fold an existing write-ahead
 * log into the database as it closed, while a reader would leave a new one behind.
 */
export function openToRead(path: string): Sqlite.Database {
  return new Sqlite(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });
}

export function openReader(path: string): Db {
  const client = new Sqlite(path, { fileMustExist: true, readonly: true });
  // A job reads a log from end to end, so a cache would only fill up.
  client.pragma("cache_size = -256");
  return drizzle(client);
}

/**
 * Counts the migrations applied and pending, and changes nothing. It refuses a database that this
 * version must not touch.
 */
export function migrationStatus(
  client: Sqlite.Database,
  migrationsFolder = shipped("migrations"),
): { applied: number; pending: number } {
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const names = client.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  if (!names.includes("__drizzle_migrations")) {
    if (names.length === 0) return { applied: 0, pending: known.length };
    throw new DatabaseRefused(`${client.name} is not a Clowder database. It was left untouched.`);
  }
  const applied = client.prepare("SELECT created_at FROM __drizzle_migrations").pluck().all();
  if (applied.some((stamp) => !known.includes(Number(stamp)))) {
    throw new DatabaseRefused(
      `${client.name} was written by a newer Clowder, and was left untouched. Upgrade Clowder, or restore a backup.`,
    );
  }
  return { applied: applied.length, pending: known.length - applied.length };
}
