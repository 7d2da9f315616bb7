import { type PendingItem, pendingItems } from "../../table/storage/outbox.ts";
import type { Table } from "../../table/storage/table.ts";
import { wordsOnly } from "../render/message.ts";
import type { InteractionResponder } from "../reply/responder.ts";
import { type ErrorKind, isErrorKind } from "../rest/errors.ts";
import { type BoardUpdate, type BoardVariant, boardUpdate } from "./board-update.ts";
import { Channel } from "./channel.ts";
import type { DeliveryContext } from "./context.ts";
import { retire } from "./retire.ts";
import { BOARD, digestOf, putSent, type SentBoard, sentBoard } from "./sent-messages.ts";

/** An older board that still has its controls is left to answer as outdated. */
const MOST_SPENT = 10;

interface Delivery {
  readonly table: Table;
  readonly channel: Channel;
  readonly items: readonly PendingItem[];
  readonly live: SentBoard | undefined;
  readonly isRetry: boolean;
}

/** Brings a table's channel up to date, through `answer` where it can. */
export async function sendBoard(
  delivery: DeliveryContext,
  table: Table,
  isRetry: boolean,
  responder: InteractionResponder | undefined,
): Promise<void> {
  const { store } = delivery.services;
  const { key } = table.row;
  const pending = pendingItems(delivery.services, key);
  if (pending.length === 0) return;
  const live = sentBoard(store, key);
  const items = pending.filter(({ id }) => id > (live?.shown ?? 0));
  const channel = new Channel(delivery, table, responder);
  const record = (sent: SentBoard, isDelivered: boolean): void =>
    delivery.writes.write(key, () => {
      putSent(store, key, BOARD, sent);
      if (isDelivered) store.outbox.acknowledge(key, "board", sent.shown);
    });

  const sent =
    live && items.length === 0 ? live : await publish({ table, channel, items, live, isRetry });
  // The debts stay until the old board is seen to, so that a restart finishes the job.
  record(sent, sent.spent.length === 0);
  if (sent.spent.length > 0) record({ ...sent, spent: await retire(channel, sent.spent) }, true);
}

/** The channel has yet to see something that it is owed. */
export function isBehind({ services }: DeliveryContext, table: number): boolean {
  const shown = sentBoard(services.store, table)?.shown ?? 0;
  return services.store.outbox.pending(table, "board").some(({ id }) => id > shown);
}

async function publish(delivery: Delivery): Promise<SentBoard> {
  const { table, channel, items, live, isRetry } = delivery;
  const update = boardUpdate(table, items, live, channel.mayReply);
  const shown = items.at(-1)?.id ?? 0;
  // A retry always posts: what the old board shows is in doubt, and a new one may be there already.
  const variant = live && !update.isNew && !isRetry && (await edit(channel, live, update));
  if (variant) return { ...live, ...variant.sent, shown };

  // A press on the old board retires it for free. Otherwise the new one goes first.
  let old = live ? [{ messageId: live.messageId, remnant: live.remnant }] : [];
  if (live && channel.wasPressed(live.messageId)) old = await retire(channel, old).catch(() => old);
  const spent = [...(live?.spent ?? []), ...old].slice(-MOST_SPENT);
  const [messageId, { sent }] = await post(delivery, update);
  return { ...sent, messageId, shown, spent };
}

/** Nothing if the message can't take the edit, so that a new one must stand in. */
async function edit(
  channel: Channel,
  live: SentBoard,
  update: BoardUpdate,
  variant = update.edit,
): Promise<BoardVariant | undefined> {
  if (variant.sent.digest === live.digest) return variant;
  try {
    await channel.edit(live.messageId, { body: variant.body });
    return variant;
  } catch (error) {
    if (isErrorKind(error, "automod") && live.censored && !variant.sent.censored)
      return edit(channel, live, update, update.censored());
    if (isErrorKind(error, "uneditable", "message-gone", "automod", "forbidden")) return undefined;
    throw error;
  }
}

async function post(delivery: Delivery, update: BoardUpdate): Promise<[string, BoardVariant]> {
  const { table, channel, items } = delivery;
  const { overflow, picture } = update;
  const replyOnlyIf = whenToReply(delivery, update);
  let part = 0;
  const send = async (body: BoardVariant["body"], isLast: boolean): Promise<string> => {
    const nonce = digestOf(table.row.id, items[0]?.id, part);
    const id = await channel.post({
      body,
      nonce,
      replyOnlyIf,
      picture: isLast ? picture : undefined,
    });
    part++;
    return id;
  };
  try {
    for (const words of overflow) await send(wordsOnly(words), false);
    return [await send(update.post.body, true), update.post];
  } catch (error) {
    if (!isErrorKind(error, "automod")) throw error;
    const censored = update.censored();
    return [await send(censored.body, false), censored];
  }
}

/** Replies come first, except where a plain post is worth its cost. */
function whenToReply(
  { items, isRetry }: Delivery,
  { overflow }: BoardUpdate,
): ErrorKind[] | undefined {
  // Discord shows who caused a reply, which would point at someone for an anonymous notice.
  if (items.some(({ anonymous }) => anonymous)) return ["forbidden"];
  // Only a plain post can be repeated without arriving twice.
  return isRetry || overflow.length > 0 ? ["forbidden", "transient"] : undefined;
}
