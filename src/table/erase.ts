import { z } from "zod";
import type { Game } from "../engine/game.ts";
import type { PlayerId } from "../engine/seats.ts";
import { wordsIn } from "../engine/words.ts";
import { commit } from "./commit.ts";
import { entriesOf } from "./history.ts";
import type { TableAction } from "./match/actions.ts";
import { changeSettings, formatOf, readTableIfSound, type Table, type Venue } from "./table.ts";

export const ERASED = "[erased]";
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
      if (table) redact(venue, withdraw(venue, table, player), player);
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
  const [heir] = table.game.rules.players(table.match.state);
  if (table.match.state.host === player)
    attempt(heir ? { type: "hand-over", player: heir } : { type: "end-now" });
  return table;
}

function redact(venue: Venue, table: Table, player: PlayerId): void {
  const { store } = venue;
  const { game, row } = table;
  const entries = entriesOf(venue, table);
  const written = entries.flatMap(({ actor, action }) =>
    actor === player && action.type === "play" ? wordsIn(game.rules.action, action.action) : [],
  );
  const words = new Set(written.filter(isOwnWord(game)));
  const without = (value: unknown): string =>
    JSON.stringify(value, (key, each) => (key !== "type" && words.has(each) ? ERASED : each));

  for (const { position, action, told } of entries) {
    store.log.redact({ table: row.key, position, action: without(action), told: without(told) });
  }
  store.log.dropSnapshots(row.key, 0);
  // The note of the board's message repeats its words.
  store.mail.dropPost(row.key, "board");
  if (words.size === 0) return;
  store.tables.change(row.key, { format: formatOf(game), state: without(table.match.state) });
  changeSettings(venue, table, { redacted: true });
}

/** Someone may have written exactly `7♠` or `p2`, which the game needs and which says nothing of them. */
function isOwnWord({ rules }: Game): (word: string) => boolean {
  const options = { unrepresentable: "any" } as const;
  const terms = JSON.stringify([
    z.toJSONSchema(rules.state, options),
    z.toJSONSchema(rules.action, options),
  ]);
  return (word) =>
    !/^([a-z]?\d+|game|table|world)$/.test(word) && !terms.includes(JSON.stringify(word));
}
