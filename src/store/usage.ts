import { eq, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { usage } from "./schema.ts";

export interface UsageQueries {
  /** Adds to a person's bytes, and gives their sum. */
  add(table: number, player: string, bytes: number): number;
  total(table: number): number;
}

export function usageQueries(db: Db): UsageQueries {
  const add = db
    .insert(usage)
    .values(allGiven("table", "player", "bytes"))
    .onConflictDoUpdate({
      target: [usage.table, usage.player],
      set: { bytes: sql`${usage.bytes} + ${given("bytes")}` },
    })
    .returning({ bytes: usage.bytes })
    .prepare();
  const total = db
    .select({ bytes: sql<number>`total(${usage.bytes})` })
    .from(usage)
    .where(eq(usage.table, given("table")))
    .prepare();
  return {
    add: (table, player, bytes) => add.get({ table, player, bytes }).bytes,
    total: (table) => total.get({ table })?.bytes ?? 0,
  };
}
