import { and, between, desc, eq, gt, gte, lt, lte, min, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { log, snapshots } from "./schema.ts";

export type EntryRow = typeof log.$inferSelect;
export type Snapshot = typeof snapshots.$inferSelect;

export interface LogQueries {
  append(entry: EntryRow): void;
  has(interactionId: string): boolean;
  at(table: number, position: number): EntryRow | undefined;
  /** The earliest entry that holds exactly this text. */
  firstWith(table: number, text: string): EntryRow | undefined;
  /** Oldest first. */
  since(table: number, position: number, upTo?: number): EntryRow[];
  /** Says how many there were. Only erasing the game removes entries. */
  removeOldest(table: number, most: number): number;
  /** Who pressed what since a position, newest first. */
  pressesSince(table: number, position: number): Pick<EntryRow, "actor" | "press" | "type">[];
  /** Only erasing a person changes an entry. */
  redact(entry: Pick<EntryRow, "table" | "position" | "action" | "events">): void;
  /** Keeps a snapshot, and forgets all but the latest `depth`. */
  pushSnapshot(snapshot: Snapshot, depth: number): void;
  lastSnapshot(table: number): Snapshot | undefined;
  dropSnapshots(table: number, from: number): void;
}

export function logQueries(db: Db): LogQueries {
  const inTable = eq(log.table, given("table"));
  const append = db
    .insert(log)
    .values(
      allGiven(
        "table",
        "position",
        "interactionId",
        "at",
        "actor",
        "moderator",
        "press",
        "rules",
        "type",
        "action",
        "draws",
        "events",
      ),
    )
    .prepare();
  const has = db
    .select({ at: log.at })
    .from(log)
    .where(eq(log.interactionId, given("id")))
    .prepare();
  const span = db
    .select()
    .from(log)
    .where(and(inTable, between(log.position, given("position"), given("upTo"))))
    .orderBy(log.position)
    .prepare();
  const presses = db
    .select({ actor: log.actor, press: log.press, type: log.type })
    .from(log)
    .where(and(inTable, gt(log.position, given("position"))))
    .orderBy(desc(log.position))
    .prepare();
  const redact = db
    .update(log)
    .set({ ...allGiven("action", "events"), press: null })
    .where(and(inTable, eq(log.position, given("position"))))
    .prepare();

  const ofTable = eq(snapshots.table, given("table"));
  const newestFirst = desc(snapshots.position);
  const push = db
    .insert(snapshots)
    .values(allGiven("table", "position", "format", "state"))
    .prepare();
  const last = db.select().from(snapshots).where(ofTable).orderBy(newestFirst).prepare();
  const oldest = db
    .select({ position: snapshots.position })
    .from(snapshots)
    .where(ofTable)
    .orderBy(newestFirst)
    .limit(1)
    .offset(sql.placeholder("depth"));
  const prune = db
    .delete(snapshots)
    .where(and(ofTable, lte(snapshots.position, oldest)))
    .prepare();
  const drop = db
    .delete(snapshots)
    .where(and(ofTable, gte(snapshots.position, given("from"))))
    .prepare();

  return {
    append: (entry) => void append.run({ ...entry, moderator: Number(entry.moderator) }),
    has: (id) => has.get({ id }) !== undefined,
    at: (table, position) => span.get({ table, position, upTo: position }),
    since: (table, position, upTo = Number.MAX_SAFE_INTEGER) => span.all({ table, position, upTo }),
    firstWith(table, text) {
      const json = JSON.stringify(text);
      const holdsIt = sql`(instr(${log.action}, ${json}) OR instr(${log.events}, ${json}))`;
      return db
        .select()
        .from(log)
        .where(and(eq(log.table, table), holdsIt))
        .orderBy(log.position)
        .limit(1)
        .get();
    },
    removeOldest(table, most) {
      const ofGame = eq(log.table, table);
      const first = db
        .select({ position: min(log.position) })
        .from(log)
        .where(ofGame)
        .get();
      const end = (first?.position ?? 0) + most;
      return db
        .delete(log)
        .where(and(ofGame, lt(log.position, end)))
        .run().changes;
    },
    pressesSince: (table, position) => presses.all({ table, position }),
    redact: (entry) => void redact.run(entry),
    pushSnapshot(snapshot, depth) {
      push.run(snapshot);
      prune.run({ table: snapshot.table, depth });
    },
    lastSnapshot: (table) => last.get({ table }),
    dropSnapshots: (table, from) => void drop.run({ table, from }),
  };
}
