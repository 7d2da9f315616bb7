/** The queries behind lists of games. They give places, so that only a page's games are read. */

import { and, desc, eq, isNull, min, ne, type SQL, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { members, posts, tables } from "./schema.ts";
import { field, IS_HOST, IS_KEPT, STAGE, type TableRow } from "./tables.ts";

/** Where a table is, without its game. */
export type TablePlace = Pick<TableRow, "key" | "channelId"> & { parentId: string | null };

export type Heading = Pick<TableRow, "key" | "id" | "game" | "channelId" | "playedAt"> & {
  pitch: string | null;
};

/** All of a person's games, the finished ones, or the unfinished ones that they host. */
export type WhichGames = "all" | "finished" | "hosted";

export interface ListingQueries {
  /**
   * A person's games: those that ask them something, those without a channel, the others that are
   * running, the deleted and then the finished. Each kind has its latest played first.
   */
  ofPerson(userId: string): number[];
  /** Enough of a person's games to search them by, the latest played first. None is deleted. */
  headings(userId: string, which: WhichGames): Heading[];
  /** A server's games, in the same order. */
  ofGuild(guildId: string): number[];
  /** A server's unfinished games that have a channel: lobbies, and then the latest played. */
  runningIn(guildId: string): TablePlace[];
  /** One game for each person who hosts any in a server. */
  onePerHost(guildId: string): number[];
  /** How many of a server's games a person hosts. */
  hostedIn(guildId: string, userId: string): number;
}

const WHICH = {
  all: undefined,
  finished: eq(STAGE, "over"),
  hosted: and(ne(STAGE, "over"), IS_HOST),
};
const LATEST_FIRST = [desc(tables.playedAt), desc(tables.key)];

function byStanding(isAsked: SQL): SQL {
  return sql`CASE WHEN NOT ${IS_KEPT} THEN 3 WHEN ${STAGE} = 'over' THEN 4
    WHEN ${tables.channelLost} IS NOT NULL THEN 1 WHEN ${isAsked} THEN 0 ELSE 2 END`;
}

function keysOf(rows: readonly { key: number | null }[]): number[] {
  return rows.flatMap(({ key }) => key ?? []);
}

export function listingQueries(db: Db): ListingQueries {
  const atTable = eq(members.table, tables.key);
  const isOf = (userId: string): SQL | undefined =>
    and(eq(members.userId, userId), eq(members.listed, true));
  // A letter after the id marks a further seat of the same account.
  const isAsked = sql`${field(posts.body, "$.asked")} GLOB '*"' || ${members.player} || '[ a-z]*'
    AND ${field(tables.tableState, "$.adjourned")} IS NULL`;

  return {
    ofPerson: (userId) =>
      keysOf(
        db
          .select({ key: tables.key })
          .from(members)
          .innerJoin(tables, atTable)
          .leftJoin(posts, and(eq(posts.table, tables.key), eq(posts.holder, "board")))
          .where(isOf(userId))
          .orderBy(byStanding(isAsked), ...LATEST_FIRST)
          .all(),
      ),
    headings(userId, which) {
      const { key, id, game, channelId, playedAt } = tables;
      return db
        .select({
          key,
          id,
          game,
          channelId,
          playedAt,
          pitch: field(tables.settings, "$.pitch.text"),
        })
        .from(members)
        .innerJoin(tables, atTable)
        .where(and(isOf(userId), IS_KEPT, WHICH[which]))
        .orderBy(...LATEST_FIRST)
        .all();
    },
    ofGuild: (guildId) =>
      keysOf(
        db
          .select({ key: tables.key })
          .from(tables)
          .where(eq(tables.guildId, guildId))
          .orderBy(byStanding(sql`0`), ...LATEST_FIRST)
          .all(),
      ),
    runningIn: (guildId) =>
      db
        .select({
          key: tables.key,
          channelId: tables.channelId,
          parentId: field(tables.settings, "$.parentId"),
        })
        .from(tables)
        .where(
          and(eq(tables.guildId, guildId), IS_KEPT, isNull(tables.channelLost), ne(STAGE, "over")),
        )
        .orderBy(desc(eq(STAGE, "lobby")), desc(tables.playedAt))
        .all(),
    onePerHost: (guildId) =>
      keysOf(
        db
          .select({ key: min(tables.key) })
          .from(tables)
          .innerJoin(members, and(atTable, IS_HOST))
          .where(and(eq(tables.guildId, guildId), IS_KEPT))
          .groupBy(members.userId)
          .all(),
      ),
    hostedIn: (guildId, userId) =>
      db
        .select({ key: tables.key })
        .from(members)
        .innerJoin(tables, atTable)
        .where(and(eq(members.userId, userId), eq(tables.guildId, guildId), IS_KEPT, IS_HOST))
        .all().length,
  };
}
