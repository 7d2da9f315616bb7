/** Erasing from the news that is still to be sent, and from the news on the board, which is then drawn again. */

import { canonical } from "../../../engine/json.ts";
import { escapeText } from "../../../engine/text.ts";
import { mapText } from "../../../engine/user-text.ts";
import type { Services } from "../../core/model/services.ts";
import { eventsSchema } from "../../core/reducer/events.ts";
import { NameEraser } from "../../core/storage/mentions.ts";
import type { NewsItem } from "../../core/storage/outbox.ts";
import { pendingItems } from "../../core/storage/outbox.ts";
import { BOARD, putSent, sentBoard } from "../../core/storage/sent-messages.ts";
import type { Table } from "../../core/storage/tables.ts";
import { languageAt } from "../../core/storage/tables.ts";
import type { Erased, ErasurePlan } from "../../history/redaction.ts";

type Changes = Partial<Pick<ErasurePlan, "words" | "events">> & {
  /** The person's passages that have just gone, since a summary is news too. */
  readonly summaries?: ReadonlySet<string>;
};

export function eraseFromMessages(
  services: Services,
  table: Table,
  { player, mentions }: Erased,
  { words = new Map(), events, summaries = new Set() }: Changes,
): void {
  const { game, row } = table;
  const { store } = services;
  const eraser = new NameEraser(mentions, languageAt(table));
  const forms = [...words.keys(), ...summaries, ...mentions.map(({ name }) => name)].flatMap(
    (word) => [word, escapeText(word)],
  );
  const quotes = (text: string): boolean => forms.some((form) => text.includes(form));

  function clean(item: NewsItem): NewsItem[] {
    if (item.by !== "bot") {
      const replayed = events?.get(canonical(item));
      return replayed
        ? [replayed]
        : mapText<NewsItem[]>(eventsSchema(game), [item], (text) => words.get(text) ?? text);
    }
    const { by, event } = item;
    switch (event.type) {
      case "spotlight": {
        const question = event.question && eraser.erase(event.question);
        return event.by === player ? [] : [{ by, event: { ...event, question } }];
      }
      case "summary":
        return summaries.has(event.text)
          ? []
          : [{ by, event: { ...event, text: eraser.erase(event.text) } }];
      case "text":
        return quotes(event.markdown + event.picture?.alt) ? [] : [item];
      default:
        return [item];
    }
  }

  for (const { id, ...item } of pendingItems(services, row.key))
    store.outbox.rewrite(id, JSON.stringify({ ...item, events: item.events.flatMap(clean) }));
  const board = sentBoard(store, row.key);
  if (!board) return;
  const spent = board.spent.map((old) => (quotes(old.remnant) ? { ...old, remnant: "" } : old));
  putSent(store, row.key, BOARD, {
    ...board,
    events: board.events.flatMap(clean),
    spent,
    preface: "",
    digest: "",
  });
}
