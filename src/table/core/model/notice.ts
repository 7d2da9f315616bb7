import type { News } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { NewsItem } from "./outbox-item.ts";
import type { Table } from "./table.ts";

/** News that is no part of play, and so is not in the log. It waits in the outbox as its data. */
export interface Notice<Data extends object = object> {
  /** Stored beside the data, so it never changes. No two share one. */
  readonly type: string;
  news(data: Data, table: Table): News;
  /** Gives the data without an erased person's words, or nothing if the notice is to go. */
  erase(data: Data, erased: ErasedWords): Data | undefined;
}

/** What a notice needs in order to leave out an erased person. */
export interface ErasedWords {
  /** None for someone who was only mentioned at this table. */
  readonly player: PlayerId | undefined;
  /** Takes their name out of someone else's text. */
  withoutName(text: string): string;
  /** Whether this very text has been erased. */
  isGone(text: string): boolean;
  /** Whether finished Markdown holds their name or any of their words. */
  isQuotedIn(markdown: string): boolean;
}

/** The `erase` of a notice that holds nobody's words. */
export function wordless<Data>(data: Data): Data {
  return data;
}

export function newsItem<Data extends object>(
  { type }: Notice<Data>,
  data: NoInfer<Data>,
): NewsItem {
  return { by: "bot", event: { type, ...data } };
}
