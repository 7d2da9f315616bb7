import { randomBytes } from "node:crypto";
import { counted, listed, type Markdown, md, nameOf } from "../engine/text.ts";
import { commit } from "./commit.ts";
import { owe, oweHands } from "./debts.ts";
import type { Errand } from "./deeds.ts";
import { erasePerson, eraseTable } from "./erase.ts";
import { entriesOf, recap, recentStory } from "./history.ts";
import { hostOnly } from "./match/move.ts";
import { openMatch } from "./match/state.ts";
import { type Document, exportOf } from "./record/export.ts";
import { watch } from "./reminders.ts";
import { noGame, SUPERSEDED } from "./screens/refusals.ts";
import {
  changeSettings,
  DEFAULT_SETTINGS,
  nameAt,
  progressOf,
  readTable,
  readTableIfSound,
  type Table,
} from "./table.ts";
import { introduce, isHost, isLatest, type Seat, type Visit } from "./visit.ts";

/** What came of a deed. */
export type Result =
  | { readonly ok: false; readonly reason: Markdown }
  | {
      readonly ok: true;
      /** The caller's table as it now stands, if they still have one. */
      readonly table: Table | undefined;
      /** The keys of the tables that are now owed messages. */
      readonly owing: readonly number[];
      /** For the caller alone. */
      readonly receipt?: Markdown | undefined;
      /** For the channel, when there is no table left to tell it. */
      readonly farewell?: Markdown;
      readonly anonymous?: boolean;
      /** Files for the caller, none larger than the limit in bytes. */
      documents?(limit: number): Document[];
    };

type ErrandOf<Kind extends Errand["kind"]> = Extract<Errand, { kind: Kind }>;

export function runErrand(visit: Visit, errand: Errand, interactionId: string): Result {
  if (errand.kind === "open") return open(visit, errand.game, interactionId);
  if (errand.kind === "prefer") return prefer(visit, errand);
  if (errand.kind === "erase-me") {
    const receipt = md`Your name, id, settings and words are erased, and you have left every game. Messages already in Discord stay there.`;
    return {
      ok: true,
      table: undefined,
      owing: erasePerson(visit.venue, visit.caller.userId),
      receipt,
    };
  }
  const { seat } = visit;
  if (!seat) return { ok: false, reason: noGame(visit) };
  switch (errand.kind) {
    case "status":
      return status(visit, seat);
    case "export":
      return exportGame(visit, seat);
    case "delete":
      return deleteGame(visit, seat);
    case "settings":
      return configure(visit, seat, errand);
  }
}

export function permissionsAdvice(lacking: readonly string[]): Markdown {
  return md`I need the ${listed(lacking.map((name) => md`**${name}**`))} permission${lacking.length > 1 && "s"} in this channel. Ask a moderator to allow it.`;
}

function open({ venue, caller, seat }: Visit, gameId: string, interactionId: string): Result {
  const { guildId, channelId, lacking } = caller;
  const game = venue.games.find(({ id }) => id === gameId);
  if (!game) return { ok: false, reason: md`I don't know that game. Choose one from the list.` };
  if (!guildId)
    return {
      ok: false,
      reason: md`Games are played in a server. Use \`/game start\` in a channel there.`,
    };
  if (seat && seat.table.match.state.stage !== "over") {
    const reason = md`**${seat.game.title}** is already being played here. \`/game status\` shows it. For a second game, use another channel or a thread.`;
    return { ok: false, reason };
  }
  if (lacking.length > 0) return { ok: false, reason: permissionsAdvice(lacking) };

  const row = {
    id: randomBytes(5).toString("hex"),
    guildId,
    channelId,
    game: game.id,
    seed: venue.newSeed(),
    settings: JSON.stringify(DEFAULT_SETTINGS),
    // Opening is itself the log's first entry, at position 0.
    ...progressOf(game, openMatch(game), -1),
  };
  return venue.store.atomically(() => {
    const table = readTable(venue, { ...row, key: venue.store.tables.add(row) });
    const members = [...table.members];
    const actor = { player: introduce({ members }, caller), moderator: false };
    const result = commit(venue, table, {
      actor,
      action: { type: "open" },
      interactionId,
      members,
    });
    return result.ok ? { ok: true, table: result.table, owing: [table.row.key] } : result;
  });
}

function status({ venue }: Visit, { table, player }: Seat): Result {
  if (!isLatest(venue, table)) return { ok: false, reason: SUPERSEDED };
  const repost = recap(recentStory(venue, table)) ?? md``;
  venue.store.atomically(() => {
    owe(venue, table, { repost, actor: player });
    oweHands(venue, table);
  });
  return { ok: true, table, owing: [table.row.key] };
}

function exportGame({ venue }: Visit, { table }: Seat): Result {
  const isOver = table.match.state.stage === "over";
  const shown = isOver ? changeSettings(venue, table, { seedShown: true }) : table;
  const entries = entriesOf(venue, table);
  const receipt = isOver
    ? md`📖 Here come the journal and the record. The record holds the seed: \`clowder verify\` checks every draw against it.`
    : md`📖 Here come the journal and the record so far. Until the game ends, they hold only what is public.`;
  return {
    ok: true,
    table: shown,
    owing: [],
    receipt,
    documents: (limit) => exportOf(table, entries, limit),
  };
}

function deleteGame({ venue, caller }: Visit, seat: Seat): Result {
  const { game, table } = seat;
  if (!isHost(seat) && !caller.moderator)
    return { ok: false, reason: hostOnly(game, table.match.state.host) };
  const which = isLatest(venue, table) ? "this" : "an earlier";
  eraseTable(venue, table.row.key);
  const farewell = md`🗑️ ${nameAt(seat, seat.player)} erased ${which} game of **${game.title}**.`;
  return { ok: true, table: undefined, owing: [], receipt: md`The game is erased.`, farewell };
}

function configure({ venue }: Visit, seat: Seat, { changes }: ErrandOf<"settings">): Result {
  const { game, player } = seat;
  if (!isHost(seat)) return { ok: false, reason: hostOnly(game, seat.table.match.state.host) };
  const hours = changes.reminderHours;
  const change =
    hours === undefined
      ? `pictures ${changes.pictures ? "on" : "off"}`
      : `reminders ${hours > 0 ? `on, after ${counted(hours, "hour")} of waiting` : "off"}`;
  const isNew =
    JSON.stringify({ ...seat.table.settings, ...changes }) !== JSON.stringify(seat.table.settings);
  if (!isNew) return { ok: true, table: seat.table, owing: [] };
  return venue.store.atomically(() => {
    const table = changeSettings(venue, seat.table, changes);
    watch(venue, table);
    owe(venue, table, { news: md`⚙️ ${nameOf(player)} turns ${change}.`, actor: player });
    oweHands(venue, table);
    return { ok: true, table, owing: [table.row.key] };
  });
}

function prefer({ venue, caller, seat }: Visit, { changes }: ErrandOf<"prefer">): Result {
  const { store } = venue;
  return store.atomically(() => {
    store.people.prefer(caller.userId, { ...store.people.preferences(caller.userId), ...changes });
    const rows = changes.dms === undefined ? [] : store.tables.withMember(caller.userId);
    const running = rows
      .flatMap((row) => readTableIfSound(venue, row) ?? [])
      .filter(({ match }) => match.state.stage !== "over");
    for (const table of running) oweHands(venue, table);
    return { ok: true, table: seat?.table, owing: running.map(({ row }) => row.key) };
  });
}
