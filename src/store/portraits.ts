import { and, eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { portraits } from "./schema.ts";

export type PortraitRow = typeof portraits.$inferSelect;

export interface PortraitQueries {
  get(table: number, castId: string): PortraitRow | undefined;

  put(portrait: PortraitRow): void;
  drop(table: number, castId: string): void;
  dropBy(table: number, player: string): void;
  /** Whether an emoji shows a picture that is still kept. */
  hasEmoji(name: string): boolean;
  /** Notes which emoji shows one of a table's pictures. */
  noteEmoji(table: number, upload: Uint8Array, name: string): void;
}

export function portraitQueries(db: Db): PortraitQueries {
  const one = and(eq(portraits.table, given("table")), eq(portraits.castId, given("castId")));
  const get = db.select().from(portraits).where(one).prepare();

  const drop = db.delete(portraits).where(one).prepare();
  const withEmoji = db
    .select({ emoji: portraits.emoji })
    .from(portraits)
    .where(eq(portraits.emoji, given("name")))
    .prepare();
  return {
    hasEmoji: (name) => withEmoji.get({ name }) !== undefined,
    noteEmoji: (table, upload, emoji) =>
      void db
        .update(portraits)
        .set({ emoji })
        .where(and(eq(portraits.table, table), eq(portraits.upload, Buffer.from(upload))))
        .run(),
    get: (table, castId) => get.get({ table, castId }),

    drop: (table, castId) => void drop.run({ table, castId }),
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
