import { randomBytes } from "node:crypto";
import { counted, listed, type Markdown, md, nameOf } from "../../engine/text.ts";
import { type Document, exportOf } from "../record/export.ts";
import { hostOnly } from "../reducer/context.ts";
import { openMatch } from "../reducer/state.ts";
import {
  isHost,
  isLatest,
  type Participant,
  type RequestContext,
  resolvePlayerId,
} from "../request/context.ts";
import type { AdminOperation } from "../request/intent.ts";
import { noGame, SUPERSEDED } from "../screens/refusals.ts";
import { commit } from "../storage/commit.ts";
import { entriesOf, recap, recentStory } from "../storage/log.ts";
import { enqueue, enqueueDms } from "../storage/outbox.ts";
import { watch } from "../storage/reminders.ts";
import {
  changeSettings,
  DEFAULT_SETTINGS,
  nameAt,
  progressOf,
  readTable,
  readTableIfSound,
  type Table,
} from "../storage/table.ts";
import { erasePerson, eraseTable } from "./erase.ts";

/** What came of a deed. */
export type Result =
  | { readonly ok: false; readonly reason: Markdown }
  | {
      readonly ok: true;
      /** The caller's table as it now stands, if they still have one. */
      readonly table: Table | undefined;
      /** The keys of the tables that are now owed messages. */
      readonly pendingTables: readonly number[];
      /** For the caller alone. */
      readonly receipt?: Markdown | undefined;
      /** For the channel, when there is no table left to tell it. */
      readonly farewell?: Markdown;
      readonly anonymous?: boolean;
      /** Files for the caller, none larger than the limit in bytes. */
      documents?(limit: number): Document[];
    };

type AdminOperationOf<Kind extends AdminOperation["kind"]> = Extract<
  AdminOperation,
  { kind: Kind }
>;

export function runAdminOperation(
  context: RequestContext,
  admin: AdminOperation,
  interactionId: string,
): Result {
  if (admin.kind === "open") return open(context, admin.game, interactionId);
  if (admin.kind === "prefer") return prefer(context, admin);
  if (admin.kind === "erase-me") {
    const receipt = md`Your name, id, settings and words are erased, and you have left every game. Messages already in Discord stay there.`;
    return {
      ok: true,
      table: undefined,
      pendingTables: erasePerson(context.services, context.caller.userId),
      receipt,
    };
  }
  const { participant } = context;
  if (!participant) return { ok: false, reason: noGame(context) };
  switch (admin.kind) {
    case "status":
      return status(context, participant);
    case "export":
      return exportGame(context, participant);
    case "delete":
      return deleteGame(context, participant);
    case "settings":
      return configure(context, participant, admin);
  }
}

export function permissionsAdvice(lacking: readonly string[]): Markdown {
  return md`I need the ${listed(lacking.map((name) => md`**${name}**`))} permission${lacking.length > 1 && "s"} in this channel. Ask a moderator to allow it.`;
}

function open(
  { services, caller, participant }: RequestContext,
  gameId: string,
  interactionId: string,
): Result {
  const { guildId, channelId, lacking } = caller;
  const game = services.games.find(({ id }) => id === gameId);
  if (!game) return { ok: false, reason: md`I don't know that game. Choose one from the list.` };
  if (!guildId)
    return {
      ok: false,
      reason: md`Games are played in a server. Use \`/game start\` in a channel there.`,
    };
  if (participant && participant.table.match.state.stage !== "over") {
    const reason = md`**${participant.game.title}** is already being played here. \`/game status\` shows it. For a second game, use another channel or a thread.`;
    return { ok: false, reason };
  }
  if (lacking.length > 0) return { ok: false, reason: permissionsAdvice(lacking) };

  const row = {
    id: randomBytes(5).toString("hex"),
    guildId,
    channelId,
    game: game.id,
    seed: services.newSeed(),
    settings: JSON.stringify(DEFAULT_SETTINGS),
    // Opening is itself the log's first entry, at position 0.
    ...progressOf(game, openMatch(game), -1),
  };
  return services.store.transaction(() => {
    const table = readTable(services, { ...row, key: services.store.tables.add(row) });
    const members = [...table.members];
    const actor = { player: resolvePlayerId({ members }, caller), moderator: false };
    const result = commit(services, table, {
      actor,
      action: { type: "open" },
      interactionId,
      members,
    });
    return result.ok ? { ok: true, table: result.table, pendingTables: [table.row.key] } : result;
  });
}

function status({ services }: RequestContext, { table, player }: Participant): Result {
  if (!isLatest(services, table)) return { ok: false, reason: SUPERSEDED };
  const repost = recap(recentStory(services, table)) ?? md``;
  services.store.transaction(() => {
    enqueue(services, table, { repost, actor: player });
    enqueueDms(services, table);
  });
  return { ok: true, table, pendingTables: [table.row.key] };
}

function exportGame({ services }: RequestContext, { table }: Participant): Result {
  const isOver = table.match.state.stage === "over";
  const shown = isOver ? changeSettings(services, table, { seedShown: true }) : table;
  const entries = entriesOf(services, table);
  const receipt = isOver
    ? md`📖 Here come the journal and the record. The record holds the seed: \`clowder verify\` checks every draw against it.`
    : md`📖 Here come the journal and the record so far. Until the game ends, they hold only what is public.`;
  return {
    ok: true,
    table: shown,
    pendingTables: [],
    receipt,
    documents: (limit) => exportOf(table, entries, limit),
  };
}

function deleteGame({ services, caller }: RequestContext, participant: Participant): Result {
  const { game, table } = participant;
  if (!isHost(participant) && !caller.moderator)
    return { ok: false, reason: hostOnly(game, table.match.state.host) };
  const which = isLatest(services, table) ? "this" : "an earlier";
  eraseTable(services, table.row.key);
  const farewell = md`🗑️ ${nameAt(participant, participant.player)} erased ${which} game of **${game.title}**.`;
  return {
    ok: true,
    table: undefined,
    pendingTables: [],
    receipt: md`The game is erased.`,
    farewell,
  };
}

function configure(
  { services }: RequestContext,
  participant: Participant,
  { changes }: AdminOperationOf<"settings">,
): Result {
  const { game, player } = participant;
  if (!isHost(participant))
    return { ok: false, reason: hostOnly(game, participant.table.match.state.host) };
  const hours = changes.reminderHours;
  const change =
    hours === undefined
      ? `pictures ${changes.pictures ? "on" : "off"}`
      : `reminders ${hours > 0 ? `on, after ${counted(hours, "hour")} of waiting` : "off"}`;
  const isNew =
    JSON.stringify({ ...participant.table.settings, ...changes }) !==
    JSON.stringify(participant.table.settings);
  if (!isNew) return { ok: true, table: participant.table, pendingTables: [] };
  return services.store.transaction(() => {
    const table = changeSettings(services, participant.table, changes);
    watch(services, table);
    enqueue(services, table, { news: md`⚙️ ${nameOf(player)} turns ${change}.`, actor: player });
    enqueueDms(services, table);
    return { ok: true, table, pendingTables: [table.row.key] };
  });
}

function prefer(
  { services, caller, participant }: RequestContext,
  { changes }: AdminOperationOf<"prefer">,
): Result {
  const { store } = services;
  return store.transaction(() => {
    store.people.prefer(caller.userId, { ...store.people.preferences(caller.userId), ...changes });
    const rows = changes.dms === undefined ? [] : store.tables.withMember(caller.userId);
    const running = rows
      .flatMap((row) => readTableIfSound(services, row) ?? [])
      .filter(({ match }) => match.state.stage !== "over");
    for (const table of running) enqueueDms(services, table);
    return {
      ok: true,
      table: participant?.table,
      pendingTables: running.map(({ row }) => row.key),
    };
  });
}
