/** Copies of a database: making one, and knowing one. */
import {
  closeSync,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";

const PARTIAL = /\.partial-(\d+)$/;
/**
 * The age at which a partial copy counts as abandoned, since its process id may be another's by
 * then.
 */
const LONGEST_COPY_MS = 24 * 60 * 60 * 1000;
/** How a partial copy begins. One that was cut short may be empty, or still lack its first page. */
const HEADER = /^(SQLite format 3|\0{15})$/;

/**
 * Copies one moment of a database, even a live one. `target` appears whole or not at all, with any
 * changes that `amend` makes.
 */
export function copyDatabase(
  client: Sqlite.Database,
  target: string,
  amend?: (copy: Sqlite.Database) => void,
): void {
  removeAbandonedCopies(dirname(target));
  const partial = `${target}.partial-${process.pid}`;
  const file = openSync(partial, "w", 0o600);
  try {
    client.prepare("VACUUM INTO ?").run(partial);
    const copy = new Sqlite(partial);
    try {
      copy.pragma("journal_mode = MEMORY");
      amend?.(copy);
    } finally {
      copy.close();
    }
    fsyncSync(file);
    renameSync(partial, target);
  } finally {
    closeSync(file);
    removePartial(partial);
  }
}

function removePartial(path: string): void {
  for (const suffix of ["-journal", ""]) rmSync(path + suffix, { force: true });
}

/** Removes what a kill left of earlier copies, since they hold secrets. */
function removeAbandonedCopies(folder: string): void {
  for (const name of unlessRefused(() => readdirSync(folder)) ?? []) {
    const [path, pid] = [join(folder, name), Number(PARTIAL.exec(name)?.[1])];
    if (pid) unlessRefused(() => isAbandoned(path, pid) && removePartial(path));
  }
}

function isAbandoned(path: string, pid: number): boolean {
  const stats = statSync(path);
  const isOld = Date.now() - stats.mtimeMs > LONGEST_COPY_MS;
  const isBeingWritten = pid !== process.pid && !isOld && unlessRefused(() => process.kill(pid, 0));
  if (isBeingWritten || !stats.isFile()) return false;
  const [file, header] = [openSync(path, "r"), Buffer.alloc(15)];
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return HEADER.test(header.toString("latin1"));
}

/** Does side work, and gives nothing if the system refuses it, so that the rest can go on. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Marks a database as a backup, so that the bot knows however it was put back. The mark is in the
 * file's header, where a database of any version has room for it.
 */
export function markAsBackup(client: Sqlite.Database, isBackup = true): void {
  client.pragma(`user_version = ${Number(isBackup)}`);
}

export function isBackup(client: Sqlite.Database): boolean {
  return client.pragma("user_version", { simple: true }) === 1;
}
