import { and, desc, eq, isNotNull, isNull, ne, or } from "drizzle-orm";
import type { Db } from "./database.ts";
import { stays, tables } from "./schema.ts";
import { IS_KEPT, STAGE } from "./tables.ts";

export type Stay = typeof stays.$inferSelect;

export interface StayQueries {
  /** A game's stays, oldest first. */
  of(table: number): Stay[];
  latest(table: number): Stay | undefined;
  begin(stay: Omit<Stay, "id" | "until">): void;
  /** Ends the game's present stay, if it has one. */
  end(table: number, until: number): void;
  setParent(threadId: string, parentId: string): void;
  /** The games that are now in a channel or its threads, deleted ones included. */
  tablesUnder(channelId: string): number[];
  /** Where each of a server's games is now. */
  inGuild(guildId: string): Pick<Stay, "table" | "channelId" | "parentId">[];
  /** The unfinished game that last left a channel. */
  lastToLeave(channelId: string): number | undefined;
}

export function stayQueries(db: Db): StayQueries {
  const isPresent = isNull(stays.until);
  const of = (table: number) => db.select().from(stays).where(eq(stays.table, table));

  return {
    of: (table) => of(table).orderBy(stays.id).all(),
    latest: (table) => of(table).orderBy(desc(stays.id)).get(),
    begin: (stay) => void db.insert(stays).values(stay).run(),
    end: (table, until) =>
      void db
        .update(stays)
        .set({ until })
        .where(and(eq(stays.table, table), isPresent))
        .run(),
    setParent: (threadId, parentId) =>
      void db.update(stays).set({ parentId }).where(eq(stays.channelId, threadId)).run(),
    tablesUnder: (channelId) =>
      db
        .select({ table: stays.table })
        .from(stays)
        .where(and(or(eq(stays.channelId, channelId), eq(stays.parentId, channelId)), isPresent))
        .all()
        .map(({ table }) => table),
    inGuild: (guildId) =>
      db
        .select({ table: stays.table, channelId: stays.channelId, parentId: stays.parentId })
        .from(tables)
        .innerJoin(stays, eq(stays.table, tables.key))
        .where(and(eq(tables.guildId, guildId), isPresent))
        .all(),
    lastToLeave: (channelId) =>
      db
        .select({ table: stays.table })
        .from(stays)
        .innerJoin(tables, eq(stays.table, tables.key))
        .where(
          and(eq(stays.channelId, channelId), isNotNull(stays.until), IS_KEPT, ne(STAGE, "over")),
        )
        .orderBy(desc(stays.until), desc(stays.id))
        .get()?.table,
  };
}
