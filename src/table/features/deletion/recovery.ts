/** Deleting a game. One that others have played is only hidden at first, and can be brought back. */

import type { Screen } from "../../../engine/screen.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import { md, timestamp, verbatim } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { DESTINATIONS } from "../../../store/schema.ts";
import type { TableRow } from "../../../store/tables.ts";
import { tableButton } from "../../core/board/board.ts";
import { type Notice, newsItem, wordless } from "../../core/model/notice.ts";
import { type Changes, operation } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { languageAt, nameAt, type Table } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { FIRST_HOST } from "../../core/reducer/state.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { savedJobs } from "../../core/storage/jobs.ts";
import { BOARD, putSent, sentBoard, sentDms } from "../../core/storage/sent-messages.ts";
import { isLatest, readTableIfSound } from "../../core/storage/tables.ts";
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
    refuseWith(onlyTheHost(game.hostTitle, table.match.state.host));
  const who = nameAt(participant, player);
  const gone = (screen: Screen): Changes => ({
    table: undefined,
    followUps: [
      { kind: "clear-table", key: row.key },
      { kind: "announce", screen },
    ],
  });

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

/** The channel's deleted games that the caller may bring back, the latest deleted first. */
export function recoverable({ services, caller }: RequestContext): Table[] {
  const { store, now } = services;
  const isBeingPurged = (key: number): boolean =>
    savedJobs(store).some((job) => job.kind === "delete" && job.table === key);
  const found: Table[] = [];
  for (const { key } of store.tables.deletedIn(caller.channelId)) {
    const player = store.tables.members(key).find(({ userId }) => userId === caller.userId)?.player;
    const table =
      (caller.moderator || player) && readTableIfSound(services, store.tables.evenIfDeleted(key));
    if (!table || now() >= purgeTime(table) || isBeingPurged(key)) continue;
    const hosts = [FIRST_HOST, table.match.state.host, ...store.log.hosts(key)];
    if (caller.moderator || hosts.some((host) => host === player)) found.push(table);
    if (found.length === MOST_OFFERED) break;
  }
  return found;
}

export const NOT_RECOVERABLE = md`There is no deleted game here that you can bring back. Only someone who has hosted it can, or a moderator, within ${RECOVERY_DAYS} days.`;

function recover(context: RequestContext, { id }: { id: string }): Changes {
  const { services } = context;
  const { store, now } = services;
  const deleted =
    recoverable(context).find(({ row }) => row.id === id) ?? refuseWith(NOT_RECOVERABLE);
  const { key, channelId } = deleted.row;
  const isRunning = deleted.match.state.stage !== "over";
  const other = readTableIfSound(services, store.tables.latestIn(channelId));
  if (isRunning && other && other.match.state.stage !== "over") {
    // Or whoever deleted it could see it out by keeping the channel busy.
    store.tables.change(key, { deletedAt: now() });
    const receipt = md`Another game is being played here, and a channel holds one at a time. Ask its host or a moderator to end it, and try again. I will keep yours until ${timestamp(now() + RECOVERY_MS, "f")}.`;
    return { table: undefined, receipt };
  }

  const turn = isRunning ? store.tables.lastTurnIn(channelId) + 1 : deleted.row.turn;
  store.tables.change(key, { deletedAt: null, turn });
  const table = { ...deleted, row: { ...deleted.row, deletedAt: null, turn } };
  if (!isLatest(services, table)) {
    const text = md`♻️ An earlier game of **${table.game.title}** is brought back.`;
    return { table: undefined, followUps: [{ kind: "announce", screen: { text, controls: [] } }] };
  }
  // The latest news went with the board.
  const board = sentBoard(store, key);
  if (board) putSent(store, key, BOARD, { ...board, events: [] });
  const events = [...(board?.events ?? []), newsItem(RECOVERED, {})];
  watch(services, table);
  return {
    table,
    news: { events, repost: "status", anonymous: board?.anonymous },
    staleDms: [table],
  };
}
