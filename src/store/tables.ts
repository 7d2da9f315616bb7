import { and, desc, eq, lte, ne, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { aliases, members, posts, tables } from "./schema.ts";

export type TableRow = typeof tables.$inferSelect;
export type Member = Omit<typeof members.$inferSelect, "table" | "locale"> &
  Pick<typeof members.$inferInsert, "locale">;
export type Progress = Pick<
  TableRow,
  "position" | "format" | "tableState" | "state" | "playedAt" | "wakeAt"
>;

/** Where a table is, without its game. */
export type TablePlace = Pick<TableRow, "key" | "channelId"> & { parentId: string | null };

/** Damaged JSON has no fields, rather than failing the query. */
function field(column: SQLiteColumn, path: string): SQL<string | null> {
  return sql`CASE WHEN json_valid(${column}) THEN json_extract(${column}, ${path}) END`;
}

const STAGE = field(tables.state, "$.stage");
const PLACE = {
  key: tables.key,
  channelId: tables.channelId,
  parentId: field(tables.settings, "$.parentId"),
};

export interface TableQueries {
  byKey(key: number): TableRow | undefined;
  exists(key: number): boolean;
  /** By its own id, or an alias. */
  byId(id: string): TableRow | undefined;
  addAlias(key: number, id: string): void;
  allKeys(): number[];
  latestIn(channelId: string): TableRow | undefined;
  /** A person's other tables of one game in one server, the latest played first. */
  siblings(
    of: Pick<TableRow, "key" | "game" | "guildId">,
    userId: string,
    most: number,
  ): TableRow[];
  withMember(userId: string): TableRow[];
  /** A person's unfinished games: those whose board asks them something, and then the latest played. */
  runningWith(userId: string, most: number): TablePlace[];
  /** A server's unfinished games: lobbies, and then the latest played. */
  runningIn(guildId: string): TablePlace[];
  keysWithMember(userId: string): number[];
  keysInGuild(guildId: string): number[];
  /** Those whose time to wake has come. */
  waking(now: number, most: number): TableRow[];
  add(row: Omit<TableRow, "key">): number;
  save(key: number, progress: Progress): void;
  saveCalls(key: number, calls: string | null): void;
  change(key: number, columns: Partial<Omit<TableRow, "key">>): void;
  /** Everything that belongs to the table goes with it. */
  remove(key: number): void;
  members(key: number): Member[];
  putMember(key: number, member: Member): void;
}

export function tableQueries(db: Db): TableQueries {
  const byKey = db
    .select()
    .from(tables)
    .where(eq(tables.key, given("key")))
    .prepare();
  const exists = db
    .select({ key: tables.key })
    .from(tables)
    .where(eq(tables.key, given("key")))
    .prepare();
  const byId = db
    .select()
    .from(tables)
    .where(eq(tables.id, given("id")))
    .prepare();
  const byAlias = db
    .select({ row: tables })
    .from(aliases)
    .innerJoin(tables, eq(aliases.table, tables.key))
    .where(eq(aliases.id, given("id")))
    .prepare();
  const latestIn = db
    .select()
    .from(tables)
    .where(eq(tables.channelId, given("channelId")))
    .orderBy(desc(tables.key))
    .prepare();
  const save = db
    .update(tables)
    .set(allGiven("position", "format", "tableState", "state", "playedAt", "wakeAt"))
    .where(eq(tables.key, given("key")))
    .prepare();
  const saveCalls = db
    .update(tables)
    .set(allGiven("calls"))
    .where(eq(tables.key, given("key")))
    .prepare();
  const membersOf = db
    .select({
      player: members.player,
      userId: members.userId,
      name: members.name,
      locale: members.locale,
    })
    .from(members)
    .where(eq(members.table, given("key")))
    .prepare();
  const putMember = db
    .insert(members)
    .values(allGiven("table", "player", "userId", "name", "locale"))
    .onConflictDoUpdate({
      target: [members.table, members.player],
      set: allGiven("userId", "name", "locale"),
    })
    .prepare();
  const joined = () =>
    db.select({ row: tables }).from(members).innerJoin(tables, eq(members.table, tables.key));

  return {
    byKey: (key) => byKey.get({ key }),
    exists: (key) => exists.get({ key }) !== undefined,
    byId: (id) => byId.get({ id }) ?? byAlias.get({ id })?.row,
    addAlias: (table, id) => void db.insert(aliases).values({ id, table }).run(),
    allKeys: () =>
      db
        .select({ key: tables.key })
        .from(tables)
        .all()
        .map(({ key }) => key),
    latestIn: (channelId) => latestIn.get({ channelId }),
    siblings: ({ key, game, guildId }, userId, most) =>
      joined()
        .where(
          and(
            eq(members.userId, userId),
            eq(tables.guildId, guildId),
            eq(tables.game, game),
            ne(tables.key, key),
          ),
        )
        .orderBy(desc(tables.playedAt), desc(tables.key))
        .limit(most)
        .all()
        .map(({ row }) => row),
    withMember: (userId) =>
      joined()
        .where(eq(members.userId, userId))
        .all()
        .map(({ row }) => row),
    runningWith: (userId, most) =>
      db
        .select(PLACE)
        .from(members)
        .innerJoin(tables, eq(members.table, tables.key))
        .leftJoin(posts, and(eq(posts.table, tables.key), eq(posts.holder, "board")))
        .where(and(eq(members.userId, userId), ne(STAGE, "over")))
        .orderBy(
          // A letter after the id marks a further seat of the same account.
          desc(sql`${field(posts.body, "$.asked")} GLOB '*"' || ${members.player} || '[ a-z]*'`),
          desc(tables.playedAt),
        )
        .limit(most)
        .all(),
    runningIn: (guildId) =>
      db
        .select(PLACE)
        .from(tables)
        .where(and(eq(tables.guildId, guildId), ne(STAGE, "over")))
        .orderBy(desc(eq(STAGE, "lobby")), desc(tables.playedAt))
        .all(),
    keysWithMember: (userId) =>
      db
        .select({ key: members.table })
        .from(members)
        .where(eq(members.userId, userId))
        .all()
        .map(({ key }) => key),
    keysInGuild: (guildId) =>
      db
        .select({ key: tables.key })
        .from(tables)
        .where(eq(tables.guildId, guildId))
        .all()
        .map(({ key }) => key),
    waking: (now, most) =>
      db.select().from(tables).where(lte(tables.wakeAt, now)).limit(most).all(),
    add: (row) => Number(db.insert(tables).values(row).run().lastInsertRowid),
    save: (key, progress) => void save.run({ key, ...progress }),
    saveCalls: (key, calls) => void saveCalls.run({ key, calls }),
    change: (key, columns) => void db.update(tables).set(columns).where(eq(tables.key, key)).run(),
    remove: (key) => void db.delete(tables).where(eq(tables.key, key)).run(),
    members: (key) => membersOf.all({ key }),
    putMember: (table, member) =>
      void putMember.run({ table, ...member, locale: member.locale ?? null }),
  };
}
