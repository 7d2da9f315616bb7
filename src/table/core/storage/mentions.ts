/** An @mention becomes a name in someone else's text. These find that name again, for erasing. */

import { fingerprint } from "../../../engine/json.ts";
import type { Language } from "../../../engine/language.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { lengthOf, linesOf, tidy } from "../../../engine/user-text.ts";
import type { Mention } from "../../../store/mentions.ts";
import type { Services } from "../model/services.ts";
import { SOMEONE, type Table } from "../model/table.ts";
import { type TableAction, userTextOf } from "../reducer/actions.ts";
import { charge } from "./quota.ts";

/** A digest that tells the line that held a mention from any other that happens to hold the name. */
function lineDigest(line: string): string {
  return fingerprint(tidy(line), 9);
}

/** The mentions in a text, once their codes have been spelled out. */
export function mentionsIn(text: string, people: readonly Omit<Mention, "line">[]): Mention[] {
  return linesOf(text).flatMap((line) =>
    people.flatMap(({ userId, name }) =>
      tidy(name) && line.includes(tidy(name))
        ? { userId, name: tidy(name), line: lineDigest(line) }
        : [],
    ),
  );
}

/** The mentions that a table knows of in texts that are being copied from it. */
export function mentionsOf(
  { store }: Services,
  { row }: Table,
  texts: readonly string[],
): Mention[] {
  return texts.flatMap(linesOf).flatMap((line) => store.mentions.inLine(row.key, lineDigest(line)));
}

/** The same for an action's texts. */
export function mentionsAt(services: Services, table: Table, action: TableAction): Mention[] {
  return mentionsOf(services, table, userTextOf(table.game, action));
}

/** About what one takes in the database. */
const MENTION_BYTES = 100;

export function noteMentions(
  services: Services,
  table: Table,
  by: PlayerId | undefined,
  mentions: readonly Mention[] = [],
): void {
  if (mentions.length === 0) return;
  charge(services, table, by, mentions.length * MENTION_BYTES);
  for (const mention of mentions) services.store.mentions.add(table.row.key, mention);
}

/** Takes one person's name out of the lines that mentioned them. */
export class NameEraser {
  /** The digest of each line that it has changed, and that of the new line. */
  readonly changed = new Map<string, string>();
  readonly #names: ReadonlyMap<string, string>;
  readonly #someone: string;

  constructor(mentions: readonly Omit<Mention, "userId">[], language: Language) {
    this.#names = new Map(mentions.map(({ line, name }) => [line, name]));
    this.#someone = SOMEONE.in(language);
  }

  /** The text stays within `limit`. */
  erase(text: string, limit = Number.POSITIVE_INFINITY): string {
    if (this.#names.size === 0) return text;
    const worded = this.#replace(text, this.#someone);
    return lengthOf(worded) <= limit ? worded : this.#replace(text, "…");
  }

  #replace(text: string, placeholder: string): string {
    const lines = text.split("\n").map((line) => {
      const digest = lineDigest(line);
      const name = this.#names.get(digest);
      const erased = name ? line.replaceAll(name, placeholder) : line;
      if (name) this.changed.set(digest, lineDigest(erased));
      return erased;
    });
    return lines.join("\n");
  }
}

/** Notes mentions again under their changed lines, since a line may have named several people. */
export function followLines(
  { store }: Services,
  key: number,
  changed: ReadonlyMap<string, string>,
): void {
  for (const [before, line] of changed)
    for (const mention of store.mentions.inLine(key, before))
      store.mentions.add(key, { ...mention, line });
}
