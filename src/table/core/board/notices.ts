/** The core's own notices, and finding any notice by its type. */

import { seedHash } from "../../../engine/chance.ts";
import { memoised } from "../../../engine/memo.ts";
import type { WordedPicture } from "../../../engine/picture.ts";
import type { Markdown } from "../../../engine/text.ts";
import { md, verbatim } from "../../../engine/text.ts";
import type { Feature } from "../model/feature.ts";
import { type Notice, wordless } from "../model/notice.ts";
import { noticeOf } from "../model/setting.ts";
import type { Table } from "../model/table.ts";

export function seedHashLine({ row }: Table): Markdown {
  return md`-# Fair dice, for checking later: ${seedHash(row.seed)}`;
}

/** A lobby stored before 0.4.0 has this among its news. */
export const SEED_HASH: Notice = {
  type: "seed-hash",
  news: () => ({ text: md``, quiet: true }),
  erase: wordless,
};

/** It takes the place of news that can't be read or sent. */
export const UNREADABLE_NEWS: Notice = {
  type: "damaged",
  news: () => ({
    text: md`-# Some news could not be read. It is under **More**, in **Story**.`,
  }),
  erase: wordless,
};

/** News that is worded already, such as the end of a run that filled several messages. */
export const FINISHED_TEXT: Notice<{ markdown: string; picture?: WordedPicture | undefined }> = {
  type: "text",
  news: ({ markdown, picture }) => ({ text: verbatim(markdown), picture }),
  erase: (data, { isQuotedIn }) =>
    isQuotedIn(data.markdown + data.picture?.alt) ? undefined : data,
};

const noticesOf = memoised((features: readonly Feature[]): ReadonlyMap<string, Notice> => {
  const theirs = features.flatMap(({ notices = [], settings = [] }) => [
    ...notices,
    ...settings.map(noticeOf),
  ]);
  return new Map([SEED_HASH, FINISHED_TEXT, ...theirs].map((notice) => [notice.type, notice]));
});

export function noticeNamed({ features }: Table, type: string): Notice {
  return noticesOf(features).get(type) ?? UNREADABLE_NEWS;
}
