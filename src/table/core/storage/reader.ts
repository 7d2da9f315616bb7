/** Who reads what in which language, and whether in plain text. */
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { PLAIN_TEXT } from "../model/display-settings.ts";
import type { Services } from "../model/services.ts";
import { valueAt } from "../model/setting.ts";
import { languageAt, type Table } from "../model/table.ts";

/** A person, or all who read a table's channel. */
export interface Reader {
  readonly language: Language;
  /** No embeds and no decorative emoji, for reading by ear. */
  readonly plainText: boolean;
}

export function publicReader(table: Table | undefined): Reader {
  return {
    language: table ? languageAt(table) : ENGLISH,
    plainText: table !== undefined && valueAt(table, PLAIN_TEXT),
  };
}

/** How a person reads. The language is their own choice, or their Discord's, or the table's. */
export function readerOf(
  { store }: Services,
  person: { readonly userId: string; readonly locale?: Language | null | undefined },
  table: Table | undefined,
): Reader {
  const { language, plainText } = store.people.preferences(person.userId);
  return { language: language ?? person.locale ?? publicReader(table).language, plainText };
}
