/**
 * Reading and saving a game's state. Its kept characters pile up and seldom change, so they are
 * saved apart, and the state's `kept` is the position of the action that last changed them.
 */
import { createHash } from "node:crypto";
import type * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import type { BaseState } from "../../../engine/seats.ts";
import type { Store } from "../../../store/store.ts";
import type { TableRow } from "../../../store/tables.ts";
import type { Services } from "../model/services.ts";
import { type Table, UnreadableTable } from "../model/table.ts";
import { type Match, TableState } from "../reducer/state.ts";

/** It comes first, so that it can be found even in a damaged state. */
const KEPT_AT = /^\{"kept":(\d+)/;

export function formatOf(game: Game): number {
  return (game.rules.upgrades?.state?.length ?? 0) + 1;
}

export function readStored<T>(
  schema: z.ZodType<T>,
  json: string,
  upgrade = (value: unknown): unknown => value,
): T {
  let value: unknown;
  try {
    value = upgrade(JSON.parse(json));
  } catch {
    throw new UnreadableTable("Stored JSON is damaged");
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UnreadableTable(
    `Stored JSON has an unfit value at “${result.error.issues[0]?.path.join(".")}”`,
  );
}

/** A table's stored state or snapshot, with its kept characters in their place. */
export function wholeState(store: Store, key: number, state: string): string {
  return state.replace(
    KEPT_AT,
    (_, position) => `{"kept":${store.keptLists.at(key, Number(position)) ?? null}`,
  );
}

/** Brings a whole state up to today's format, one step at a time, and checks it. */
export function readState(
  game: Game,
  { format, state }: Pick<TableRow, "format" | "state">,
): BaseState {
  if (format > formatOf(game)) throw new UnreadableTable("The game was saved by a newer Clowder");
  const steps = game.rules.upgrades?.state?.slice(format - 1) ?? [];
  return readStored(game.rules.state, state, (stored) =>
    steps.reduce((value, step) => step(value), stored),
  );
}

function checksumOf({ game, format, state, tableState }: TableRow): string {
  return createHash("sha1")
    .update(`${game} ${format} ${tableState}`)
    .update(state)
    .digest("base64");
}

/** Notes that this process wrote the table's state, so it needs no upgrade or check while it stays the same. */
export function trustState({ trustedStates }: Services, { row, match }: Table): void {
  trustedStates.set(row.key, { checksum: checksumOf(row), kept: match.state.kept });
}

export function readMatch({ store, trustedStates }: Services, game: Game, row: TableRow): Match {
  const trusted = trustedStates.get(row.key);
  if (trusted?.checksum !== checksumOf(row))
    return {
      tableState: readStored(TableState, row.tableState),
      state: readState(game, { format: row.format, state: wholeState(store, row.key, row.state) }),
    };
  const state: BaseState = JSON.parse(row.state);
  state.kept = trusted.kept;
  return { tableState: JSON.parse(row.tableState), state };
}

/** Gives the JSON of the state after a table's next action, and saves its kept characters if they have changed. */
export function storeState(store: Store, { game, row, match }: Table, state: BaseState): string {
  const { kept, ...rest } = state;
  if (kept.length === 0) return JSON.stringify(state);
  const isSame = kept === match.state.kept && row.format === formatOf(game);
  const savedAt = isSame ? KEPT_AT.exec(row.state)?.[1] : undefined;
  const position = Number(savedAt ?? row.position + 1);
  if (savedAt === undefined) {
    store.keptLists.prune(row.key);
    store.keptLists.add({ table: row.key, position, kept: JSON.stringify(kept) });
  }
  return JSON.stringify({ kept: position, ...rest });
}
