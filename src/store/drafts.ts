import { and, eq, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { drafts } from "./schema.ts";

export interface DraftQueries {
  get(table: number, userId: string): string | undefined;
  /** Saves a draft, in place of that person's last one at the table. */
  put(draft: typeof drafts.$inferSelect): void;
  drop(table: number, userId: string): void;
  dropOf(userId: string): void;
  dropAt(table: number): void;
  dropBefore(time: number): void;
}

export function draftQueries(db: Db): DraftQueries {
  const own = and(eq(drafts.table, given("table")), eq(drafts.userId, given("userId")));
  const get = db.select({ body: drafts.body }).from(drafts).where(own).prepare();
  const put = db
    .insert(drafts)
    .values(allGiven("table", "userId", "at", "body"))
    .onConflictDoUpdate({ target: [drafts.table, drafts.userId], set: allGiven("at", "body") })
    .prepare();
  const drop = db.delete(drafts).where(own).prepare();
  return {
    get: (table, userId) => get.get({ table, userId })?.body,
    put: (draft) => void put.run(draft),
    drop: (table, userId) => void drop.run({ table, userId }),
    dropOf: (userId) => void db.delete(drafts).where(eq(drafts.userId, userId)).run(),
    dropAt: (table) => void db.delete(drafts).where(eq(drafts.table, table)).run(),
    dropBefore(time) {
      // Looking first keeps an idle bot from taking the write lock.
      const isOld = lte(drafts.at, time);
      if (db.select().from(drafts).where(isOld).get()) db.delete(drafts).where(isOld).run();
    },
  };
}
