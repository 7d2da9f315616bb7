import { and, eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { mentions } from "./schema.ts";

export type Mention = Omit<typeof mentions.$inferSelect, "table">;

export interface MentionQueries {
  add(table: number, mention: Mention): void;
  inLine(table: number, line: string): Mention[];
  tablesOf(userId: string): number[];
  /** Removes those of one person, and gives them. */
  take(table: number, userId: string): Mention[];
}

export function mentionQueries(db: Db): MentionQueries {
  const columns = { userId: mentions.userId, name: mentions.name, line: mentions.line };
  const inLine = db
    .select(columns)
    .from(mentions)
    .where(and(eq(mentions.table, given("table")), eq(mentions.line, given("line"))))
    .prepare();
  return {
    add: (table, mention) =>
      void db
        .insert(mentions)
        .values({ table, ...mention })
        .onConflictDoNothing()
        .run(),
    inLine: (table, line) => inLine.all({ table, line }),
    tablesOf: (userId) =>
      db
        .selectDistinct({ table: mentions.table })
        .from(mentions)
        .where(eq(mentions.userId, userId))
        .all()
        .map(({ table }) => table),
    take: (table, userId) =>
      db
        .delete(mentions)
        .where(and(eq(mentions.table, table), eq(mentions.userId, userId)))
        .returning(columns)
        .all(),
  };
}
