import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { counted } from "../engine/text.ts";
import { copyDatabase } from "../store/database.ts";
import { inspect, withReadOnly } from "./inspection.ts";
import { readSettings, Settings } from "./settings.ts";
import { causeOf, codeOf, Failure, print } from "./terminal.ts";

/** The files that SQLite keeps for one database. */
const SUFFIXES = ["", "-wal", "-shm", "-journal"];

function databasePath(): string {
  return readSettings(Settings.pick({ DATABASE_PATH: true })).DATABASE_PATH;
}

/** Follows links as far as the path exists. */
function real(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(real(dirname(path)), basename(path));
}

function isPartOf(database: string, path: string): boolean {
  return SUFFIXES.some((suffix) => real(database) + suffix === real(path));
}

function copy(from: string, to: string): void {
  withReadOnly(from, (client) => {
    try {
      mkdirSync(dirname(to), { recursive: true });
      copyDatabase(client, to);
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

/** Keeps the database that it replaces, so that a restore can itself be taken back. */
export function restore(file: string): void {
  const [database, source] = [real(databasePath()), resolve(file)];
  if (isPartOf(database, source)) throw new Failure(`${source} belongs to the database itself.`);
  const { games } = inspect(source);
  if (statSync(source).size === 0) throw new Failure(`${source} is empty.`);
  if (isInUse(database)) throw new Failure(`${database} is in use. Stop the bot first.`);

  const [incoming, aside] = [`${database}.incoming`, `${database}.before-restore-${Date.now()}`];
  copy(source, incoming);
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
  print(`Restored ${counted(games, "game")} to ${database}.`);
  if (existsSync(aside)) print(`The database that was there is now ${aside}.`);
}

/** An idle bot holds only a shared lock, which nothing but an exclusive one runs into. */
function isInUse(path: string): boolean {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(path, { fileMustExist: true, timeout: 0 });
    client.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    return false;
  } catch (error) {
    return codeOf(error)?.startsWith("SQLITE_BUSY") ?? false;
  } finally {
    client?.close();
  }
}
