import { and, eq, lte, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { drafts } from "./schema.ts";

export interface DraftQueries {
  get(table: number, userId: string): string | undefined;
  /** A person has one draft at a table, their latest. */
  put(draft: typeof drafts.$inferSelect): void;
  drop(table: number, userId: string): void;
  dropOf(userId: string): void;
  dropAt(table: number): void;
  dropBefore(time: number): void;
}

export function draftQueries(db: Db): DraftQueries {
  const own = (table: number, userId: string): SQL | undefined =>
    and(eq(drafts.table, table), eq(drafts.userId, userId));
  return {
    get: (table, userId) => db.select().from(drafts).where(own(table, userId)).get()?.body,
    put: (draft) =>
      void db
        .insert(drafts)
        .values(draft)
        .onConflictDoUpdate({ target: [drafts.table, drafts.userId], set: draft })
        .run(),
    drop: (table, userId) => void db.delete(drafts).where(own(table, userId)).run(),
    dropOf: (userId) => void db.delete(drafts).where(eq(drafts.userId, userId)).run(),
    dropAt: (table) => void db.delete(drafts).where(eq(drafts.table, table)).run(),
    dropBefore(time) {
      // Looking first keeps an idle bot from taking the write lock.
      const isOld = lte(drafts.at, time);
      if (db.select().from(drafts).where(isOld).get()) db.delete(drafts).where(isOld).run();
    },
  };
}
