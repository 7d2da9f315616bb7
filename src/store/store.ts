import { DatabaseRefused, type Db, LOCK_WAIT_MS, openDatabase, openReader } from "./database.ts";
import { hasRoom } from "./disk.ts";
import { type DraftQueries, draftQueries } from "./drafts.ts";
import { type ErasureList, erasureList } from "./erasures.ts";
import { type GuildQueries, guildQueries } from "./guilds.ts";
import { type JobQueries, jobQueries } from "./jobs.ts";
import { type KeptListQueries, keptListQueries } from "./kept-lists.ts";
import type { ListingQueries } from "./listings.ts";
import { listingQueries } from "./listings.ts";
import { lockDatabase } from "./lock.ts";
import { type LogQueries, logQueries } from "./log.ts";
import { type MentionQueries, mentionQueries } from "./mentions.ts";
import type { ModerationQueries } from "./moderation.ts";
import { moderationQueries } from "./moderation.ts";
import { type OutboxQueries, outboxQueries } from "./outbox.ts";
import { type PassageQueries, passageQueries } from "./passages.ts";
import { type PeopleQueries, peopleQueries } from "./people.ts";
import { type PortraitQueries, portraitQueries } from "./portraits.ts";
import { type ReminderQueries, reminderQueries } from "./reminders.ts";
import type { StayQueries } from "./stays.ts";
import { stayQueries } from "./stays.ts";
import { type TableQueries, tableQueries } from "./tables.ts";
import { type UsageQueries, usageQueries } from "./usage.ts";

export interface Store {
  readonly db: Db;
  readonly tables: TableQueries;
  readonly keptLists: KeptListQueries;
  readonly stays: StayQueries;
  readonly listings: ListingQueries;
  readonly moderation: ModerationQueries;
  readonly log: LogQueries;
  readonly outbox: OutboxQueries;
  readonly reminders: ReminderQueries;
  readonly people: PeopleQueries;
  readonly guilds: GuildQueries;
  readonly drafts: DraftQueries;
  readonly jobs: JobQueries;
  readonly portraits: PortraitQueries;
  readonly passages: PassageQueries;
  readonly usage: UsageQueries;
  readonly mentions: MentionQueries;
  readonly erasures: ErasureList;
  /** Whether the disk has more free than is kept in reserve. */
  hasRoom(): boolean;
  /** Does all of the work or none, and has it on the disk before it returns. */
  transaction<T>(work: () => T): T;
  /**
   * Does all of the work or none, without waiting for the disk. It is for records of what was
   * delivered: a power cut may lose the latest, which only sends a message twice.
   */
  transactionNoSync(work: () => void): void;
  /** Empties the write-ahead log, which still holds what was just erased, once any transaction ends. */
  truncateWal(): void;
  /**
   * Empties the write-ahead log if a reader, such as a backup, kept that from happening. It waits
   * for nobody.
   */
  finishTruncating(): void;
  close(): void;
}

// Checkpoints fall on unsynced writes, which nobody waits for, and come early so that each is short.
const NO_SYNC = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 200";
const FULL_SYNC = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1000";

/** Opens a database as the one bot that may run on it. */
export function claimStore(path: string): Store {
  let lock: ReturnType<typeof lockDatabase>;
  const claim = (): void => {
    lock = lockDatabase(path);
    if (!lock)
      throw new DatabaseRefused(
        `Another Clowder is using ${path}. Stop it first, or give this one its own DATABASE_PATH and token.`,
      );
  };
  try {
    const store = storeOn(openDatabase(path, undefined, claim));
    const close = (): void => {
      store.close();
      lock?.release();
    };
    return { ...store, close };
  } catch (error) {
    lock?.release();
    throw error;
  }
}

export function openStore(path: string): Store {
  return storeOn(openDatabase(path));
}

/** A second view of a store that the bot has open, for its worker. */
export function openStoreToRead(path: string): Store {
  return storeOn(openReader(path));
}

function storeOn(db: Db): Store {
  const client = db.$client;
  // The last process may have ended before it could.
  let mustTruncate = true;
  let isTruncateAsked = false;
  function truncateWal(): void {
    mustTruncate = true;
    isTruncateAsked = client.inTransaction;
    if (isTruncateAsked) return;
    mustTruncate = client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0;
  }
  const wrapped = client.transaction((work: () => unknown) => work());
  function transaction<T>(work: () => T): T {
    const result = wrapped.immediate(work) as T;
    if (isTruncateAsked) truncateWal();
    return result;
  }
  return {
    db,
    tables: tableQueries(db),
    keptLists: keptListQueries(db),
    stays: stayQueries(db),
    listings: listingQueries(db),
    moderation: moderationQueries(db),
    log: logQueries(db),
    outbox: outboxQueries(db),
    reminders: reminderQueries(db),
    people: peopleQueries(db),
    guilds: guildQueries(db),
    drafts: draftQueries(db),
    jobs: jobQueries(db),
    portraits: portraitQueries(db),
    passages: passageQueries(db),
    usage: usageQueries(db),
    mentions: mentionQueries(db),
    erasures: erasureList(db),
    hasRoom: () => hasRoom(db),
    transaction,
    transactionNoSync(work) {
      if (client.inTransaction) return transaction(work);
      client.exec(NO_SYNC);
      try {
        transaction(work);
      } finally {
        client.exec(FULL_SYNC);
      }
    },
    truncateWal,
    finishTruncating() {
      if (!mustTruncate) return;
      client.pragma("busy_timeout = 0");
      try {
        truncateWal();
      } finally {
        client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
      }
    },
    close: () => void client.close(),
  };
}
