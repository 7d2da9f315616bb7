import type { PlayerId } from "../../engine/seats.ts";
import type { TableAction } from "../reducer/actions.ts";
import { heirOf } from "../reducer/state.ts";
import type { Services } from "../services.ts";
import { commit } from "../storage/commit.ts";
import { entriesOf } from "../storage/log.ts";
import { withhold } from "../storage/outbox.ts";
import { changeSettings, formatOf, readTableIfSound, type Table } from "../storage/table.ts";
import { redact, wordsBy } from "./redaction.ts";

const FORMER_PLAYER = "a former player";

/** How long a server's games are kept once the bot is removed from it. */
export const GRACE_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

export function eraseAbandoned({ store, now }: Services): number {
  const erased = store.transaction(() => store.guilds.eraseRemovedBy(now() - GRACE_DAYS * DAY));
  if (erased > 0) store.truncateWal();
  return erased;
}

export function eraseTable({ store }: Services, key: number): void {
  store.transaction(() => store.tables.remove(key));
  store.truncateWal();
}

/**
 * Takes a person out of every game, and erases their id, name, settings and words. The other
 * players keep their games. It gives the keys of the tables that changed.
 */
export function erasePerson(services: Services, userId: string): number[] {
  const { store } = services;
  const keys = store.transaction(() => {
    store.people.forget(userId);
    return store.tables.withMember(userId).map((row) => {
      const members = store.tables.members(row.key);
      const player = members.find((member) => member.userId === userId)?.player ?? "";
      const table = readTableIfSound(services, row);
      if (table) eraseWords(services, withdraw(services, table, player), player);
      store.tables.putMember(row.key, { player, userId: null, name: FORMER_PLAYER });
      store.outbox.dropPost(row.key, player);
      // Words can't be picked out of a game that can't be read.
      const isEmpty = members.every((member) => !member.userId || member.player === player);
      if (!table || isEmpty) store.tables.remove(row.key);
      return row.key;
    });
  });
  store.truncateWal();
  return keys;
}

/** Leaves the table as a player would, handing it on or ending it if they were its host. */
function withdraw(services: Services, start: Table, player: PlayerId): Table {
  let table = start;
  const attempt = (action: TableAction): void => {
    const result = commit(services, table, { actor: { player, moderator: false }, action });
    if (result.ok) table = result.table;
  };
  attempt({ type: "leave" });
  const heir = heirOf(table.game, table.match);
  if (table.match.state.host === player)
    attempt(heir ? { type: "hand-over", player: heir } : { type: "end-now" });
  return table;
}

function eraseWords(services: Services, table: Table, player: PlayerId): void {
  const { store } = services;
  const { game, row } = table;
  store.log.dropSnapshots(row.key, 0);
  // The note of the board's message repeats its words.
  store.outbox.dropPost(row.key, "board");
  const log = entriesOf(services, table);
  const words = wordsBy(game, log, player);
  if (words.size === 0) return;

  const { entries, state, replays } = redact(table, log, player);
  for (const { position, ...entry } of entries) {
    const [action, events] = [JSON.stringify(entry.action), JSON.stringify(entry.events)];
    store.log.redact({ table: row.key, position, action, events });
  }
  store.tables.change(row.key, { format: formatOf(game), state: JSON.stringify(state) });
  changeSettings(services, table, { redacted: !replays });
  withhold(services, table, words);
}
