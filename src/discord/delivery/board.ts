import { setImmediate as nextTurn } from "node:timers/promises";
import { present } from "../../engine/controls.ts";
import { clip } from "../../engine/text.ts";
import { compose } from "../../table/core/board/compose.ts";
import type { ChatMessage } from "../../table/core/model/chat.ts";
import type { Table } from "../../table/core/model/table.ts";
import { languageAt } from "../../table/core/model/table.ts";
import type { PendingItem } from "../../table/core/storage/outbox.ts";
import {
  BOARD,
  deleteLater,
  putSent,
  type SentBoard,
  sentBoard,
} from "../../table/core/storage/sent-messages.ts";

import { isWoven } from "../../table/features/book/index.ts";
import { patchLog } from "../../table/features/erasure/index.ts";
import { type Cause, Channel } from "../channel/channel.ts";
import type { DeliveryContext } from "../channel/context.ts";
import { formatted } from "../render/context.ts";
import { CONTENT_LIMIT, renderContext } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import { latestChat } from "../rest/history.ts";
import { type BoardUpdate, type BoardVariant, boardUpdate } from "./board-update.ts";
import { isLeftBehind, leaveBehind } from "./departure.ts";
import { nextPingAt } from "./pings.ts";
import { retire } from "./retire.ts";
import { type Attempt, aheadKey, Series } from "./series.ts";

/** An older board that still has its controls is left to answer as outdated. */
const MOST_OLD_BOARDS = 10;

interface BoardAttempt extends Attempt {
  readonly live: SentBoard | undefined;
  /** The channel's latest chat, if a recap is to draw on it. */
  readonly chat?: readonly ChatMessage[] | undefined;
}

/** Brings a table's channel up to date, through the interaction that caused it where it can. */
export async function sendBoard(
  delivery: DeliveryContext,
  table: Table,
  pending: readonly PendingItem[],
  isRetry: boolean,
  cause: Cause | undefined,
): Promise<void> {
  const { store } = delivery.services;
  const { key, channelId } = table.row;
  if (pending.length === 0) return;
  const noted = sentBoard(store, key);
  if (noted?.hasReply) delivery.replies.recall(noted.messageId);
  const live = noted && !isLeftBehind(table, noted) ? noted : undefined;
  const items = pending.filter(({ id }) => id > (noted?.shown ?? 0));
  if (noted && !live) {
    await cause?.acknowledge();
    await leaveBehind(delivery, table, noted, items);
  }
  // A game without a channel has its news only in its story.
  if (table.row.channelLost || (!live && items.length === 0))
    return delivery.writes.write(key, () =>
      store.outbox.acknowledge(key, "board", pending.at(-1)?.id ?? 0),
    );
  const hasRecap = items.some(({ repost }) => repost === "status");
  // A recap quotes the log, so an erasure's last changes to that go in first.
  while (hasRecap && patchLog(delivery.services)) {
    await cause?.acknowledge();
    await nextTurn();
  }
  const chat =
    hasRecap && isWoven(table)
      ? await latestChat(delivery.api, delivery.services, table, 1)
      : undefined;
  const channel = new Channel(delivery, table, cause);
  const record = (sent: SentBoard, isDelivered: boolean): void =>
    delivery.writes.write(key, () => {
      // The game may have been erased while its message was on the way.
      if (!store.tables.exists(key))
        return deleteLater(store, { channelId, messageId: sent.messageId });
      const hasReply = delivery.replies.hasReplyTo(sent.messageId) || undefined;
      putSent(store, key, BOARD, { ...sent, hasReply, channelId });
      if (isDelivered) store.outbox.acknowledge(key, "board", sent.shown);
    });

  const sent =
    live && items.length === 0
      ? live
      : await publish({ delivery, table, channel, items, live, isRetry, chat });
  delivery.ahead.delete(aheadKey(table));
  noteNextReply(delivery, key, sent.messageId, noted?.messageId);
  const pingAt = nextPingAt(sent);
  if (pingAt) delivery.heldPings.set(key, pingAt);
  else delivery.heldPings.delete(key);
  // The items stay until the old board is seen to, so that a restart finishes the work.
  record(sent, sent.oldBoards.length === 0);
  if (sent.oldBoards.length > 0)
    record({ ...sent, oldBoards: await retire(channel, sent.oldBoards, languageAt(table)) }, true);
}

/** Has a reply to a board written down, so that the board is not removed after a restart. */
function noteNextReply(
  { services: { store }, replies, writes, tasks }: DeliveryContext,
  key: number,
  messageId: string,
  replaces: string | undefined,
): void {
  const note = async (): Promise<void> =>
    writes.write(key, () => {
      const live = sentBoard(store, key);
      if (live?.messageId === messageId) putSent(store, key, BOARD, { ...live, hasReply: true });
    });
  replies.watch(messageId, replaces, () => tasks.run(note()));
}

/** The channel has yet to see this item, which has kept its place in the outbox. */
export function isBehind(
  { services }: DeliveryContext,
  table: number,
  item: number | undefined,
): boolean {
  const shown = sentBoard(services.store, table)?.shown ?? 0;
  return services.store.outbox.pending(table, "board").some(({ id }) => id === item && id > shown);
}

/** An edit would not do for these items. */
export function needsNewMessage(
  delivery: DeliveryContext,
  table: Table,
  items: readonly PendingItem[],
  cause: Cause,
): boolean {
  const live = sentBoard(delivery.services.store, table.row.key);
  const channel = new Channel(delivery, table, cause);
  return plan({ delivery, table, channel, items, live, isRetry: false }).isNew;
}

function plan(
  { delivery, table, channel, items, live, isRetry, chat }: BoardAttempt,
  mustReply = false,
): BoardUpdate {
  const hasChat = live && (live.isCovered || channel.hasChatSince(live.messageId));
  return boardUpdate(delivery.services, table, items, live, {
    chat,
    hasChat,
    isTyped: channel.isTyped,
    isRetry,
    mustStay: live !== undefined && channel.hasReplyTo(live.messageId),
    mustReply,
  });
}

async function publish(attempt: BoardAttempt): Promise<SentBoard> {
  const { channel, items, live, isRetry } = attempt;
  const update = plan(attempt);
  const shown = items.at(-1)?.id ?? 0;
  // A retry posts: what the old board shows is in doubt, and a new one may be there already.
  if (live && (update.isEditOnly || (!update.isNew && !isRetry))) {
    const edited = await edit(channel, live, update, update.variant("edit"));
    if (typeof edited === "object") return { ...live, ...edited.sent, shown };
    if (update.isEditOnly) return { ...live, shown };
    // What a moderator has removed is not posted again.
    if (edited === "gone")
      return publish({ ...attempt, live: { ...live, events: [] }, isRetry: true });
  }

  const series = new Series(attempt);
  const above: string[] = [];
  const [messageId, { sent }, news = update.oldNews] = await post(attempt, update, series, above);
  const old = live && { messageId: live.messageId, news };
  const moved = sent.censored ? [] : update.moved;
  const oldBoards = present([...(live?.oldBoards ?? []), old])
    .filter((board) => !moved.includes(board.messageId))
    .slice(-MOST_OLD_BOARDS);
  for (const id of [...(live?.above ?? []), ...moved]) oldBoards.push({ messageId: id, news: "" });
  oldBoards.push(...(await series.strays(old)));
  return { ...sent, messageId, shown, oldBoards, ...(above.length > 0 && { above }) };
}

async function edit(
  channel: Channel,
  live: SentBoard,
  update: BoardUpdate,
  variant: BoardVariant,
): Promise<BoardVariant | "gone" | "refused"> {
  const { body, picture, sent } = variant;
  const isSamePicture = sent.pictureDigest === live.pictureDigest;
  if (sent.digest === live.digest && isSamePicture) return variant;
  const { above = [] } = live;
  if (above.length !== update.above.length) return "refused";
  try {
    await channel.edit(live.messageId, body, isSamePicture ? undefined : { picture });
    for (const [at, part] of update.above.entries()) await channel.edit(above[at] ?? "", part);
    return variant;
  } catch (error) {
    if (isErrorKind(error, "automod") && live.censored && !sent.censored)
      return edit(channel, live, update, update.censored("edit"));
    if (isErrorKind(error, "message-gone")) return "gone";
    if (isErrorKind(error, "uneditable", "automod", "forbidden")) return "refused";
    throw error;
  }
}

/**
 * Posts the update. It also gives what must be left of the old message, if that differs from the
 * plan. The ids of a long board's first messages are added to `above`.
 */
async function post(
  attempt: BoardAttempt,
  update: BoardUpdate,
  series: Series,
  above: string[],
): Promise<[string, BoardVariant, string?]> {
  const { table, channel, live, isRetry } = attempt;
  const variant = update.variant("post");
  // Only a plain post can be repeated without arriving twice, and a reply needs its message to stay.
  const prefersPlain =
    variant.sent.anonymous ||
    isRetry ||
    update.earlier.length + update.above.length > 0 ||
    [...update.moved, update.oldNews ? undefined : live?.messageId].some((id) =>
      channel.isSource(id),
    );
  try {
    for (const message of update.earlier) await series.send({ ...message, prefersPlain });
    for (const body of update.above) above.push(await series.send({ body, prefersPlain }));
    const asReply = variant.sent.anonymous
      ? () => plan(attempt, true).variant("post").body
      : undefined;
    return [await series.send({ asReply, prefersPlain, ...variant }), variant];
  } catch (error) {
    if (!isErrorKind(error, "automod")) throw error;
    const censored = update.censored("post");
    // The old message's news was to move into the new one, and now can't.
    const kept = live && !live.censored ? compose(table, live.events).text : undefined;
    const news = kept && clip(formatted(kept, renderContext(table)), CONTENT_LIMIT);
    return [await series.send({ ...censored, prefersPlain }), censored, news];
  }
}
