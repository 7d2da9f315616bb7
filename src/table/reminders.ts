import { z } from "zod";
import { PlayerId } from "../engine/seats.ts";
import { md } from "../engine/text.ts";
import { owe } from "./debts.ts";
import { salvage } from "./salvage.ts";
import { boardOf } from "./screens/board.ts";
import { memberOf, readTableIfSound, type Table } from "./table.ts";
import type { Venue } from "./venue.ts";

const HOUR = 60 * 60 * 1000;
/** Tables reminded in one round, so that a backlog after downtime goes out slowly. */
const TABLES_AT_ONCE = 10;

const Watches = z.array(
  z.object({ player: PlayerId, question: z.string(), since: z.number(), reminded: z.boolean() }),
);
type Watches = z.infer<typeof Watches>;

function watchesAt({ store }: Venue, { row }: Table): Watches {
  return salvage(Watches, store.reminders.of(row.key)?.waits) ?? [];
}

function keep({ store }: Venue, { row, settings }: Table, watches: Watches): void {
  const pending = watches.filter(({ reminded }) => !reminded).map(({ since }) => since);
  const dueAt = pending.length > 0 ? Math.min(...pending) + settings.reminderHours * HOUR : null;
  store.reminders.put({ table: row.key, dueAt, waits: JSON.stringify(watches) });
}

/** Notes who is waited for now. A question that stays open keeps its start and its one reminder. */
export function watch(venue: Venue, table: Table): void {
  if (table.settings.reminderHours === 0) {
    venue.store.reminders.drop(table.row.key);
    return;
  }
  const earlier = watchesAt(venue, table);
  const watches = boardOf(table).waits.map(
    (wait) =>
      earlier.find(
        ({ player, question }) => player === wait.player && question === wait.question,
      ) ?? { ...wait, since: venue.now(), reminded: false },
  );
  // Nobody is hurried during a pause, and a question already reminded of stays so.
  if (table.match.manners.pause)
    keep(
      venue,
      table,
      earlier.filter(({ reminded }) => reminded),
    );
  else keep(venue, table, watches);
}

/** Owes a reminder wherever one is due, and gives those tables' keys. */
export function remind(venue: Venue): number[] {
  const { store } = venue;
  return store.reminders.due(venue.now(), TABLES_AT_ONCE).map(({ table: key }) => {
    store.atomically(() => {
      const table = readTableIfSound(venue, store.tables.byKey(key));
      if (table) remindAt(venue, table);
      else store.reminders.drop(key);
    });
    return key;
  });
}

function remindAt(venue: Venue, table: Table): void {
  const { store } = venue;
  const watches = watchesAt(venue, table);
  const cutoff = venue.now() - table.settings.reminderHours * HOUR;
  const overdue = watches.filter(({ since, reminded }) => !reminded && since <= cutoff);
  for (const each of overdue) each.reminded = true;
  keep(venue, table, watches);

  const players = [...new Set(overdue.map(({ player }) => player))].filter((player) => {
    const userId = memberOf(table, player)?.userId;
    return (
      userId &&
      store.people.preferences(userId).reminders &&
      !table.match.manners.away.includes(player)
    );
  });
  if (players.length > 0 && !store.guilds.isRemoved(table.row.guildId)) {
    owe(venue, table, { repost: md`⏰ A gentle reminder: the story is waiting.`, remind: players });
  }
}
