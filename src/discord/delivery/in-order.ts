/** Sends a channel's speech and news in order. They share one outbox, which keeps that order. */

import type { SpeechItem } from "../../table/core/model/outbox-item.ts";
import { DAMAGED, type PendingItem, pendingItems } from "../../table/core/storage/outbox.ts";
import { isErrorKind } from "../rest/errors.ts";
import { noteIfPosted, type SpeechAttempt, sendSpeech } from "../speech/send.ts";
import { sendBoard } from "./board.ts";

/** One run at a table's outbox. */
export type Round = Omit<SpeechAttempt, "item">;

/** Sends all that is waiting for a channel: each run of news as a board, and the speech between them. */
export async function sendInOrder(round: Round): Promise<void> {
  const { delivery, table, cause, impatience } = round;
  const { key } = table.row;
  /** What failed and went to the back, by whom it is for. Anything else for them follows it there. */
  const setbacks = new Map<string, unknown>();
  let news: PendingItem[] = [];
  for (const item of await pauseFirst(round)) {
    const { id, speech } = item;
    if (!speech) {
      news.push(item);
      continue;
    }
    await sendNews(round, news);
    news = [];
    await cause?.acknowledge();
    const lane = laneOf(round, speech);
    try {
      if (lane && setbacks.has(lane)) throw setbacks.get(lane);
      const instead = await sendSpeech({ ...round, item: id }, speech);
      if (instead) news.push({ ...instead, id });
    } catch (error) {
      if (!lane || !isErrorKind(error, "transient")) throw error;
      setbacks.set(lane, error);
      delivery.writes.write(key, () => delivery.services.store.outbox.requeue([id]));
    }
    // A pause has come, and with it a round of its own.
    if (impatience.aborted && news.length === 0) break;
  }
  await sendNews(round, news);
  for (const error of setbacks.values()) throw error;
}

/**
 * The lane in which speech keeps its order. A line keeps its place among the news. A whisper, or a
 * change to a line, keeps order only with its like.
 */
function laneOf({ delivery, table }: Round, speech: SpeechItem): string | undefined {
  if (speech.kind === "say") return undefined;
  if (speech.kind !== "whisper") return "changes";
  return `to ${delivery.services.store.passages.byId(table.row.key, speech.passage)?.recipient}`;
}

/** Gives the table's items, after moving any speech that is ahead of a pause to behind it. */
async function pauseFirst(round: Round): Promise<PendingItem[]> {
  const { delivery, table, isRetry } = round;
  const { services, writes } = delivery;
  const { key } = table.row;
  const items = pendingItems(services, key);
  const pauseAt = items.findLastIndex(({ anonymous }) => anonymous);
  const [first] = items.filter(({ speech }, at) => speech && at < pauseAt);
  if (!first?.speech) return items;
  // Once the pause is posted, a line that arrived unnoted could no longer be found below the board.
  if (isRetry && first === items[0]) await noteIfPosted({ ...round, item: first.id }, first.speech);
  const all = pendingItems(services, key);
  const pause = items[pauseAt]?.id ?? 0;
  const behind = all.filter(({ speech, id }) => speech || id > pause).map(({ id }) => id);
  writes.write(key, () => services.store.outbox.requeue(behind));
  // Any that came meanwhile are for the next round, which has the table as they left it.
  const known = all.filter(({ id }) => id <= (items.at(-1)?.id ?? 0));
  return pendingItems(services, key).slice(0, known.length);
}

/**
 * Sends a run of news. What can't be worded, or what Discord will never take, gives way to a word
 * that it is in the story.
 */
async function sendNews(round: Round, items: readonly PendingItem[]): Promise<void> {
  const { delivery, table, isRetry, cause } = round;
  try {
    await sendBoard(delivery, table, items, isRetry, cause);
  } catch (error) {
    const [only, second] = items;
    if (!only || !isErrorKind(error, "defect")) throw error;
    if (second) {
      for (const item of items) await sendNews(round, [item]);
      return;
    }
    // If this fails too, the fault is the board's, and the news is kept.
    await sendBoard(delivery, table, [{ ...only, events: DAMAGED.events }], isRetry, cause);
    delivery.tasks.report(error, "Some news was left out", { table: table.row.key });
  }
}
