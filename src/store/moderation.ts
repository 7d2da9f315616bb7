import { and, count, desc, eq, lte, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { keyedHash } from "./erasures.ts";
import { bans, moderationLog } from "./schema.ts";

export type Ban = typeof bans.$inferSelect;
export type ModerationEntry = typeof moderationLog.$inferSelect;

/** How many entries a server's log keeps. */
export const MODERATION_LOG_LENGTH = 200;

/** A server's bans, and its log of what hosts and moderators have done. */
export interface ModerationQueries {
  banOf(guildId: string, userId: string): Ban | undefined;
  /** The latest first. */
  bans(guildId: string): Ban[];
  banCount(guildId: string): number;
  ban(guildId: string, person: { userId: string; name: string }, at: number): void;
  lift(ban: Ban): void;
  /** The latest first. */
  log(guildId: string): ModerationEntry[];
  append(entry: Omit<ModerationEntry, "id">): void;
  /** Takes out a person's id and name. Their bans stand. */
  forget(userId: string): void;
  dropGuild(guildId: string): void;
}

export function moderationQueries(db: Db): ModerationQueries {
  const isBan = (guildId: string, hash: string): SQL | undefined =>
    and(eq(bans.guildId, guildId), eq(bans.hash, hash));
  const inLog = (guildId: string): SQL => eq(moderationLog.guildId, guildId);

  return {
    banOf: (guildId, userId) =>
      db
        .select()
        .from(bans)
        .where(isBan(guildId, keyedHash(guildId, userId)))
        .get(),
    bans: (guildId) =>
      db
        .select()
        .from(bans)
        .where(eq(bans.guildId, guildId))
        .orderBy(desc(bans.at), bans.hash)
        .all(),
    banCount: (guildId) =>
      db.select({ rows: count() }).from(bans).where(eq(bans.guildId, guildId)).get()?.rows ?? 0,
    ban: (guildId, { userId, name }, at) =>
      void db
        .insert(bans)
        .values({ guildId, hash: keyedHash(guildId, userId), userId, name, at })
        .run(),
    lift: ({ guildId, hash }) => void db.delete(bans).where(isBan(guildId, hash)).run(),
    log: (guildId) =>
      db.select().from(moderationLog).where(inLog(guildId)).orderBy(desc(moderationLog.id)).all(),
    append(entry) {
      db.insert(moderationLog).values(entry).run();
      const firstToGo = db
        .select({ id: moderationLog.id })
        .from(moderationLog)
        .where(inLog(entry.guildId))
        .orderBy(desc(moderationLog.id))
        .limit(1)
        .offset(MODERATION_LOG_LENGTH);
      db.delete(moderationLog)
        .where(and(inLog(entry.guildId), lte(moderationLog.id, firstToGo)))
        .run();
    },
    forget(userId) {
      db.update(bans).set({ userId: null, name: null }).where(eq(bans.userId, userId)).run();
      db.update(moderationLog)
        .set({ actorId: null, actorName: null })
        .where(eq(moderationLog.actorId, userId))
        .run();
      db.update(moderationLog)
        .set({ subjectId: null, subjectName: null })
        .where(eq(moderationLog.subjectId, userId))
        .run();
    },
    dropGuild(guildId) {
      db.delete(bans).where(eq(bans.guildId, guildId)).run();
      db.delete(moderationLog).where(inLog(guildId)).run();
    },
  };
}
