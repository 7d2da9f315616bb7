/** The news of one message, put into words. */

import type { News } from "../../../engine/page.ts";
import { lines } from "../../../engine/text.ts";
import { PICTURES } from "../model/display-settings.ts";
import type { NewsItem } from "../model/outbox-item.ts";
import { valueAt } from "../model/setting.ts";
import type { Table } from "../model/table.ts";
import { newsOf } from "./news.ts";
import { noticeNamed } from "./notices.ts";

export function newsOfItem(table: Table, item: NewsItem): News {
  return item.by === "bot"
    ? noticeNamed(table, item.event.type).news(item.event, table)
    : newsOf(table.game, item);
}

/** Words one message's news, with its last picture. The game may word a run of its own events together. */
export function compose(table: Table, items: readonly NewsItem[]): News {
  const { screens } = table.game;
  const runs = splitBefore(items, (item, before) => item.by !== "game" || before.by !== "game");
  const news = runs
    .flatMap((run) =>
      run[0]?.by === "game" && screens.compose
        ? screens.compose(run.map(({ event }) => event))
        : run.map((item) => newsOfItem(table, item)),
    )
    .filter(({ quiet }) => !quiet);
  return {
    text: lines(...news.map(({ text }) => text)),
    picture: valueAt(table, PICTURES)
      ? news.findLast(({ picture }) => picture)?.picture
      : undefined,
  };
}

/** The topic of one action's news, if it has one. */
export function topicOf(table: Table, items: readonly NewsItem[]): string | undefined {
  return items.map((item) => newsOfItem(table, item).topic).find(Boolean);
}

/** One list for each message. What leads up to the first news that opens one goes with it. */
export function inMessages(table: Table, items: readonly NewsItem[]): NewsItem[][] {
  const openers = items.filter((item) => newsOfItem(table, item).opens).slice(1);
  return splitBefore(items, (item) => openers.includes(item));
}

function splitBefore<T>(items: readonly T[], starts: (item: T, before: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const before = run?.at(-1);
    if (run && before !== undefined && !starts(item, before)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
