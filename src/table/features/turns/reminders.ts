import * as z from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import { hostOf, isBot, PlayerId } from "../../../engine/seats.ts";
import { boardOf, type Wait } from "../../core/board/board.ts";
import type { Services } from "../../core/model/services.ts";
import { type TableValue, valueAt } from "../../core/model/setting.ts";
import { memberOf, type Table } from "../../core/model/table.ts";
import { isResting } from "../../core/reducer/state.ts";
import { reachableChannel } from "../../core/storage/channels.ts";
import { enqueue } from "../../core/storage/outbox.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { answerCalls, openCalls } from "./calls.ts";
import { sceneRunner } from "./scene-runner.ts";

/** Hours of waiting before a reminder; 0 for none. */
export const REMINDER_HOURS: TableValue<number> = {
  key: "reminderHours",
  schema: z.number(),
  initial: 0,
};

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

function keep({ store }: Services, table: Table, watches: Watches): void {
  const wait = valueAt(table, REMINDER_HOURS) * HOUR;
  const pending = watches.filter(({ reminded }) => !reminded).map(({ since }) => since);
  const dueAt = pending.length > 0 ? Math.min(...pending) + wait : null;
  store.reminders.put({ table: table.row.key, dueAt, waits: JSON.stringify(watches) });
}

/**
 * Notes who is waited for or called now. A question that stays open keeps its start and its one
 * reminder. Whatever brought us here broke the silence, so that is timed afresh.
 */
export function watch(services: Services, table: Table): void {
  if (valueAt(table, REMINDER_HOURS) === 0 || table.row.channelLost) {
    services.store.reminders.drop(table.row.key);
    return;
  }
  const earlier = watchesAt(services, table);
  const fresh = { since: services.now(), reminded: false };
  const watches = [...boardOf(table).waits, ...openCalls(table)].map(
    ({ player, question }) =>
      earlier.find((each) => isSame(each, { player, question })) ?? {
        player,
        question,
        ...fresh,
      },
  );
  if (table.match.state.stage === "playing") {
    const runner = sceneRunner(table);
    watches.push({
      player: isBot(runner) ? hostOf(table.match.state) : runner,
      question: SILENCE,
      ...fresh,
    });
  }
  // Nobody is hurried during a pause or before a meeting, and a question already reminded of stays so.
  if (table.match.tableState.pause || isResting(table.match.tableState))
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
    return { key, lookIn: row && reachableChannel(store, row) };
  });
}

/** Enqueues whichever reminder is still due at a table. */
export function remind(services: Services, key: number, written: LastWritten): void {
  const { store } = services;
  store.transaction(() => {
    const table = readTableIfSound(services, store.tables.byKey(key));
    if (table && valueAt(table, REMINDER_HOURS) > 0) remindAt(services, table, written);
    else store.reminders.drop(key);
  });
}

function remindAt(services: Services, before: Table, written: LastWritten): void {
  const { table, watches } = withoutTold(services, before, written);
  if (table !== before) enqueue(services, table, { events: [] });
  const now = services.now();
  const cutoff = now - valueAt(table, REMINDER_HOURS) * HOUR;
  const isOverdue = ({ since, reminded }: Watches[number]): boolean => !reminded && since <= cutoff;
  const send = (repost: "reminder" | "nudge", due: Watches): PlayerId[] => {
    for (const each of due) each.reminded = true;
    const players = [...new Set(due.map(({ player }) => player))].filter((player) =>
      wantsReminders(services, table, player),
    );
    if (players.length > 0) enqueue(services, table, { events: [], repost, remind: players });
    return players;
  };

  const players = send(
    "reminder",
    watches.filter((each) => each.question !== SILENCE && isOverdue(each)),
  );
  const silence = watches.find(({ question }) => question === SILENCE);
  if (silence) {
    // A reminder is given its time to work, and someone whom play waits for has had theirs.
    silence.since = players.length > 0 ? now : Math.max(silence.since, ...written.values());
    silence.reminded ||= boardOf(table).waits.some(({ player }) => player === silence.player);
    if (isOverdue(silence)) send("nudge", [silence]);
  }
  keep(services, table, watches);
}

/** Ends the calls, and their watches, that have been answered in plain chat. */
function withoutTold(
  services: Services,
  table: Table,
  written: LastWritten,
): { table: Table; watches: Watches } {
  const told = openCalls(table).filter(
    ({ player, at }) => (written.get(memberOf(table, player)?.userId ?? "") ?? 0) > at,
  );
  return {
    table: answerCalls(
      services,
      table,
      told.map(({ player }) => player),
    ),
    watches: watchesAt(services, table).filter((each) => !told.some((call) => isSame(call, each))),
  };
}

function isSame(one: Wait, other: Wait): boolean {
  return one.player === other.player && one.question === other.question;
}

function wantsReminders({ store }: Services, table: Table, player: PlayerId): boolean {
  const userId = memberOf(table, player)?.userId;
  return (
    typeof userId === "string" &&
    store.people.preferences(userId).reminders &&
    !table.match.tableState.away.includes(player) &&
    !store.guilds.isRemoved(table.row.guildId)
  );
}
