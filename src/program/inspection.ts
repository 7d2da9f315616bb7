import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { DatabaseRefused, migrationStatus, openToRead } from "../store/database.ts";
import { causeOf, Failure } from "./terminal.ts";

export interface Inspection {
  readonly games: number;
  /** Migrations that the next start will apply. */
  readonly pending: number;
}

/** Opens a connection that changes nothing, to a database that this version may use. */
export function withReadOnly<T>(path: string, work: (client: Sqlite.Database) => T): T {
  if (!existsSync(path)) throw new Failure(`There is no database at ${path}.`);
  let client: Sqlite.Database | undefined;
  try {
    client = openToRead(path);
    migrationStatus(client);
    return work(client);
  } catch (error) {
    if (error instanceof DatabaseRefused) throw new Failure(error.message);
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new Failure(`The database at ${path} can't be read: ${causeOf(error)}.`);
  } finally {
    client?.close();
  }
}

/** Checks and sums up a database. It reads every page, and refuses a damaged one. */
export function inspect(path: string): Inspection {
  return withReadOnly(path, (client) => {
    if (client.pragma("quick_check", { simple: true }) !== "ok") {
      throw new Failure(`The database at ${path} is damaged.`);
    }
    const { applied, pending } = migrationStatus(client);
    const games = applied > 0 ? client.prepare("SELECT count(*) FROM tables").pluck().get() : 0;
    return { games: Number(games), pending };
  });
}
