import { and, between, desc, eq, gt, gte, like, lt, lte, min, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { log, snapshots } from "./schema.ts";
import { field } from "./tables.ts";

export type EntryRow = typeof log.$inferSelect;
export type Snapshot = typeof snapshots.$inferSelect;

export interface LogQueries {
  append(entry: EntryRow): void;
  has(interactionId: string): boolean;
  at(table: number, position: number): EntryRow | undefined;
  /** The size of each entry in a span, oldest first. It reads none of them. */
  sizes(table: number, position: number, upTo: number): { position: number; bytes: number }[];
  /** Everyone who has taken the host's post since the table opened. */
  hosts(table: number): string[];
  /** The entries in a span, oldest first. */
  since(table: number, position: number, upTo?: number): EntryRow[];
  firstPosition(table: number): number | undefined;
  /**
   * Removes the entries up to a position, and says how many there were. It is only for erasing the
   * game.
   */
  removeUpTo(table: number, position: number): number;
  /** When someone last acted, if that was since a position. */
  lastActed(table: number, position: number, actor: string): number | undefined;
  /** When one of a person's seats last played, before a position. `seat` names an extra one. */
  lastPlayed(table: number, before: number, actor: string, seat?: string): number | undefined;
  /** Who pressed what since a position, newest first. */
  pressesSince(table: number, position: number): Pick<EntryRow, "actor" | "press" | "type">[];
  /** Rewrites an entry's action and events. It is only for erasing a person. */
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
  const sizes = db
    .select({
      position: log.position,
      bytes: sql<number>`octet_length(${log.action}) + octet_length(${log.events})`,
    })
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
  const acted = db
    .select({ at: log.at })
    .from(log)
    .where(and(inTable, gt(log.position, given("position")), eq(log.actor, given("actor"))))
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
    sizes: (table, position, upTo) => sizes.all({ table, position, upTo }),
    hosts: (table) =>
      db
        .selectDistinct({ actor: log.actor })
        .from(log)
        .where(and(eq(log.table, table), eq(log.type, "take-host")))
        .all()
        .flatMap(({ actor }) => actor ?? []),
    firstPosition: (table) =>
      db
        .select({ position: min(log.position) })
        .from(log)
        .where(eq(log.table, table))
        .get()?.position ?? undefined,
    removeUpTo: (table, position) =>
      db
        .delete(log)
        .where(and(eq(log.table, table), lte(log.position, position)))
        .run().changes,
    lastActed: (table, position, actor) => acted.get({ table, position, actor })?.at,
    lastPlayed: (table, before, actor, seat) =>
      db
        .select({ at: log.at })
        .from(log)
        .where(
          and(
            eq(log.table, table),
            lt(log.position, before),
            eq(log.actor, actor),
            like(log.type, "play%"),
            sql`${field(log.action, "$.seat")} IS ${seat ?? null}`,
          ),
        )
        .orderBy(desc(log.position))
        .limit(1)
        .get()?.at,
    pressesSince: (table, position) => presses.all({ table, position }),
    redact: (entry) => void redact.run(entry),
    pushSnapshot(snapshot, depth) {
      // First, so that the new one takes the freed pages and they are written only once.
      prune.run({ table: snapshot.table, depth: depth - 1 });
      push.run(snapshot);
    },
    lastSnapshot: (table) => last.get({ table }),
    dropSnapshots: (table, from) => void drop.run({ table, from }),
  };
}
