import { and, desc, eq, gt, gte, lte, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { log, snapshots } from "./schema.ts";

export type EntryRow = typeof log.$inferSelect;
export type Snapshot = typeof snapshots.$inferSelect;

export interface LogQueries {
  append(entry: EntryRow): void;
  has(interactionId: string): boolean;
  at(table: number, position: number): EntryRow | undefined;
  /** Oldest first. */
  since(table: number, position: number): EntryRow[];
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
  const presses = db
    .select({ actor: log.actor, press: log.press, type: log.type })
    .from(log)
    .where(and(inTable, gt(log.position, given("position"))))
    .orderBy(desc(log.position))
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

  return {
    append: (entry) => void append.run({ ...entry, moderator: Number(entry.moderator) }),
    has: (id) => has.get({ id }) !== undefined,
    at: (table, position) =>
      db
        .select()
        .from(log)
        .where(and(eq(log.table, table), eq(log.position, position)))
        .get(),
    since: (table, position) =>
      db
        .select()
        .from(log)
        .where(and(eq(log.table, table), gte(log.position, position)))
        .orderBy(log.position)
        .all(),
    pressesSince: (table, position) => presses.all({ table, position }),
    redact({ table, position, action, events }) {
      db.update(log)
        .set({ action, events, press: null })
        .where(and(eq(log.table, table), eq(log.position, position)))
        .run();
    },
    pushSnapshot(snapshot, depth) {
      push.run(snapshot);
      prune.run({ table: snapshot.table, depth });
    },
    lastSnapshot: (table) => last.get({ table }),
    dropSnapshots(table, from) {
      db.delete(snapshots)
        .where(and(eq(snapshots.table, table), gte(snapshots.position, from)))
        .run();
    },
  };
}
