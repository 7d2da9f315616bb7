/** Deleting a game. One that others have played is only hidden at first, and can be brought back. */

import type { Screen } from "../../../engine/screen.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import { hostOf } from "../../../engine/seats.ts";
import { lines, md, timestamp, verbatim } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { DESTINATIONS } from "../../../store/schema.ts";
import type { TableRow } from "../../../store/tables.ts";
import { tableButton } from "../../core/board/board.ts";
import { type Notice, newsItem, wordless } from "../../core/model/notice.ts";
import { type Changes, operation } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { languageAt, nameAt, playerOf, type Table } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { FIRST_HOST } from "../../core/reducer/state.ts";
import { isHere, mayRead, whereabouts } from "../../core/request/access.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { changeRow, retakeChannel } from "../../core/storage/channels.ts";
import { savedJobs, saveJob } from "../../core/storage/jobs.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { enqueue } from "../../core/storage/outbox.ts";
import { BOARD, putSent, sentBoard, sentDms } from "../../core/storage/sent-messages.ts";
import { idleTime, isLatest, readTableIfSound } from "../../core/storage/tables.ts";
import { watch } from "../turns/index.ts";
import { deleteTable, removeMessages } from "./delete.ts";

export const RECOVERY_DAYS = 7;
const RECOVERY_MS = RECOVERY_DAYS * 24 * 60 * 60 * 1000;
/** One menu's worth. */
const MOST_OFFERED = 25;

export const RECOVER = tableButton(STEP.recover, t`Bring back the deleted game`, "blue");

export const DELETE_GAME = tableOperation("delete-game", deleteGame);
export const RECOVER_GAME = operation("recover-game", recover);

export const RECOVERED: Notice = {
  type: "recovered",
  news: () => ({
    text: md`♻️ This game was deleted, and is brought back just as it was.`,
    opens: true,
  }),
  erase: wordless,
};

export function isShared({ members }: Table, userId: string): boolean {
  return members.some((member) => member.userId && member.userId !== userId);
}

function deleteGame({ services, caller }: RequestContext, participant: Participant): Changes {
  const { game, table, player } = participant;
  const { store, now } = services;
  const { row } = table;
  if (!isHost(participant) && !caller.moderator)
    refuseWith(onlyTheHost(game.hostTitle, hostOf(table.match.state)));
  const who = nameAt(participant, player);
  const gone = (screen: Screen): Changes => ({
    table: undefined,
    receipt: isHere(table, caller) ? undefined : md`🗑️ That game is deleted.`,
    followUps: [
      { kind: "clear-table", key: row.key },
      { kind: "announce", table, screen },
    ],
  });
  logModeration(services, table, { kind: "delete", actor: caller });

  if (isShared(table, caller.userId)) {
    const until = timestamp(now() + RECOVERY_MS, "f");
    hide(services, row);
    const text = md`🗑️ ${who} deleted a game of **${game.title}**. Until ${until}, anyone who has hosted it, or a moderator, can bring it back.`;
    return gone({ text, controls: [RECOVER] });
  }

  const news = isLatest(services, table)
    ? md`🗑️ ${who} erased this game of **${game.title}**.`
    : md`🗑️ ${who} erased an earlier game of **${game.title}**.`;
  // The table will be gone by the time that this is posted, and its language with it.
  const farewell = news.in(languageAt(table));
  const job = deleteTable(store, row, farewell);
  if (store.tables.exists(row.key)) {
    const receipt = md`🗑️ I am erasing this game, and will say so in the channel when it is gone.`;
    return { table: undefined, receipt, followUps: job ? [{ kind: "start-job", job }] : [] };
  }
  store.truncateWal();
  return gone({ text: verbatim(farewell), controls: [] });
}

function hide({ store, now }: Services, row: TableRow): void {
  const { key } = row;
  removeMessages(store, row);
  const board = sentBoard(store, key);
  if (board) putSent(store, key, BOARD, { ...board, oldBoards: [], above: [], asked: [] });
  for (const [player, dm] of sentDms(store, key))
    putSent(store, key, player, { ...dm, digest: undefined });
  for (const destination of DESTINATIONS)
    store.outbox.acknowledge(key, destination, Number.MAX_SAFE_INTEGER);
  store.reminders.drop(key);
  store.drafts.dropAt(key);
  store.tables.change(key, { deletedAt: now() });
}

export function purgeTime({ row }: Table): number {
  return (row.deletedAt ?? 0) + RECOVERY_MS;
}

/** The keys of the deleted games whose time is up. */
export function dueForPurge({ store, now }: Services): number[] {
  return store.tables.deletedBy(now() - RECOVERY_MS);
}

/** Whether the caller may bring a deleted game back: as one of its hosts, or as a moderator where it was. */
export function mayRecover({ services, caller }: RequestContext, table: Table): boolean {
  const { store, now } = services;
  const { key, guildId, channelId } = table.row;
  const isBeingPurged = savedJobs(store).some((job) => job.kind === "delete" && job.table === key);
  if (now() >= purgeTime(table) || isBeingPurged) return false;
  if (caller.guildId === guildId && caller.managesServer) return true;
  if (caller.channelId === channelId && caller.moderator) return true;
  const player = playerOf(table, caller.userId);
  const hosts = [FIRST_HOST, hostOf(table.match.state), ...store.log.hosts(key)];
  return hosts.some((host) => host === player) && !store.moderation.banOf(guildId, caller.userId);
}

/** The channel's deleted games that the caller may bring back, the latest deleted first. */
export function recoverable(context: RequestContext): Table[] {
  const { services, caller } = context;
  const { tables } = services.store;
  const found: Table[] = [];
  for (const { key } of tables.deletedIn(caller.channelId)) {
    const isMember = tables.members(key).some(({ userId }) => userId === caller.userId);
    const table =
      (caller.moderator || isMember) && readTableIfSound(services, tables.evenIfDeleted(key));
    if (table && mayRecover(context, table)) found.push(table);
    if (found.length === MOST_OFFERED) break;
  }
  return found;
}

export const NOT_RECOVERABLE = md`There is no deleted game here that you can bring back. Only someone who has hosted it can, or a moderator, within ${RECOVERY_DAYS} days.`;

function recover(context: RequestContext, { id }: { id: string }): Changes {
  const { services, caller } = context;
  const { store } = services;
  const deleted = readTableIfSound(services, store.tables.deletedById(id));
  if (!deleted || !mayRecover(context, deleted)) refuseWith(NOT_RECOVERABLE);
  logModeration(services, deleted, { kind: "recover", actor: caller });
  const kept = changeRow(services, deleted, {
    deletedAt: null,
    idleAt: idleTime(deleted.match, services.now()),
  });
  const isOver = kept.match.state.stage === "over";
  const table = isOver ? kept : retakeChannel(services, kept);
  const { key, channelLost } = table.row;
  const receipt = isHere(table, caller)
    ? undefined
    : lines(
        md`♻️ That game is back.`,
        (!!channelLost || mayRead(context, table)) && whereabouts(services, table),
      );
  if (channelLost) {
    const isTold = isOver || playerOf(table, caller.userId) === hostOf(table.match.state);
    const job = !isTold && saveJob(store, { kind: "tell-hosts", tables: [key] });
    return {
      table: undefined,
      receipt,
      staleDms: [table],
      followUps: job ? [{ kind: "start-job", job }] : [],
    };
  }
  if (!isLatest(services, table)) {
    const text = md`♻️ An earlier game of **${table.game.title}** is brought back.`;
    return {
      table: undefined,
      receipt,
      followUps: [{ kind: "announce", table, screen: { text, controls: [] } }],
    };
  }
  // The latest news went with the board.
  const board = sentBoard(store, key);
  if (board) putSent(store, key, BOARD, { ...board, events: [] });
  const events = [...(board?.events ?? []), newsItem(RECOVERED, {})];
  watch(services, table);
  enqueue(services, table, { events, repost: "status", anonymous: board?.anonymous });
  return { table: receipt ? undefined : table, receipt, staleDms: [table] };
}
