/** Which of a channel's messages belong in its story. */

import type { PlayerId } from "../../../../engine/seats.ts";
import { linesOf } from "../../../../engine/user-text.ts";
import type { Passage } from "../../../../store/passages.ts";
import type { Services } from "../../../core/model/services.ts";
import { valueAt } from "../../../core/model/setting.ts";
import type { Table } from "../../../core/model/table.ts";
import { STRUCK_AUTHORS } from "../chat-settings.ts";
import type { ChatLine } from "./chapters.ts";

/** A message that a person wrote in the table's channel. */
export interface ChatMessage {
  readonly id: string;
  readonly userId: string;
  readonly at: number;
  readonly content: string;
}

const OUT_OF_CHARACTER = /^(\/\/|\(\(|[[(]?ooc\b)/i;

/** The players' own lines, but for those who opted out and what is kept or taken out already. */
export function chatLines(
  { store }: Services,
  table: Table,
  {
    messages,
    players,
    passages,
  }: {
    messages: readonly ChatMessage[];
    players: ReadonlySet<PlayerId>;
    passages: readonly Passage[];
  },
): ChatLine[] {
  const known = new Set(passages.map(({ messageId }) => messageId));
  const authors = new Map(
    table.members.flatMap(({ player, userId }) =>
      userId &&
      players.has(player) &&
      !valueAt(table, STRUCK_AUTHORS).includes(player) &&
      store.people.preferences(userId).chatInBooks
        ? [[userId, player]]
        : [],
    ),
  );
  return messages.flatMap(({ id, userId, at, content }) => {
    const author = authors.get(userId);
    const text = inCharacter(content);
    return author && text && !known.has(id) ? { author, at, text } : [];
  });
}

/**
 * A message without what is out of character. A mark at its start covers all of it, and one further
 * down covers its own line.
 */
function inCharacter(content: string): string {
  const all = linesOf(content);
  if (OUT_OF_CHARACTER.test(all[0] ?? "")) return "";
  return all
    .filter((line) => !OUT_OF_CHARACTER.test(line))
    .map((line) => line.replace(/\(\([^()]*\)\)/g, "").trim())
    .filter(Boolean)
    .join("\n");
}
