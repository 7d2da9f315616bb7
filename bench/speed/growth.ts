/** Does an action cost more in a longer game, or in a fuller database? No Discord is involved. */

import { join } from "node:path";
import { GAMES } from "../../src/games/catalog.ts";
import type { Store } from "../../src/store/store.ts";
import { boardOf } from "../../src/table/core/board/board.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { commit, prepare } from "../../src/table/core/storage/commit.ts";
import { FEATURES } from "../../src/table/index.ts";
import { StoredMatch } from "../../test/table/stored-match.ts";
import { percentile } from "./load.ts";
import { playOn, populate } from "./populate.ts";
import type { Findings, Row } from "./row.ts";

const SHORT_GAME = 300;
const ROUNDS = 30;
const ACTIONS_IN_ROUND = 10;

/** Times reading the table, acting, saving and drawing the board. */
class TimedMatch extends StoredMatch {
  times: number[] | undefined;

  override apply(actor, action) {
    const started = performance.now();
    const before = this.stored;
    const prepared = prepare(this.services, before, { actor, action });
    const table = commit(this.services, before, prepared);
    boardOf(table);
    this.times?.push(performance.now() - started);
    Object.assign(this, {
      match: table.match,
      logged: prepared.events,
      position: table.row.position,
    });
  }
}

function tablesIn(store: Store, name: string, actions: number): TimedMatch[] {
  const services = createServices(store, GAMES, FEATURES);
  return GAMES.map(
    (game) => playOn(new TimedMatch(game, `${name} ${game.id}`, services), actions) as TimedMatch,
  );
}

/** The two sides take turns, so that a noisy moment falls on both. */
function compare(
  small: readonly TimedMatch[],
  large: readonly TimedMatch[],
): Pick<Row, "base" | "value"> {
  const [smallTimes, largeTimes]: number[][] = [[], []];
  for (const table of small) table.times = smallTimes;
  for (const table of large) table.times = largeTimes;
  for (let round = 0; round < ROUNDS; round++) {
    for (const table of [...small, ...large]) playOn(table, ACTIONS_IN_ROUND);
  }
  return { base: percentile(smallTimes, 0.5), value: percentile(largeTimes, 0.5) };
}

export function measureGrowth(directory: string, games: number): Findings {
  const few = populate(join(directory, "few.db"), games / 10);
  const many = populate(join(directory, "many.db"), games);
  const stored = compare(tablesIn(few, "same", SHORT_GAME), tablesIn(many, "same", SHORT_GAME));
  // Both are measured over their next 300 actions, so the long game starts at ten times the midpoint.
  const midpoint = SHORT_GAME + (ROUNDS * ACTIONS_IN_ROUND) / 2;
  const length = compare(
    tablesIn(many, "short", SHORT_GAME),
    tablesIn(many, "long", midpoint * 10),
  );
  few.close();
  many.close();
  const common = { unit: "ms", most: { ratio: 1.2 } };
  const rows = [
    { figure: "An action in a game ten times as long", baseIs: "short game", ...common, ...length },
    {
      figure: "An action with ten times the games stored",
      baseIs: "few games",
      ...common,
      ...stored,
    },
  ];
  return { rows, notes: [] };
}
