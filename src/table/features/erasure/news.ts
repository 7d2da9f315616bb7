/** Erasing from the news that is still to be sent, and from the news on the board, which is then drawn again. */

import { canonical } from "../../../engine/json.ts";
import { hostOf } from "../../../engine/seats.ts";
import { escapeText, lines, md, verbatim } from "../../../engine/text.ts";
import { mapText } from "../../../engine/user-text.ts";
import { noticeNamed } from "../../core/board/notices.ts";
import { type ErasedWords, type Notice, newsItem } from "../../core/model/notice.ts";
import type { NewsItem } from "../../core/model/outbox-item.ts";
import type { Services } from "../../core/model/services.ts";
import { languageAt, type Table } from "../../core/model/table.ts";
import { eventsSchema } from "../../core/reducer/events.ts";
import { participants } from "../../core/reducer/state.ts";
import { NameEraser } from "../../core/storage/mentions.ts";
import { pendingItems } from "../../core/storage/outbox.ts";
import { BOARD, putSent, sentBoard } from "../../core/storage/sent-messages.ts";
import type { Erased, ErasurePlan } from "../../history/redaction.ts";

type Removed = Partial<Pick<ErasurePlan, "words" | "events">> & {
  /** Texts of the person's that have just gone from beside the log. */
  readonly gone?: ReadonlySet<string>;
};

/** What erasing has left for the host to rename, in the table's language. */
export const TO_RENAME: Notice<{ markdown: string }> = {
  type: "to-rename",
  news: ({ markdown }, { game, match: { state } }) => ({
    text: lines(
      md`✏️ Erasing took some of the story's words. The ${game.hostTitle} can write these anew:`,
      verbatim(markdown),
    ),
    pings: participants(game, state).filter((player) => player === hostOf(state)),
  }),
  erase: (data, { isQuotedIn }) => (isQuotedIn(data.markdown) ? undefined : data),
};

export function eraseFromMessages(
  services: Services,
  table: Table,
  { player, mentions }: Erased,
  { words = new Map(), events, gone = new Set() }: Removed,
): void {
  const { game, row } = table;
  const { store } = services;
  const eraser = new NameEraser(mentions, languageAt(table));
  const forms = [...words.keys(), ...gone, ...mentions.map(({ name }) => name)].flatMap((word) => [
    word,
    escapeText(word),
  ]);
  const erased: ErasedWords = {
    player,
    withoutName: (text) => eraser.erase(text),
    isGone: (text) => gone.has(text),
    isQuotedIn: (text) => forms.some((form) => text.includes(form)),
  };

  function clean(item: NewsItem): NewsItem[] {
    if (item.by !== "bot") {
      const replayed = events?.get(canonical(item));
      return replayed
        ? [replayed]
        : mapText<NewsItem[]>(eventsSchema(game), [item], (text) => words.get(text) ?? text);
    }
    const notice = noticeNamed(table, item.event.type);
    const data = notice.erase(item.event, erased);
    return data ? [newsItem(notice, data)] : [];
  }

  for (const { id, ...item } of pendingItems(services, row.key))
    store.outbox.rewrite(id, JSON.stringify({ ...item, events: item.events.flatMap(clean) }));
  const board = sentBoard(store, row.key);
  if (!board) return;
  const oldBoards = board.oldBoards.map((old) =>
    erased.isQuotedIn(old.news) ? { ...old, news: "" } : old,
  );
  putSent(store, row.key, BOARD, {
    ...board,
    events: board.events.flatMap(clean),
    recent: undefined,
    oldBoards,
    preface: "",
    digest: "",
  });
}
