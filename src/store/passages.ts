import { and, count, desc, eq, gt, gte, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { passages } from "./schema.ts";

export type Passage = typeof passages.$inferSelect;
export type NewPassage = Omit<typeof passages.$inferInsert, "id">;

/** The most characters in a passage, and the most passages by one author at a table. */
export const PASSAGE_LIMITS = { text: 4000, perAuthor: 10_000 } as const;

export interface PassageQueries {
  add(passage: NewPassage): Passage;
  byId(table: number, id: number): Passage | undefined;
  byMessage(messageId: string): Passage | undefined;
  has(interactionId: string): boolean;
  /** The passages from a log position on, in the story's order. Whispers are among them. */
  since(table: number, position: number): Passage[];
  latest(table: number): Passage | undefined;
  latestLineBy(table: number, author: string): Passage | undefined;
  hasWhisperTo(table: number, player: string): boolean;
  /** The whispers to a player, newest first. */
  whispersTo(table: number, player: string, most: number): Passage[];
  /** The last few passages, in the story's order. */
  recent(table: number, most: number): Passage[];
  /** The last few scenes' summaries, in order. Each is at the entry that opened its scene. */
  summaries(table: number, most: number): Passage[];
  summaryAt(table: number, position: number): Passage | undefined;
  /** A player's latest passages in the table's book, newest first. */
  inBookBy(table: number, author: string, most: number): Passage[];
  count(table: number): number;
  countBy(table: number, author: string): number;
  /** A page of a player's public passages, struck or not, newest first. */
  publicBy(table: number, author: string, skip: number, most: number): Passage[];
  /** For each player who has public passages, how many, and how many of them are struck. */
  publicCounts(table: number): { author: string; all: number; struck: number }[];
  strikeAllBy(table: number, author: string, struck: boolean): void;
  /** A page of the passages that hold this text, in the order of their ids. */
  holding(table: number, text: string, afterId: number, most: number): Passage[];
  /** Removes some of a table's passages, and gives them. */
  removeSome(table: number, most: number): Passage[];
  change(id: number, columns: Partial<NewPassage>): void;
  /** Renames those of the supporting cast who have spoken under one of these names. */
  renameCast(table: number, names: ReadonlyMap<string, string>): void;
  remove(id: number): void;
  /** Removes some of what a player wrote or was whispered, and gives it. */
  removeOf(table: number, player: string, most: number): Passage[];
}

export function passageQueries(db: Db): PassageQueries {
  const all = () => db.select().from(passages);
  const has = db
    .select({ id: passages.id })
    .from(passages)
    .where(eq(passages.interactionId, given("id")))
    .prepare();
  const byMessage = all()
    .where(eq(passages.messageId, given("messageId")))
    .prepare();
  const toPlayer = and(eq(passages.table, given("table")), eq(passages.recipient, given("player")));
  const hasWhisper = db.select({ id: passages.id }).from(passages).where(toPlayer).prepare();
  const last = (table: number, most: number, ...conditions: (SQL | undefined)[]): Passage[] =>
    all()
      .where(and(eq(passages.table, table), ...conditions))
      .orderBy(desc(passages.position), desc(passages.at), desc(passages.id))
      .limit(most)
      .all();
  const isSummary = eq(passages.kind, "summary");
  const isPublic = and(ne(passages.kind, "whisper"), eq(passages.leftOut, false));
  const isTold = eq(passages.struck, false);
  const by = (table: number, author: string): SQL | undefined =>
    and(eq(passages.table, table), eq(passages.author, author));
  const removeSome = (table: number, most: number, condition?: SQL): Passage[] => {
    const some = db
      .select({ id: passages.id })
      .from(passages)
      .where(and(eq(passages.table, table), condition))
      .limit(most);
    return db.delete(passages).where(inArray(passages.id, some)).returning().all();
  };
  return {
    recent: (table, most) => last(table, most).reverse(),
    latestLineBy: (table, author) =>
      last(table, 1, eq(passages.author, author), eq(passages.kind, "speech"))[0],
    summaries: (table, most) => last(table, most, isSummary, isTold).reverse(),
    summaryAt: (table, position) => last(table, 1, isSummary, eq(passages.position, position))[0],
    inBookBy: (table, author, most) =>
      last(table, most, eq(passages.author, author), isPublic, isTold),
    publicBy: (table, author, skip, most) =>
      all()
        .where(and(by(table, author), isPublic))
        .orderBy(desc(passages.id))
        .limit(most)
        .offset(skip)
        .all(),
    publicCounts: (table) =>
      db
        .select({
          author: passages.author,
          all: count(),
          struck: sql<number>`sum(${passages.struck})`,
        })
        .from(passages)
        .where(and(eq(passages.table, table), isPublic))
        .groupBy(passages.author)
        .all(),
    strikeAllBy: (table, author, struck) =>
      void db
        .update(passages)
        .set({ struck })
        .where(and(by(table, author), ne(passages.kind, "whisper")))
        .run(),
    holding: (table, text, afterId, most) =>
      all()
        .where(
          and(
            eq(passages.table, table),
            gt(passages.id, afterId),
            sql`(instr(${passages.text}, ${text}) OR instr(${passages.speakerName}, ${text}))`,
          ),
        )
        .orderBy(passages.id)
        .limit(most)
        .all(),
    countBy: (table, author) =>
      db.select({ rows: count() }).from(passages).where(by(table, author)).get()?.rows ?? 0,
    hasWhisperTo: (table, player) => hasWhisper.get({ table, player }) !== undefined,
    whispersTo: (table, player, most) =>
      all().where(toPlayer).orderBy(desc(passages.id)).limit(most).all({ table, player }),
    add: (passage) => db.insert(passages).values(passage).returning().get(),
    byId: (table, id) =>
      all()
        .where(and(eq(passages.table, table), eq(passages.id, id)))
        .get(),
    byMessage: (messageId) => byMessage.get({ messageId }),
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
    renameCast(table, names) {
      // A player's character has its seat for an id, and someone made up on the spot has none.
      const isCast = and(eq(passages.table, table), sql`${passages.speakerId} NOT GLOB 'p[0-9]*'`);
      const used = db.selectDistinct({ name: passages.speakerName }).from(passages).where(isCast);
      for (const { name } of used.all()) {
        const speakerName = name && names.get(name);
        if (name && speakerName)
          db.update(passages)
            .set({ speakerName })
            .where(and(isCast, eq(passages.speakerName, name)))
            .run();
      }
    },
    remove: (id) => void db.delete(passages).where(eq(passages.id, id)).run(),
    removeSome,
    removeOf: (table, player, most) =>
      removeSome(table, most, or(eq(passages.author, player), eq(passages.recipient, player))),
  };
}
