/** Fills a database with games that were really played, copied many times over. */
import { seedHash } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { openStore, type Store } from "../../src/store/store.ts";
import type { TableRow } from "../../src/store/tables.ts";
import { readState, wholeState } from "../../src/table/core/storage/state.ts";
import { playRandomly } from "../../test/support/random-play.ts";
import { StoredMatch } from "../../test/table/stored-match.ts";

export const PEOPLE_AT_TABLE = 4;
const ORIGINALS_OF_EACH = 5;
const ACTIONS = 100;

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
  readonly userIds: readonly string[];
}

/** Plays on, taking back anything that ends the game. */
export function playOn(table: StoredMatch, actions: number): StoredMatch {
  const after = (): void => void (table.state.stage === "over" && table.undo());
  const options = {
    seed: table.seed,
    people: PEOPLE_AT_TABLE,
    actions,
    avoid: ["last-call"],
    after,
  };
  return playRandomly(table.game, options, table);
}

let originals: StoredMatch[] | undefined;

/** The games take turns, so any run of copies is an even mix. */
function originalFor(index: number): StoredMatch {
  originals ??= Array.from({ length: ORIGINALS_OF_EACH * GAMES.length }, (_, at) =>
    playOn(new StoredMatch(GAMES[at % GAMES.length], `original ${at}`), ACTIONS),
  );
  return originals[index % originals.length];
}

export function gameAt(index: number): string {
  return GAMES[index % GAMES.length].id;
}

/** Copies a table's row, with the kept characters that it names. It throws if the copy can't be read. */
export function copyTable(store: Store, original: StoredMatch, changes: Partial<TableRow>): number {
  const { key: from, ...row } = original.services.store.tables.byKey(original.key);
  const table = store.tables.add({ ...row, ...changes });
  const position = JSON.parse(row.state).kept;
  if (typeof position === "number")
    store.keptLists.add({
      table,
      position,
      kept: original.services.store.keptLists.at(from, position),
    });
  readState(original.game, { ...row, state: wholeState(store, table, row.state) });
  return table;
}

/** The first games are at `places`. The rest lie in channels where nobody is playing. */
export function populate(path: string, games: number, places: readonly Place[] = []): Store {
  const store = openStore(path);
  const columns = "position, at, actor, moderator, rules, type, action, draws, told";
  const copyLog = store.db.$client.prepare(
    `INSERT INTO log (table_key, interaction_id, ${columns})
     SELECT :table, format('%018d', :table * 1000 + position), ${columns} FROM log WHERE table_key = :first`,
  );
  const firstCopies = new Map<StoredMatch, number>();
  store.transaction(() => {
    for (let index = 0; index < games; index++) {
      const original = originalFor(index);
      const { services, key: from } = original;

      const { userIds, ...where } = places[index] ?? {
        guildId: places[index % places.length]?.guildId ?? "1",
        channelId: `idle ${index}`,
        userIds: Array.from({ length: PEOPLE_AT_TABLE }, (__, seat) => `${index}0${seat}`),
      };
      const seed = seedHash(`copy ${index}`);
      const table = copyTable(store, original, { ...where, id: seed.slice(0, 10), seed });
      for (const [seat, userId] of userIds.entries()) {
        store.tables.putMember(table, { player: `p${seat + 1}`, userId, name: `Cat ${seat + 1}` });
      }
      const first = firstCopies.get(original);
      if (first === undefined) {
        firstCopies.set(original, table);
        for (const entry of services.store.log.since(from, 0))
          store.log.append({ ...entry, table });
      } else copyLog.run({ table, first });
    }
  });
  return store;
}
