import type { PlayerId } from "../engine/seats.ts";
import { commit } from "./commit.ts";
import { withhold } from "./debts.ts";
import { entriesOf } from "./history.ts";
import type { TableAction } from "./match/actions.ts";
import { heirOf } from "./match/state.ts";
import { redact, wordsBy } from "./redaction.ts";
import { changeSettings, formatOf, readTableIfSound, type Table } from "./table.ts";
import type { Venue } from "./venue.ts";

const FORMER_PLAYER = "a former player";

/** How long a server's games are kept once the bot is removed from it. */
export const GRACE_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

export function eraseAbandoned({ store, now }: Venue): number {
  const erased = store.atomically(() => store.guilds.eraseRemovedBy(now() - GRACE_DAYS * DAY));
  if (erased > 0) store.scour();
  return erased;
}

export function eraseTable({ store }: Venue, key: number): void {
  store.atomically(() => store.tables.remove(key));
  store.scour();
}

/**
 * Takes a person out of every game, and erases their id, name, settings and words. The other
 * players keep their games. It gives the keys of the tables that changed.
 */
export function erasePerson(venue: Venue, userId: string): number[] {
  const { store } = venue;
  const keys = store.atomically(() => {
    store.people.forget(userId);
    return store.tables.withMember(userId).map((row) => {
      const members = store.tables.members(row.key);
      const player = members.find((member) => member.userId === userId)?.player ?? "";
      const table = readTableIfSound(venue, row);
      if (table) eraseWords(venue, withdraw(venue, table, player), player);
      store.tables.putMember(row.key, { player, userId: null, name: FORMER_PLAYER });
      store.mail.dropPost(row.key, player);
      // Words can't be picked out of a game that can't be read.
      const isEmpty = members.every((member) => !member.userId || member.player === player);
      if (!table || isEmpty) store.tables.remove(row.key);
      return row.key;
    });
  });
  store.scour();
  return keys;
}

/** Leaves the table as a player would, handing it on or ending it if they were its host. */
function withdraw(venue: Venue, start: Table, player: PlayerId): Table {
  let table = start;
  const attempt = (action: TableAction): void => {
    const result = commit(venue, table, { actor: { player, moderator: false }, action });
    if (result.ok) table = result.table;
  };
  attempt({ type: "leave" });
  const heir = heirOf(table.game, table.match);
  if (table.match.state.host === player)
    attempt(heir ? { type: "hand-over", player: heir } : { type: "end-now" });
  return table;
}

function eraseWords(venue: Venue, table: Table, player: PlayerId): void {
  const { store } = venue;
  const { game, row } = table;
  store.log.dropSnapshots(row.key, 0);
  // The note of the board's message repeats its words.
  store.mail.dropPost(row.key, "board");
  const log = entriesOf(venue, table);
  const words = wordsBy(game, log, player);
  if (words.size === 0) return;

  const { entries, state, replays } = redact(table, log, player);
  for (const { position, ...entry } of entries) {
    const [action, told] = [JSON.stringify(entry.action), JSON.stringify(entry.told)];
    store.log.redact({ table: row.key, position, action, told });
  }
  store.tables.change(row.key, { format: formatOf(game), state: JSON.stringify(state) });
  changeSettings(venue, table, { redacted: !replays });
  withhold(venue, table, words);
}
