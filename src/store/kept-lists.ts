import { and, eq, notExists, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { keptLists, snapshots, tables } from "./schema.ts";
import { field } from "./tables.ts";

export interface KeptListQueries {
  at(table: number, position: number): string | undefined;
  add(list: typeof keptLists.$inferInsert): void;
  /** Removes the lists that neither the table's state nor a snapshot names. */
  prune(table: number): void;
}

export function keptListQueries(db: Db): KeptListQueries {
  const isUnnamed = (holder: typeof tables | typeof snapshots, isOwn: SQL): SQL =>
    notExists(
      db
        .select({ position: holder.position })
        .from(holder)
        .where(and(isOwn, eq(field(holder.state, "$.kept"), keptLists.position))),
    );
  const ofTable = eq(keptLists.table, given("table"));
  const at = db
    .select({ kept: keptLists.kept })
    .from(keptLists)
    .where(and(ofTable, eq(keptLists.position, given("position"))))
    .prepare();
  const prune = db
    .delete(keptLists)
    .where(
      and(
        ofTable,
        isUnnamed(tables, eq(tables.key, keptLists.table)),
        isUnnamed(snapshots, eq(snapshots.table, keptLists.table)),
      ),
    )
    .prepare();

  return {
    at: (table, position) => at.get({ table, position })?.kept,
    add: (list) => void db.insert(keptLists).values(list).run(),
    prune: (table) => void prune.run({ table }),
  };
}
