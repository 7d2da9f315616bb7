import { and, count, eq, like, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { type DESTINATIONS, deletions, outbox, posts } from "./schema.ts";

export type OutboxDestination = (typeof DESTINATIONS)[number];

export type Deletion = typeof deletions.$inferSelect;

export interface OutboxQueries {
  enqueue(table: number, destination: OutboxDestination, body: string): void;
  /** A table's unsent items for one destination, oldest first. */
  pending(table: number, destination: OutboxDestination): { id: number; body: string }[];
  acknowledge(table: number, destination: OutboxDestination, upTo: number): void;
  /** Moves items, in this order, behind all others. Each gets a new id. */
  requeue(ids: readonly number[]): void;
  /** Every table that has something to send. */
  pendingTables(): number[];
  backlog(): number;
  post(table: number, holder: string): string | undefined;
  posts(table: number): { holder: string; body: string }[];
  /** The tables whose board holds back a ping. It reads every post, so it is for the start. */
  holdingPings(): number[];
  putPost(table: number, holder: string, body: string): void;
  dropPost(table: number, holder: string): void;
  rewrite(id: number, body: string): void;
  addDeletion(deletion: typeof deletions.$inferInsert): void;
  deletions(): Deletion[];
  dropDeletion(messageId: string): void;
}

export function outboxQueries(db: Db): OutboxQueries {
  const toDestination = and(
    eq(outbox.table, given("table")),
    eq(outbox.destination, given("destination")),
  );
  const enqueue = db
    .insert(outbox)
    .values(allGiven("table", "destination", "body"))
    .prepare();
  const pending = db
    .select({ id: outbox.id, body: outbox.body })
    .from(outbox)
    .where(toDestination)
    .orderBy(outbox.id)
    .prepare();
  const acknowledge = db
    .delete(outbox)
    .where(and(toDestination, lte(outbox.id, given("upTo"))))
    .prepare();

  const ofTable = eq(posts.table, given("table"));
  const ofHolder = and(ofTable, eq(posts.holder, given("holder")));
  const post = db.select({ body: posts.body }).from(posts).where(ofHolder).prepare();
  const all = db
    .select({ holder: posts.holder, body: posts.body })
    .from(posts)
    .where(ofTable)
    .prepare();
  const drop = db.delete(posts).where(ofHolder).prepare();
  const put = db
    .insert(posts)
    .values(allGiven("table", "holder", "body"))
    .onConflictDoUpdate({ target: [posts.table, posts.holder], set: allGiven("body") })
    .prepare();

  return {
    enqueue: (table, destination, body) => void enqueue.run({ table, destination, body }),
    pending: (table, destination) => pending.all({ table, destination }),
    acknowledge: (table, destination, upTo) => void acknowledge.run({ table, destination, upTo }),
    requeue(ids) {
      for (const id of ids) {
        const row = db.delete(outbox).where(eq(outbox.id, id)).returning().get();
        if (row) enqueue.run(row);
      }
    },
    pendingTables: () =>
      db
        .selectDistinct({ table: outbox.table })
        .from(outbox)
        .all()
        .map(({ table }) => table),
    backlog: () => db.select({ rows: count() }).from(outbox).get()?.rows ?? 0,
    post: (table, holder) => post.get({ table, holder })?.body,
    posts: (table) => all.all({ table }),
    holdingPings: () =>
      db
        .select({ table: posts.table })
        .from(posts)
        .where(like(posts.body, '%"held":%'))
        .all()
        .map(({ table }) => table),
    putPost: (table, holder, body) => void put.run({ table, holder, body }),
    rewrite: (id, body) => void db.update(outbox).set({ body }).where(eq(outbox.id, id)).run(),
    addDeletion: (deletion) =>
      void db.insert(deletions).values(deletion).onConflictDoNothing().run(),
    deletions: () => db.select().from(deletions).all(),
    dropDeletion: (messageId) =>
      void db.delete(deletions).where(eq(deletions.messageId, messageId)).run(),
    dropPost: (table, holder) => void drop.run({ table, holder }),
  };
}
