/**
 * Who has been erased, as keyed hashes. The list is a file beside the database, since it has to
 * outlast a restore. Its first line is the key, and each further line is one person's hash and
 * the time of their latest erasure.
 */

import { createHmac, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { realPath } from "./lock.ts";
import { bans, drafts, members, mentions, meta, moderationLog, people } from "./schema.ts";

export const ERASURES_SUFFIX = ".erased";
/** In `meta`: the time of the latest erasure that this database has been through. */
const THROUGH = "erased-through";

export interface ErasureList {
  add(userId: string, now: number): void;
  /** Those whom the database knows, though they were erased after it was copied. Call it in a transaction. */
  takeMissed(): string[];
}

export function newHashKey(): string {
  return randomBytes(32).toString("hex");
}

export function keyedHash(key: string, userId: string): string {
  return createHmac("sha256", key).update(userId).digest("hex").slice(0, 32);
}

export function erasureList(db: Db): ErasureList {
  if (db.$client.memory) return { add: () => undefined, takeMissed: () => [] };
  const path = realPath(db.$client.name) + ERASURES_SUFFIX;

  function read(): { key: string | undefined; erased: { at: number; hash: string }[] } {
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    const erased = [...text.matchAll(/^(\d+) ([0-9a-f]{32})$/gm)];
    return {
      key: /^[0-9a-f]{64}$/m.exec(text)?.[0],
      erased: erased.map(([, at, hash = ""]) => ({ at: Number(at), hash })),
    };
  }

  const through = (): number =>
    db.select().from(meta).where(eq(meta.name, THROUGH)).get()?.value ?? 0;

  function setThrough(value: number): void {
    db.insert(meta)
      .values({ name: THROUGH, value })
      .onConflictDoUpdate({ target: meta.name, set: { value } })
      .run();
  }

  return {
    add(userId, now) {
      const { key: known, erased } = read();
      const key = known ?? newHashKey();
      const at = Math.max(now, through() + 1, (erased.at(-1)?.at ?? 0) + 1);
      setThrough(at);
      const hash = keyedHash(key, userId);
      const entries = [...erased.filter((each) => each.hash !== hash), { at, hash }];
      const text = [key, ...entries.map((each) => `${each.at} ${each.hash}`), ""].join("\n");
      writeFileSync(`${path}.next`, text, { mode: 0o600, flush: true });
      renameSync(`${path}.next`, path);
    },
    takeMissed() {
      const { key, erased } = read();
      const since = through();
      const missed = erased.filter(({ at }) => at > since);
      const last = missed.at(-1);
      if (!key || !last) return [];
      setThrough(last.at);
      const hashes = new Set(missed.map(({ hash }) => hash));
      return db
        .select({ id: members.userId })
        .from(members)
        .union(db.select({ id: people.userId }).from(people))
        .union(db.select({ id: drafts.userId }).from(drafts))
        .union(db.select({ id: mentions.userId }).from(mentions))
        .union(db.select({ id: bans.userId }).from(bans))
        .union(db.select({ id: moderationLog.actorId }).from(moderationLog))
        .union(db.select({ id: moderationLog.subjectId }).from(moderationLog))
        .all()
        .flatMap(({ id }) => (id && hashes.has(keyedHash(key, id)) ? id : []));
    },
  };
}
