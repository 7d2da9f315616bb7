import { clip } from "../../engine/text.ts";
import { compose } from "../../table/core/board/compose.ts";
import type { Table } from "../../table/core/model/table.ts";
import { languageAt } from "../../table/core/model/table.ts";
import type { PendingItem } from "../../table/core/storage/outbox.ts";
import type { SentBoard } from "../../table/core/storage/sent-messages.ts";
import { BOARD } from "../../table/core/storage/sent-messages.ts";
import { pointerScreen } from "../../table/features/channels/index.ts";
import { Channel } from "../channel/channel.ts";
import type { DeliveryContext } from "../channel/context.ts";
import { digestOf } from "../channel/context.ts";
import { formatted } from "../render/context.ts";
import { CONTENT_LIMIT, renderContext, toBody } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import { retire } from "./retire.ts";
import { Strays } from "./strays.ts";

/** Whether a board is in a channel that its game has left. */
export function isLeftBehind({ row }: Table, { channelId = row.channelId }: SentBoard): boolean {
  return row.channelLost !== null || channelId !== row.channelId;
}

/**
 * Cuts such a board down to its news, and posts a pointer below it. Strays of `items` go, since the
 * new channel gets that news. What the old channel refuses is let go.
 */
export async function leaveBehind(
  delivery: DeliveryContext,
  table: Table,
  board: SentBoard,
  items: readonly PendingItem[],
): Promise<void> {
  const { services, api, writes } = delivery;
  const { key } = table.row;
  const { channelId = table.row.channelId, messageId, events, oldBoards, above = [] } = board;
  const render = renderContext(table);
  const news = clip(formatted(compose(table, events).text, render), CONTENT_LIMIT);
  const boards = [
    ...oldBoards,
    ...above.map((id) => ({ messageId: id, news: "" })),
    { messageId, news },
  ];
  const there = { ...table, row: { ...table.row, channelId } };
  const strays = new Strays(delivery, there);
  try {
    const body = toBody(pointerScreen(services, table), render);
    const pointer = await strays.saying(body.content);
    if (!table.row.channelLost) {
      const unsent = wordings(table, board, items);
      boards.push(...(await strays.leftBehind(unsent, { messageId, news }, pointer)));
    }
    await retire(new Channel(delivery, there, undefined), boards, languageAt(table));
    if (!pointer)
      await api.post(channelId, { body }, digestOf("pointer", messageId, table.row.channelId));
  } catch (error) {
    if (!isErrorKind(error, "channel-gone", "forbidden", "locked", "automod")) throw error;
  }
  writes.write(key, () => {
    services.store.outbox.acknowledge(key, "board", board.shown);
    services.store.outbox.dropPost(key, BOARD);
  });
}

/** The lines that a message of these items may have had, alone or with the news that they follow. */
function wordings(table: Table, board: SentBoard, items: readonly PendingItem[]): string {
  const runs = items.map(({ events }) => events);
  const before = [...(board.recent ?? []).flatMap(({ events }) => events), ...board.events];
  return [...runs, runs.flat(), [...before, ...runs.flat()]]
    .map((events) => formatted(compose(table, events).text, renderContext(table)))
    .join("\n");
}
