import { clip } from "../../engine/text.ts";
import { compose } from "../../table/core/board/compose.ts";
import type { Table } from "../../table/core/model/table.ts";
import { languageAt } from "../../table/core/model/table.ts";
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

/** Whether a board is in a channel that its game has left. */
export function isLeftBehind({ row }: Table, { channelId = row.channelId }: SentBoard): boolean {
  return row.channelLost !== null || channelId !== row.channelId;
}

/** Cuts such a board down to its news, and posts a pointer below it. What that channel refuses is let go. */
export async function leaveBehind(
  delivery: DeliveryContext,
  table: Table,
  board: SentBoard,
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
  try {
    await retire(
      new Channel(delivery, { ...table, row: { ...table.row, channelId } }, undefined),
      boards,
      languageAt(table),
    );
    const body = toBody(pointerScreen(services, table), render);
    await api.post(channelId, { body }, digestOf("pointer", messageId));
  } catch (error) {
    if (!isErrorKind(error, "channel-gone", "forbidden", "locked", "automod")) throw error;
  }
  writes.write(key, () => {
    services.store.outbox.acknowledge(key, "board", board.shown);
    services.store.outbox.dropPost(key, BOARD);
  });
}
