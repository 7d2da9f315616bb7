import { type Db, openDatabase } from "./database.ts";
import { type GuildQueries, guildQueries } from "./guilds.ts";
import { type LogQueries, logQueries } from "./log.ts";
import { type MailQueries, mailQueries } from "./mail.ts";
import { type PeopleQueries, peopleQueries } from "./people.ts";
import { type ReminderQueries, reminderQueries } from "./reminders.ts";
import { type TableQueries, tableQueries } from "./tables.ts";

export interface Store {
  readonly db: Db;
  readonly tables: TableQueries;
  readonly log: LogQueries;
  readonly mail: MailQueries;
  readonly reminders: ReminderQueries;
  readonly people: PeopleQueries;
  readonly guilds: GuildQueries;
  /** All or nothing, and on the disk before it returns. */
  atomically<T>(work: () => T): T;
  /**
   * All or nothing, without waiting for the disk. It is for notes of what was delivered: a power
   * cut may lose the latest, which only sends a message twice.
   */
  jot(work: () => void): void;
  /** Empties the write-ahead log, which still holds what was just erased. */
  scour(): void;
  close(): void;
}

// Checkpoints fall on notes, which nobody waits for, and come early so that each is short.
const JOTTING = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 200";
const SAVING = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1000";

export function openStore(path: string): Store {
  const db = openDatabase(path);
  const client = db.$client;
  const transaction = client.transaction((work: () => unknown) => work());
  const atomically = <T>(work: () => T): T => transaction.immediate(work) as T;
  return {
    db,
    tables: tableQueries(db),
    log: logQueries(db),
    mail: mailQueries(db),
    reminders: reminderQueries(db),
    people: peopleQueries(db),
    guilds: guildQueries(db),
    atomically,
    jot(work) {
      client.exec(JOTTING);
      try {
        atomically(work);
      } finally {
        client.exec(SAVING);
      }
    },
    scour: () => void client.pragma("wal_checkpoint(TRUNCATE)"),
    close: () => void client.close(),
  };
}
