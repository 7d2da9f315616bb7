/** The news of one message, put into words. */

import { seedHash } from "../../../engine/chance.ts";
import type { News } from "../../../engine/page.ts";
import { lines, md, nameOf, verbatim } from "../../../engine/text.ts";
import { plural } from "../../../engine/words.ts";
import { participants } from "../reducer/state.ts";
import type { NewsItem, Notice } from "../storage/outbox.ts";
import type { Table } from "../storage/tables.ts";
import { newsOf } from "./news.ts";

export function newsOfItem(table: Table, item: NewsItem): News {
  return item.by === "bot" ? noticeNews(table, item.event) : newsOf(table.game, item);
}

function noticeNews({ row, game, match }: Table, notice: Notice): News {
  switch (notice.type) {
    case "seed-hash":
      return { text: md`-# Seed SHA-256: ${seedHash(row.seed)}` };
    case "damaged":
      return {
        text: md`-# Some news could not be read. It is under **More**, in **The story so far**.`,
      };
    case "pictures":
      return {
        text: notice.on
          ? md`⚙️ ${nameOf(notice.by)} turns pictures on.`
          : md`⚙️ ${nameOf(notice.by)} turns pictures off.`,
      };
    case "plain-text":
      return {
        text: notice.on
          ? md`⚙️ ${nameOf(notice.by)} turns plain text on.`
          : md`⚙️ ${nameOf(notice.by)} turns plain text off.`,
      };
    case "reminders":
      return {
        text:
          notice.hours > 0
            ? md`⚙️ ${nameOf(notice.by)} turns reminders on, after ${plural(notice.hours, "# hour", "# hours")} of waiting.`
            : md`⚙️ ${nameOf(notice.by)} turns reminders off.`,
      };
    case "spotlight":
      return {
        text: notice.question
          ? md`🔦 ${nameOf(notice.by)} turns to ${nameOf(notice.player)}: **${notice.question}**`
          : md`🔦 ${nameOf(notice.by)} turns to ${nameOf(notice.player)}: **What do you do?**`,
        pings: [notice.player],
      };
    case "whisper":
      return {
        text: md`🤫 ${nameOf(notice.player)} has a whisper to read: press **More**, then **Whispers**.`,
        pings: [notice.player],
      };
    case "chat":
      return {
        text: notice.on
          ? md`📖 ${nameOf(notice.by)} has the players' chat woven into the book. At each export, I read what players have written here since this game opened, and store none of it. Lines that start with \`//\`, \`((\` or \`ooc\` are left out. To leave out all of yours, use \`/game book\`.`
          : md`📖 ${nameOf(notice.by)} stops chat being woven into the book.`,
        opens: notice.on,
      };
    case "summary":
      return { text: md`📖 **${notice.scene}, in short:** ${notice.text}` };
    case "recovered":
      return {
        text: md`♻️ This game was deleted, and is brought back just as it was.`,
        opens: true,
      };
    case "struck":
      return {
        text: notice.isStruck
          ? md`📖 What ${nameOf(notice.player)} wrote is taken out of the story.`
          : md`📖 What ${nameOf(notice.player)} wrote is back in the story.`,
      };
    case "to-rename":
      return {
        text: lines(
          md`✏️ Erasing took some of the story's words. The ${game.hostTitle} can write these anew:`,
          verbatim(notice.markdown),
        ),
        pings: participants(game, match.state).filter((player) => player === match.state.host),
      };
    case "text":
      return { text: verbatim(notice.markdown), picture: notice.picture };
  }
}

/** A message keeps its last picture. The game may word a run of its own events together. */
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
    picture: table.settings.pictures ? news.findLast(({ picture }) => picture)?.picture : undefined,
  };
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
