import { z } from "zod";
import { tryParseJson } from "../../engine/json.ts";
import { PlayerId } from "../../engine/seats.ts";
import { boardOf } from "../screens/board.ts";
import type { Services } from "../services.ts";
import { answerCalls, openCalls } from "../speech/calls.ts";
import { sceneRunner } from "../speech/voices.ts";
import { enqueue } from "./outbox.ts";
import { memberOf, readTableIfSound, type Table } from "./table.ts";

const HOUR = 60 * 60 * 1000;
/** Tables reminded at one time, so that a backlog after downtime goes out slowly. */
const TABLES_AT_ONCE = 10;

/** The question under which whoever runs the scene is watched, for when nothing at all happens. */
const SILENCE = "silence";

/** By user id, when each person last wrote in a channel, as far as the bot can see. */
export type LastWritten = ReadonlyMap<string, number>;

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

/**
 * Notes who is waited for or called now. A question that stays open keeps its start and its one
 * reminder. Whatever brought us here broke the silence, so that is timed afresh.
 */
export function watch(services: Services, table: Table): void {
  if (table.settings.reminderHours === 0) {
    services.store.reminders.drop(table.row.key);
    return;
  }
  const earlier = watchesAt(services, table);
  const fresh = { since: services.now(), reminded: false };
  const watches = [...boardOf(table).waits, ...openCalls(table)].map(
    ({ player, question }) =>
      earlier.find((each) => each.player === player && each.question === question) ?? {
        player,
        question,
        ...fresh,
      },
  );
  if (table.match.state.stage === "playing")
    watches.push({ player: sceneRunner(table), question: SILENCE, ...fresh });
  // Nobody is hurried during a pause, and a question already reminded of stays so.
  if (table.match.tableState.pause)
    keep(
      services,
      table,
      earlier.filter(({ reminded }) => reminded),
    );
  else keep(services, table, watches);
}

/** The tables that have a reminder due. `lookIn` is the channel, where plain chat may have answered it. */
export function dueReminders(services: Services): { key: number; lookIn: string | undefined }[] {
  const { store } = services;
  return store.reminders.due(services.now(), TABLES_AT_ONCE).map(({ table: key }) => {
    const row = store.tables.byKey(key);
    return { key, lookIn: row && !store.guilds.isRemoved(row.guildId) ? row.channelId : undefined };
  });
}

/** Enqueues whichever reminder is still due at a table. */
export function remind(services: Services, key: number, written: LastWritten): void {
  const { store } = services;
  store.transaction(() => {
    const table = readTableIfSound(services, store.tables.byKey(key));
    if (table && table.settings.reminderHours > 0) remindAt(services, table, written);
    else store.reminders.drop(key);
  });
}

function remindAt(services: Services, before: Table, written: LastWritten): void {
  const { store } = services;
  const now = services.now();
  const cutoff = now - before.settings.reminderHours * HOUR;
  const isOverdue = ({ since, reminded }: Watches[number]): boolean => !reminded && since <= cutoff;
  const userIdOf = (player: PlayerId): string => memberOf(before, player)?.userId ?? "";
  const wantsReminders = (player: PlayerId): boolean =>
    userIdOf(player) !== "" &&
    store.people.preferences(userIdOf(player)).reminders &&
    !before.match.tableState.away.includes(player) &&
    !store.guilds.isRemoved(before.row.guildId);

  // Telling in plain chat is as good.
  const told = openCalls(before).filter(
    ({ player, at }) => (written.get(userIdOf(player)) ?? 0) > at,
  );
  const table = answerCalls(
    services,
    before,
    told.map(({ player }) => player),
  );
  const watches = watchesAt(services, table).filter(
    (each) =>
      !told.some(({ player, question }) => player === each.player && question === each.question),
  );
  const overdue = watches.filter((each) => each.question !== SILENCE && isOverdue(each));
  for (const each of overdue) each.reminded = true;
  const players = [...new Set(overdue.map(({ player }) => player))].filter(wantsReminders);
  if (players.length > 0)
    enqueue(services, table, { events: [], repost: "reminder", remind: players });

  const silence = watches.find(({ question }) => question === SILENCE);
  if (silence) {
    // A reminder is given its time to work, and nobody hears twice of one silence.
    silence.since = players.length > 0 ? now : Math.max(silence.since, ...written.values());
    silence.reminded ||= players.includes(silence.player);
    if (isOverdue(silence)) {
      silence.reminded = true;
      if (wantsReminders(silence.player))
        enqueue(services, table, { events: [], repost: "nudge", remind: [silence.player] });
    }
  }
  keep(services, table, watches);
}
