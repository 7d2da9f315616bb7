import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { portraits } from "./schema.ts";

export type PortraitRow = typeof portraits.$inferSelect;

export interface PortraitQueries {
  get(table: number, castId: string): PortraitRow | undefined;
  hasUpload(table: number, castId: string): boolean;
  put(portrait: PortraitRow): void;
  drop(table: number, castId: string): void;
  dropBy(table: number, player: string): void;
}

export function portraitQueries(db: Db): PortraitQueries {
  const of = (table: number, castId: string): SQL | undefined =>
    and(eq(portraits.table, table), eq(portraits.castId, castId));
  return {
    get: (table, castId) => db.select().from(portraits).where(of(table, castId)).get(),
    hasUpload: (table, castId) =>
      db
        .select({ id: portraits.castId })
        .from(portraits)
        .where(and(of(table, castId), isNotNull(portraits.upload)))
        .get() !== undefined,
    drop: (table, castId) => void db.delete(portraits).where(of(table, castId)).run(),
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
