import {
  and,
  count,
  desc,
  eq,
  gt,
  isNotNull,
  isNull,
  lte,
  max,
  ne,
  type SQL,
  sql,
} from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "./database.ts";
import { allGiven, given } from "./placeholders.ts";
import { aliases, log, members, tables } from "./schema.ts";

export type TableRow = typeof tables.$inferSelect;
export type Member = Omit<typeof members.$inferSelect, "table" | "locale" | "listed"> &
  Pick<typeof members.$inferInsert, "locale" | "listed">;
export type ChannelLoss = NonNullable<TableRow["channelLost"]>;
export type Progress = Pick<
  TableRow,
  "position" | "format" | "tableState" | "state" | "playedAt" | "wakeAt" | "idleAt"
>;

/** Selects one field of a JSON column. Damaged JSON has no fields, rather than failing the query. */
export function field(column: SQLiteColumn, path: string): SQL<string | null> {
  return sql`CASE WHEN json_valid(${column}) THEN json_extract(${column}, ${path}) END`;
}

export const STAGE = field(tables.state, "$.stage");
/** As `hostOf`. */
export const IS_HOST = eq(
  members.player,
  sql`coalesce(${field(tables.state, "$.keeper")}, ${field(tables.state, "$.host")})`,
);
export const IS_KEPT = isNull(tables.deletedAt);
const HAS_CHANNEL = and(IS_KEPT, isNull(tables.channelLost));

/**
 * The queries on tables and their members. A deleted table is found only by the queries that say
 * so, and by those that give keys.
 */
export interface TableQueries {
  byKey(key: number): TableRow | undefined;
  evenIfDeleted(key: number): TableRow | undefined;
  /** A channel's deleted tables, the latest deleted first. */
  deletedIn(channelId: string): { key: number }[];
  deletedBy(time: number): number[];
  /** The turn of a channel's latest game, deleted or not. */
  lastTurnIn(channelId: string): number;
  /** How many lobbies a person hosts now. */
  lobbiesOf(userId: string): number;
  /** How many tables a person has opened since a time, deleted ones included. */
  openedBy(userId: string, since: number): number;
  exists(key: number): boolean;
  /** Finds a table by its own id, or an alias. */
  byId(id: string): TableRow | undefined;
  addAlias(key: number, id: string): void;
  allKeys(): number[];
  /** Finds a deleted table by its own id. */
  deletedById(id: string): TableRow | undefined;
  latestIn(channelId: string): TableRow | undefined;
  /** A channel's games, the latest first. */
  recentIn(channelId: string, most: number): TableRow[];
  /** A person's other tables of one game in one server, the latest played first. */
  siblings(
    of: Pick<TableRow, "key" | "game" | "guildId">,
    userId: string,
    most: number,
  ): TableRow[];
  withMember(userId: string): TableRow[];

  keysWithMember(userId: string): number[];
  keysInGuild(guildId: string): number[];
  /** The tables whose time to wake has come. */
  waking(now: number, most: number): TableRow[];
  /** The lobbies that are due to give up their channels. */
  idle(now: number, most: number): TableRow[];
  add(row: typeof tables.$inferInsert): number;
  save(key: number, progress: Progress): void;
  saveCalls(key: number, calls: string | null): void;
  change(key: number, columns: Partial<Omit<TableRow, "key">>): void;
  /** Removes a table, and everything that belongs to it. */
  remove(key: number): void;
  members(key: number): Member[];
  putMember(key: number, member: Member): void;
}

export function tableQueries(db: Db): TableQueries {
  const hasKey = eq(tables.key, given("key"));
  const byKey = db.select().from(tables).where(and(hasKey, IS_KEPT)).prepare();
  const exists = db.select({ key: tables.key }).from(tables).where(and(hasKey, IS_KEPT)).prepare();
  const byId = db
    .select()
    .from(tables)
    .where(and(eq(tables.id, given("id")), IS_KEPT))
    .prepare();
  const byAlias = db
    .select({ row: tables })
    .from(aliases)
    .innerJoin(tables, eq(aliases.table, tables.key))
    .where(and(eq(aliases.id, given("id")), IS_KEPT))
    .prepare();
  const inChannel = eq(tables.channelId, given("channelId"));
  const inOrder = () =>
    db
      .select()
      .from(tables)
      .where(and(inChannel, HAS_CHANNEL))
      .orderBy(desc(tables.turn), desc(tables.key));
  const latestIn = inOrder().prepare();
  const deletedIn = db
    .select({ key: tables.key })
    .from(tables)
    .where(and(inChannel, isNotNull(tables.deletedAt)))
    .orderBy(desc(tables.deletedAt), desc(tables.key))
    .prepare();
  const save = db
    .update(tables)
    .set(allGiven("position", "format", "tableState", "state", "playedAt", "wakeAt", "idleAt"))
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
      listed: members.listed,
    })
    .from(members)
    .where(eq(members.table, given("key")))
    .prepare();
  const putMember = db
    .insert(members)
    .values(allGiven("table", "player", "userId", "name", "locale", "listed"))
    .onConflictDoUpdate({
      target: [members.table, members.player],
      set: allGiven("userId", "name", "locale", "listed"),
    })
    .prepare();
  const joined = () =>
    db
      .select({ row: tables })
      .from(members)
      .innerJoin(tables, and(eq(members.table, tables.key), IS_KEPT));

  return {
    byKey: (key) => byKey.get({ key }),
    evenIfDeleted: (key) => db.select().from(tables).where(eq(tables.key, key)).get(),
    deletedIn: (channelId) => deletedIn.all({ channelId }),
    deletedBy: (time) =>
      db
        .select({ key: tables.key })
        .from(tables)
        .where(lte(tables.deletedAt, time))
        .all()
        .map(({ key }) => key),
    lastTurnIn: (channelId) =>
      db
        .select({ turn: max(tables.turn) })
        .from(tables)
        .where(eq(tables.channelId, channelId))
        .get()?.turn ?? 0,
    lobbiesOf: (userId) =>
      db
        .select({ rows: count() })
        .from(members)
        .innerJoin(tables, eq(members.table, tables.key))
        .where(and(eq(members.userId, userId), IS_KEPT, eq(STAGE, "lobby"), IS_HOST))
        .get()?.rows ?? 0,
    openedBy: (userId, since) =>
      db
        .select({ rows: count() })
        .from(members)
        .innerJoin(log, and(eq(log.table, members.table), eq(log.position, 0)))
        .where(and(eq(members.userId, userId), eq(log.actor, members.player), gt(log.at, since)))
        .get()?.rows ?? 0,
    exists: (key) => exists.get({ key }) !== undefined,
    byId: (id) => byId.get({ id }) ?? byAlias.get({ id })?.row,
    addAlias: (table, id) => void db.insert(aliases).values({ id, table }).run(),
    allKeys: () =>
      db
        .select({ key: tables.key })
        .from(tables)
        .all()
        .map(({ key }) => key),
    deletedById: (id) =>
      db
        .select()
        .from(tables)
        .where(and(eq(tables.id, id), isNotNull(tables.deletedAt)))
        .get(),
    latestIn: (channelId) => latestIn.get({ channelId }),
    recentIn: (channelId, most) => inOrder().limit(most).all({ channelId }),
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
      db
        .select()
        .from(tables)
        .where(and(lte(tables.wakeAt, now), HAS_CHANNEL))
        .limit(most)
        .all(),
    idle: (now, most) =>
      db
        .select()
        .from(tables)
        .where(and(lte(tables.idleAt, now), HAS_CHANNEL))
        .limit(most)
        .all(),
    add: (row) => Number(db.insert(tables).values(row).run().lastInsertRowid),
    save: (key, progress) => void save.run({ key, ...progress }),
    saveCalls: (key, calls) => void saveCalls.run({ key, calls }),
    change: (key, columns) => void db.update(tables).set(columns).where(eq(tables.key, key)).run(),
    remove: (key) => void db.delete(tables).where(eq(tables.key, key)).run(),
    members: (key) => membersOf.all({ key }),
    putMember: (table, member) =>
      void putMember.run({
        table,
        ...member,
        locale: member.locale ?? null,
        listed: Number(member.listed ?? true),
      }),
  };
}
