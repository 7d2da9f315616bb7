import { eq, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { reminders } from "./schema.ts";

export type ReminderRow = typeof reminders.$inferSelect;

export interface ReminderQueries {
  of(table: number): ReminderRow | undefined;
  /** The reminders that are due, the longest overdue first. */
  due(now: number, most: number): ReminderRow[];
  put(row: ReminderRow): void;
  drop(table: number): void;
}

export function reminderQueries(db: Db): ReminderQueries {
  return {
    of: (table) => db.select().from(reminders).where(eq(reminders.table, table)).get(),
    due: (now, most) =>
      db
        .select()
        .from(reminders)
        .where(lte(reminders.dueAt, now))
        .orderBy(reminders.dueAt)
        .limit(most)
        .all(),
    put: (row) =>
      void db
        .insert(reminders)
        .values(row)
        .onConflictDoUpdate({ target: reminders.table, set: row })
        .run(),
    drop: (table) => void db.delete(reminders).where(eq(reminders.table, table)).run(),
  };
}
