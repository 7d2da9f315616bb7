/** Keeps one roll in one message, however its news is mixed with others'. */

import { inMessages, newsOfItem } from "../../table/core/board/compose.ts";
import type { NewsItem } from "../../table/core/model/outbox-item.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { SentBoard } from "../../table/core/storage/sent-messages.ts";

const MOST_RECENT = 3;

type Recent = NonNullable<SentBoard["recent"]>;

/** The news of one action, or of one message. */
export interface Run {
  readonly topic: string | undefined;
  readonly events: readonly NewsItem[];
}

/**
 * Sorts actions' news into new messages. More of a topic joins its earlier news, which comes down
 * with it. `left` is what remains of the `recent` messages, and the others are `moved`.
 */
export function byTopic(
  table: Table,
  runs: readonly Run[],
  recent: Recent,
): { messages: Run[]; left: Recent; moved: string[] } {
  const merged: Run[] = [];
  const moved: string[] = [];
  let left = recent;
  for (const { topic, events } of runs) {
    const opens = events.some((item) => newsOfItem(table, item).opens);
    const at = merged.findLastIndex((each) => each.topic === topic);
    const joins = at >= 0 && (topic ? !opens : at === merged.length - 1);
    const above = opens ? undefined : left.find((each) => each.topic === topic);
    const earlier = joins ? merged.splice(at, 1)[0] : above;
    if (above) moved.push(above.messageId);
    left = left.filter((each) => each.topic !== topic);
    merged.push({ topic, events: [...(earlier?.events ?? []), ...events] });
  }
  const messages = merged.flatMap(({ topic, events }) =>
    inMessages(table, events).map((part) => ({ topic, events: part })),
  );
  return { messages, left, moved };
}

/** The messages that may yet come down, once this board is no longer the newest. */
export function recentWith({ recent = [], topic, messageId, events }: SentBoard): Recent {
  return topic ? [...recent, { topic, messageId, events }].slice(-MOST_RECENT) : recent;
}
