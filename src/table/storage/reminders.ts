import { z } from "zod";
import { tryParseJson } from "../../engine/json.ts";
import { PlayerId } from "../../engine/seats.ts";
import { boardOf } from "../screens/board.ts";
import type { Services } from "../services.ts";
import { enqueue } from "./outbox.ts";
import { memberOf, readTableIfSound, type Table } from "./table.ts";

const HOUR = 60 * 60 * 1000;
/** Tables reminded at one time, so that a backlog after downtime goes out slowly. */
const TABLES_AT_ONCE = 10;

const Watches = z.array(
  z.object({ player: PlayerId, question: z.string(), since: z.number(), reminded: z.boolean() }),
);
type Watches = z.infer<typeof Watches>;

function watchesAt({ store }: Services, { row }: Table): Watches {
  return tryParseJson(Watches, store.reminders.of(row.key)?.waits) ?? [];
}

function keep({ store }: Services, { row, settings }: Table, watches: Watches): void {
  const pending = watches.filter(({ reminded }) => !reminded).map(({ since }) => since);
  const dueAt = pending.length > 0 ? Math.min(...pending) + settings.reminderHours * HOUR : null;
  store.reminders.put({ table: row.key, dueAt, waits: JSON.stringify(watches) });
}

/** Notes who is waited for now. A question that stays open keeps its start and its one reminder. */
export function watch(services: Services, table: Table): void {
  if (table.settings.reminderHours === 0) {
    services.store.reminders.drop(table.row.key);
    return;
  }
  const earlier = watchesAt(services, table);
  const watches = boardOf(table).waits.map(
    (wait) =>
      earlier.find(
        ({ player, question }) => player === wait.player && question === wait.question,
      ) ?? { ...wait, since: services.now(), reminded: false },
  );
  // Nobody is hurried during a pause, and a question already reminded of stays so.
  if (table.match.tableState.pause)
    keep(
      services,
      table,
      earlier.filter(({ reminded }) => reminded),
    );
  else keep(services, table, watches);
}

/** Enqueues a reminder wherever one is due, and gives those tables' keys. */
export function remind(services: Services): number[] {
  const { store } = services;
  return store.reminders.due(services.now(), TABLES_AT_ONCE).map(({ table: key }) => {
    store.transaction(() => {
      const table = readTableIfSound(services, store.tables.byKey(key));
      if (table) remindAt(services, table);
      else store.reminders.drop(key);
    });
    return key;
  });
}

function remindAt(services: Services, table: Table): void {
  const { store } = services;
  const watches = watchesAt(services, table);
  const cutoff = services.now() - table.settings.reminderHours * HOUR;
  const overdue = watches.filter(({ since, reminded }) => !reminded && since <= cutoff);
  for (const each of overdue) each.reminded = true;
  keep(services, table, watches);

  const players = [...new Set(overdue.map(({ player }) => player))].filter((player) => {
    const userId = memberOf(table, player)?.userId;
    return (
      userId &&
      store.people.preferences(userId).reminders &&
      !table.match.tableState.away.includes(player)
    );
  });
  if (players.length > 0 && !store.guilds.isRemoved(table.row.guildId)) {
    enqueue(services, table, { events: [], repost: "reminder", remind: players });
  }
}
