import { eq, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { bans, moderationLog, removals, servers, tables } from "./schema.ts";

export type Removal = typeof removals.$inferSelect;

export interface GuildQueries {
  /** Settles, for every server of which anything is kept, whether the bot was removed while it was offline. */
  takeRoll(isMissing: (guildId: string) => boolean, at: number): void;
  isRemoved(guildId: string): boolean;
  removal(guildId: string): Removal | undefined;
  /** Notes that a server has removed the bot. A second report does not restart the count of days. */
  markRemoved(guildId: string, at: number): void;
  markPresent(guildId: string): void;
  /** The servers that had removed the bot by then. */
  removedBy(time: number): Removal[];
  noteWarnings(guildId: string, warnings: number): void;
  /** A server's settings as JSON, if it has changed any. */
  settings(guildId: string): string | undefined;
  putSettings(guildId: string, settings: string): void;
  dropSettings(guildId: string): void;
}

export function guildQueries(db: Db): GuildQueries {
  function markRemoved(guildId: string, at: number): void {
    db.insert(removals).values({ guildId, at }).onConflictDoNothing().run();
  }
  function removal(guildId: string): Removal | undefined {
    return db.select().from(removals).where(eq(removals.guildId, guildId)).get();
  }

  return {
    markRemoved,
    removal,
    noteWarnings: (guildId, warnings) =>
      void db.update(removals).set({ warnings }).where(eq(removals.guildId, guildId)).run(),
    takeRoll(isMissing, at) {
      const guilds = db
        .select({ id: tables.guildId })
        .from(tables)
        .union(db.select({ id: servers.guildId }).from(servers))
        .union(db.select({ id: moderationLog.guildId }).from(moderationLog))
        .union(db.select({ id: bans.guildId }).from(bans))
        .all();
      for (const { id } of guilds) if (isMissing(id)) markRemoved(id, at);
    },
    settings: (guildId) =>
      db.select().from(servers).where(eq(servers.guildId, guildId)).get()?.settings,
    putSettings: (guildId, settings) =>
      void db
        .insert(servers)
        .values({ guildId, settings })
        .onConflictDoUpdate({ target: servers.guildId, set: { settings } })
        .run(),
    dropSettings: (guildId) => void db.delete(servers).where(eq(servers.guildId, guildId)).run(),
    isRemoved: (guildId) => removal(guildId) !== undefined,
    markPresent: (guildId) => void db.delete(removals).where(eq(removals.guildId, guildId)).run(),
    removedBy: (time) => db.select().from(removals).where(lte(removals.at, time)).all(),
  };
}
