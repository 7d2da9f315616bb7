/** Translations: ICU messages in PO files. A language's file is read when it is first used. */
import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { parsePo } from "pofile-ts";
import { shipped } from "../root.ts";
import { type Language, PSEUDO } from "./language.ts";

export type Values = Readonly<Record<string, string | number>>;

/** The catalogues in use, by language. A message is parsed when it is first used. */
const loaded = new Map<Language, Map<string, string | IntlMessageFormat>>();

/** A message's key in a catalogue: its context and its English, joined as gettext joins them. */
export function messageKey(english: string, context?: string | null): string {
  return context ? `${context}\u0004${english}` : english;
}

export function cataloguePath(language: string): string {
  return shipped("locales", `${language}.po`);
}

/** Drops the entries of a PO file that are plainly of other messages, far faster than parsing them. */
function entriesFor(english: readonly string[], file: string): string {
  // The header has an empty message, and one that is folded over several lines counts as such.
  const wanted = new Set(["", ...english].map((text) => JSON.stringify(text)));
  return file
    .split("\n\n")
    .filter((entry) => wanted.has(entry.match(/^msgid (".*")\nmsgstr/m)?.[1] ?? '""'))
    .join("\n\n");
}

/** The finished translations, by key: all, or at least those of some messages. It keeps nothing. */
export function readCatalogue(language: Language, only?: readonly string[]): Map<string, string> {
  const file = readFileSync(cataloguePath(language), "utf8");
  const { items } = parsePo(only ? entriesFor(only, file) : file);
  return new Map(
    items.flatMap(({ msgid, msgctxt, msgstr: [message], flags, obsolete }) =>
      message && !flags.fuzzy && !obsolete ? [[messageKey(msgid, msgctxt), message]] : [],
    ),
  );
}

export function loadedLanguages(): Language[] {
  return [...loaded.keys()];
}

/**
 * A message in a language, with its values filled in. It gives nothing if the message is missing or
 * broken, so that a player gets English and not an error.
 */
export function translate(language: Language, key: string, values: Values): string | undefined {
  const messages =
    loaded.get(language) ?? (language === PSEUDO ? new Map() : readCatalogue(language));
  loaded.set(language, messages);
  const found = messages.get(key) ?? (language === PSEUDO ? pseudo(key) : undefined);
  try {
    const message =
      typeof found === "string"
        ? new IntlMessageFormat(found, language, undefined, { ignoreTag: true })
        : found;
    if (message && message !== found) messages.set(key, message);
    return message?.format(values);
  } catch {
    return undefined;
  }
}

/**
 * A message in the pseudo-language. Outside ICU's syntax and `code`, each letter takes its
 * full-width form, which Unicode folds back.
 */
function pseudo(key: string): string {
  return key
    .slice(key.indexOf("\u0004") + 1)
    .replace(/\{\w+(?:\}|, plural,)| (?:one|other) \{|`[^`]*`|([a-z])/gi, (all, letter?: string) =>
      letter ? String.fromCharCode(letter.charCodeAt(0) + 0xfe_e0) : all,
    );
}
