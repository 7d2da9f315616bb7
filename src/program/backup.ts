import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { copyDatabase, markAsBackup } from "../store/copy.ts";
import { ERASURES_SUFFIX } from "../store/erasures.ts";
import { LOCK_SUFFIX, lockDatabase, realPath } from "../store/lock.ts";
import { carrySentMessages } from "./carry-over.ts";
import { inspect, withReadOnly } from "./inspection.ts";
import { readSettings, Settings } from "./settings.ts";
import { causeOf, counted, Failure, print } from "./terminal.ts";

/** The files that SQLite keeps for one database. */
const SUFFIXES = ["", "-wal", "-shm", "-journal"];

function databasePath(): string {
  return readSettings(Settings.pick({ DATABASE_PATH: true })).DATABASE_PATH;
}

function isPartOf(database: string, path: string): boolean {
  return [...SUFFIXES, LOCK_SUFFIX, ERASURES_SUFFIX].some(
    (suffix) => realPath(database) + suffix === realPath(path),
  );
}

function copy(from: string, to: string, amend?: (copy: Sqlite.Database) => void): void {
  // SQLite can't be stopped halfway, and dying there would leave half a copy.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);
  withReadOnly(from, (client) => {
    try {
      mkdirSync(dirname(to), { recursive: true });
      copyDatabase(client, to, (copied) => {
        markAsBackup(copied);
        amend?.(copied);
      });
    } catch (error) {
      throw new Failure(`${from} can't be copied to ${to}: ${causeOf(error)}.`);
    }
  });
}

/** Copies the database as it stood at one moment, without holding up a running bot. */
export function backup(file: string, force: boolean): void {
  const [database, target] = [databasePath(), resolve(file)];
  if (isPartOf(database, target)) {
    throw new Failure(`${target} belongs to the database itself. Name another file.`);
  }
  if (/[\\/]$/.test(file) || (existsSync(target) && !statSync(target).isFile())) {
    throw new Failure(`${target} is not a file. Name one, such as clowder-backup.db.`);
  }
  if (existsSync(`${target}-wal`)) {
    throw new Failure(`${target} is a database in use. Name another file.`);
  }
  if (existsSync(target) && !force) {
    throw new Failure(`${target} already exists. Name another file, or add --force to replace it.`);
  }
  copy(database, target);
  print(`Backed up ${counted(inspect(target).games, "game")} to ${target}.`);
}

/** Replaces the database with a backup. It keeps the old one, so that a restore can be taken back. */
export function restore(file: string): void {
  const [database, source] = [realPath(databasePath()), resolve(file)];
  if (isPartOf(database, source)) throw new Failure(`${source} belongs to the database itself.`);
  const { games } = inspect(source);
  if (statSync(source).size === 0) throw new Failure(`${source} is empty.`);
  const lock = claim(database);
  try {
    if (!lock) throw new Failure(`${database} is in use. Stop the bot first.`);
    foldLog(database);
    const aside = replace(database, source);
    print(`Restored ${counted(games, "game")} to ${database}.`);
    if (existsSync(aside)) print(`The database that was there is now ${aside}.`);
  } finally {
    lock?.release();
  }
}

function claim(database: string): ReturnType<typeof lockDatabase> {
  try {
    mkdirSync(dirname(database), { recursive: true });
    return lockDatabase(database);
  } catch (error) {
    throw new Failure(`${database} can't be replaced: ${causeOf(error)}.`);
  }
}

/** Moves the database aside, puts a copy of `source` in its place, and gives the old one's new name. */
function replace(database: string, source: string): string {
  const [incoming, aside] = [`${database}.incoming`, `${database}.before-restore-${Date.now()}`];
  copy(source, incoming, (copied) => carrySentMessages(database, copied));
  try {
    // A log left by a crash would be replayed into the backup, and ruin it.
    for (const suffix of SUFFIXES) {
      if (existsSync(database + suffix)) renameSync(database + suffix, aside + suffix);
    }
    renameSync(incoming, database);
  } catch (error) {
    rmSync(incoming, { force: true });
    throw new Failure(`${database} can't be replaced: ${causeOf(error)}.`);
  }
  return aside;
}

/** Folds a crash's write-ahead log into the database, so that the one file set aside is whole. */
function foldLog(database: string): void {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(database, { fileMustExist: true, timeout: 0 });
    client.pragma("wal_checkpoint(TRUNCATE)");
  } catch {
    // A database that is missing or damaged can still be replaced.
  } finally {
    client?.close();
  }
}
