import { and, eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { portraits } from "./schema.ts";

export type PortraitRow = typeof portraits.$inferSelect;

export interface PortraitQueries {
  get(table: number, castId: string): PortraitRow | undefined;
  put(portrait: PortraitRow): void;
  dropBy(table: number, player: string): void;
}

export function portraitQueries(db: Db): PortraitQueries {
  return {
    get: (table, castId) =>
      db
        .select()
        .from(portraits)
        .where(and(eq(portraits.table, table), eq(portraits.castId, castId)))
        .get(),
    put: (portrait) =>
      void db
        .insert(portraits)
        .values(portrait)
        .onConflictDoUpdate({ target: [portraits.table, portraits.castId], set: portrait })
        .run(),
    dropBy: (table, player) =>
      void db
        .delete(portraits)
        .where(and(eq(portraits.table, table), eq(portraits.player, player)))
        .run(),
  };
}
