/** Whether play is waiting for a stand-in or the guide. */
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import type { Store } from "../../src/store/store.ts";
import type { TableRow } from "../../src/store/tables.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { Refused } from "../../src/table/core/reducer/context.ts";
import { isPersonAway, isStopped, participants } from "../../src/table/core/reducer/state.ts";
import { prepare } from "../../src/table/core/storage/commit.ts";
import { latestRun } from "../../src/table/core/storage/log.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { FEATURES } from "../../src/table/index.ts";

/** A move that the bot would make at a stored table, and that the rules would accept. */
export function owedMove(store: Store, row: TableRow): string | undefined {
  const services = createServices(store, GAMES, FEATURES);
  const table = readTable(services, row);
  const { game, match } = table;
  const isDeserted = participants(game, match.state).every((one) => isPersonAway(game, match, one));
  if (match.state.stage === "over" || isStopped(table) || isDeserted) return undefined;
  const run = latestRun(services, table).map(({ actor, moderator, action, events }) => ({
    before: table,
    actor: { player: actor, moderator },
    action,
    events,
  }));
  const chance = chanceAt(row.seed, row.position + 1, `bot${match.tableState.salt ?? ""}`);
  for (const feature of services.features)
    for (const { by, action } of feature.moves?.(services, table, run, chance) ?? []) {
      try {
        prepare(services, table, { actor: { player: by, moderator: false }, action });
        return `${by} has yet to play ${JSON.stringify(action)}`;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    }
  return undefined;
}
