import { eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { jobs, logPatches } from "./schema.ts";

export type JobRow = typeof jobs.$inferSelect;
export type LogPatch = typeof logPatches.$inferSelect;

export interface JobQueries {
  /** Saves a job. It gives nothing if one of that name is already waiting. */
  add(name: string, body: string): JobRow | undefined;
  /** Every saved job, oldest first. */
  all(): JobRow[];
  rewrite(id: number, body: string): void;
  remove(id: number): void;
  addPatch(table: number, body: Buffer): void;
  firstPatch(): LogPatch | undefined;
  removePatch(id: number): void;
}

export function jobQueries(db: Db): JobQueries {
  return {
    add: (name, body) =>
      db.insert(jobs).values({ name, body }).onConflictDoNothing().returning().get(),
    all: () => db.select().from(jobs).orderBy(jobs.id).all(),
    rewrite: (id, body) => void db.update(jobs).set({ body }).where(eq(jobs.id, id)).run(),
    remove: (id) => void db.delete(jobs).where(eq(jobs.id, id)).run(),
    addPatch: (table, body) => void db.insert(logPatches).values({ table, body }).run(),
    firstPatch: () => db.select().from(logPatches).orderBy(logPatches.id).get(),
    removePatch: (id) => void db.delete(logPatches).where(eq(logPatches.id, id)).run(),
  };
}
