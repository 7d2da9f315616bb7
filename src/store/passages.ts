import { and, count, desc, eq, gte, or } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { passages } from "./schema.ts";

export type Passage = typeof passages.$inferSelect;
export type NewPassage = Omit<typeof passages.$inferInsert, "id">;

/** In characters for one passage, and in passages for one table. */
export const PASSAGE_LIMITS = { text: 4000, perTable: 10_000 } as const;

export interface PassageQueries {
  add(passage: NewPassage): Passage;
  byId(table: number, id: number): Passage | undefined;
  byMessage(messageId: string): Passage | undefined;
  has(interactionId: string): boolean;
  /** In the story's order, from a log position on. Whispers are among them. */
  since(table: number, position: number): Passage[];
  latest(table: number): Passage | undefined;
  hasWhisperTo(table: number, player: string): boolean;
  /** Newest first. */
  whispersTo(table: number, player: string, most: number): Passage[];
  whispers(table: number): Passage[];
  /** The newest message of a webhook that holds this portrait as a file. */
  carrierOf(table: number, webhookId: string, portraitKey: string): string | undefined;
  count(table: number): number;
  change(id: number, columns: Partial<NewPassage>): void;
  /** Gives another name to every speaker who had one of these. */
  renameSpeakers(table: number, names: ReadonlySet<string>, to: string): void;
  remove(id: number): void;
  /** Removes all that a player wrote or was whispered, and gives it. */
  removeOf(table: number, player: string): Passage[];
}

export function passageQueries(db: Db): PassageQueries {
  const all = () => db.select().from(passages);
  const has = db
    .select({ id: passages.id })
    .from(passages)
    .where(eq(passages.interactionId, given("id")))
    .prepare();
  const toPlayer = and(eq(passages.table, given("table")), eq(passages.recipient, given("player")));
  const hasWhisper = db.select({ id: passages.id }).from(passages).where(toPlayer).prepare();
  return {
    hasWhisperTo: (table, player) => hasWhisper.get({ table, player }) !== undefined,
    whispersTo: (table, player, most) =>
      all().where(toPlayer).orderBy(desc(passages.id)).limit(most).all({ table, player }),
    whispers: (table) =>
      all()
        .where(and(eq(passages.table, table), eq(passages.kind, "whisper")))
        .all(),
    carrierOf: (table, webhookId, portraitKey) =>
      all()
        .where(
          and(
            eq(passages.table, table),
            eq(passages.portraitKey, portraitKey),
            eq(passages.webhookId, webhookId),
          ),
        )
        .orderBy(desc(passages.id))
        .get()?.messageId ?? undefined,
    add: (passage) => db.insert(passages).values(passage).returning().get(),
    byId: (table, id) =>
      all()
        .where(and(eq(passages.table, table), eq(passages.id, id)))
        .get(),
    byMessage: (messageId) => all().where(eq(passages.messageId, messageId)).get(),
    has: (id) => has.get({ id }) !== undefined,
    since: (table, position) =>
      all()
        .where(and(eq(passages.table, table), gte(passages.position, position)))
        .orderBy(passages.position, passages.at, passages.id)
        .all(),
    latest: (table) => all().where(eq(passages.table, table)).orderBy(desc(passages.id)).get(),
    count: (table) =>
      db.select({ rows: count() }).from(passages).where(eq(passages.table, table)).get()?.rows ?? 0,
    change: (id, columns) => void db.update(passages).set(columns).where(eq(passages.id, id)).run(),
    renameSpeakers(table, names, to) {
      const ofTable = eq(passages.table, table);
      const used = db.selectDistinct({ name: passages.speakerName }).from(passages).where(ofTable);
      for (const { name } of used.all()) {
        if (!name || !names.has(name)) continue;
        db.update(passages)
          .set({ speakerName: to })
          .where(and(ofTable, eq(passages.speakerName, name)))
          .run();
      }
    },
    remove: (id) => void db.delete(passages).where(eq(passages.id, id)).run(),
    removeOf: (table, player) =>
      db
        .delete(passages)
        .where(
          and(
            eq(passages.table, table),
            or(eq(passages.author, player), eq(passages.recipient, player)),
          ),
        )
        .returning()
        .all(),
  };
}
