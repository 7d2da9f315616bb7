import { and, count, eq, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { type LANES, outbox, posts } from "./schema.ts";

export type Lane = (typeof LANES)[number];

export interface OutboxQueries {
  enqueue(table: number, lane: Lane, body: string): void;
  /** Oldest first. */
  pending(table: number, lane: Lane): { id: number; body: string }[];
  acknowledge(table: number, lane: Lane, upTo: number): void;
  /** Every table that is owed something. */
  pendingTables(): number[];
  backlog(): number;
  post(table: number, holder: string): string | undefined;
  posts(table: number): { holder: string; body: string }[];
  putPost(table: number, holder: string, body: string): void;
  dropPost(table: number, holder: string): void;
}

export function outboxQueries(db: Db): OutboxQueries {
  const inLane = and(eq(outbox.table, given("table")), eq(outbox.lane, given("lane")));
  const enqueue = db
    .insert(outbox)
    .values(allGiven("table", "lane", "body"))
    .prepare();
  const pending = db
    .select({ id: outbox.id, body: outbox.body })
    .from(outbox)
    .where(inLane)
    .orderBy(outbox.id)
    .prepare();
  const acknowledge = db
    .delete(outbox)
    .where(and(inLane, lte(outbox.id, given("upTo"))))
    .prepare();

  const ofTable = eq(posts.table, given("table"));
  const held = and(ofTable, eq(posts.holder, given("holder")));
  const post = db.select({ body: posts.body }).from(posts).where(held).prepare();
  const all = db
    .select({ holder: posts.holder, body: posts.body })
    .from(posts)
    .where(ofTable)
    .prepare();
  const drop = db.delete(posts).where(held).prepare();
  const put = db
    .insert(posts)
    .values(allGiven("table", "holder", "body"))
    .onConflictDoUpdate({ target: [posts.table, posts.holder], set: allGiven("body") })
    .prepare();

  return {
    enqueue: (table, lane, body) => void enqueue.run({ table, lane, body }),
    pending: (table, lane) => pending.all({ table, lane }),
    acknowledge: (table, lane, upTo) => void acknowledge.run({ table, lane, upTo }),
    pendingTables: () =>
      db
        .selectDistinct({ table: outbox.table })
        .from(outbox)
        .all()
        .map(({ table }) => table),
    backlog: () => db.select({ rows: count() }).from(outbox).get()?.rows ?? 0,
    post: (table, holder) => post.get({ table, holder })?.body,
    posts: (table) => all.all({ table }),
    putPost: (table, holder, body) => void put.run({ table, holder, body }),
    dropPost: (table, holder) => void drop.run({ table, holder }),
  };
}
