/** Our own words. They take a language only when they are shown, since one result has many readers. */
import { messageKey, translate } from "./catalogue.ts";
import { ENGLISH, intlLocale, type Language } from "./language.ts";

export abstract class Translatable {
  readonly #word: (language: Language) => string;
  #language: Language | undefined;
  #text = "";

  constructor(word: (language: Language) => string) {
    this.#word = word;
  }

  in(language: Language = ENGLISH): string {
    if (this.#language !== language) {
      this.#text = this.#word(language);
      this.#language = language;
    }
    return this.#text;
  }

  /** The text in English, for logs and the command line, and to compare two texts. */
  get english(): string {
    return this.in(ENGLISH);
  }

  toString(): string {
    return this.english;
  }

  /** Gives the English, so that a fingerprint is the same for every reader. */
  toJSON(): string {
    return this.english;
  }
}

/** Plain text of ours. */
export class Words extends Translatable {
  readonly format = "plain";
}

/** Plain text: a string is a player's own, and is shown as it is. */
export type Plain = Words | string;

/**
 * A value inside a plain message. `false` and `undefined` are left out, so that `condition && part`
 * can stand anywhere.
 */
export type PlainPart = Plain | number | false | undefined;

export function inLanguage(part: PlainPart, language: Language | undefined): string {
  if (part === false || part === undefined) return "";
  return part instanceof Words ? part.in(language) : String(part);
}

export class Plural {
  readonly count: number;
  readonly one: string;
  readonly other: string;

  constructor(count: number, one: string, other: string) {
    this.count = count;
    this.one = one;
    this.other = other;
  }
}

/**
 * A count with its noun. It may stand only directly inside a message: t`Roll ${plural(count, "#
 * die", "# dice")}`.
 */
export function plural(count: number, one: string, other: string): Plural {
  return new Plural(count, one, other);
}

/** Letters, and the punctuation that languages write differently. */
const LANGUAGE = /[\p{L}“%]|[:;!?](\s|\*|$)/u;

/**
 * Whether a template has words to translate. One with no letter, such punctuation or plural only
 * lays out its parts.
 */
export function isMessage(literals: readonly string[], parts: readonly unknown[]): boolean {
  return LANGUAGE.test(literals.join("0")) || parts.some((part) => part instanceof Plural);
}

/** A template as an ICU message, which is its id in a catalogue. */
export function messageOf(literals: readonly string[], parts: readonly unknown[]): string {
  return literals.reduce((message, literal, at) => {
    const part = parts[at - 1];
    const forms = part instanceof Plural ? `, plural, one {${part.one}} other {${part.other}}` : "";
    return `${message}{${at - 1}${forms}}${literal}`;
  });
}

interface Template {
  /** Its key in a catalogue. A mere layout has none. */
  readonly key: string | undefined;
  /** Named blanks, such as `{cat}`, stay for `filled`. */
  readonly blanks: Readonly<Record<string, string>>;
}

const BLANK = /\{([a-z]\w*)\}/gi;
const templates = new WeakMap<readonly string[], Template>();

function templateOf(literals: readonly string[], parts: unknown[], context?: string): Template {
  const known = templates.get(literals);
  if (known) return known;
  const template = {
    key: isMessage(literals, parts) ? messageKey(messageOf(literals, parts), context) : undefined,
    blanks: Object.fromEntries(
      [...literals.join().matchAll(BLANK)].map(([all, name]) => [name, all]),
    ),
  };
  templates.set(literals, template);
  return template;
}

/** Turns one of a template's parts into text that is fit for the result. */
type Show<Part> = (part: Part, language: Language) => string;

/** Words a template. Most are made and never shown, so making one does as little as it can. */
export function wording<Part>(
  literals: readonly string[],
  parts: (Part | Plural)[],
  show: Show<Part>,
  context?: string,
): (language: Language) => string {
  return (language) =>
    (language !== ENGLISH && translated(literals, parts, show, language, context)) ||
    asWritten(literals, parts, show, language);
}

function translated<Part>(
  literals: readonly string[],
  parts: (Part | Plural)[],
  show: Show<Part>,
  language: Language,
  context: string | undefined,
): string | undefined {
  const { key, blanks } = templateOf(literals, parts, context);
  if (key === undefined) return undefined;
  const values = parts.map((part) => {
    if (part instanceof Plural) return part.count;
    return typeof part === "number" ? part : show(part, language);
  });
  return translate(language, key, { ...blanks, ...Object.fromEntries(values.entries()) });
}

function asWritten<Part>(
  literals: readonly string[],
  parts: (Part | Plural)[],
  show: Show<Part>,
  language: Language,
): string {
  let text = literals[0] ?? "";
  let at = 0;
  for (const part of parts) {
    text +=
      part instanceof Plural
        ? (part.count === 1 ? part.one : part.other).replace("#", String(part.count))
        : show(part, language);
    text += literals[++at];
  }
  return text;
}

type Tag = (literals: TemplateStringsArray, ...parts: (PlainPart | Plural)[]) => Words;

/** A plain message: t`Give ${name} a card`. */
export function t(literals: TemplateStringsArray, ...parts: (PlainPart | Plural)[]): Words {
  return new Words(wording(literals, parts, inLanguage));
}

/**
 * A plain message with gettext's message context, which tells a translator which meaning the
 * English has: inContext("a cat's move")`Move`.
 */
export function inContext(context: string): Tag {
  return (literals, ...parts) => new Words(wording(literals, parts, inLanguage, context));
}

/** A message that the extractor finds in data: a shipped adventure, or a command's definition. */
export function shippedWords(english: string): Words {
  return new Words(wording([english], [], inLanguage));
}

/** Fills in the named blanks of a message that was written before its parts were known. */
export function filled(text: Plain, parts: Readonly<Record<string, PlainPart>>): Words {
  return new Words((language) =>
    inLanguage(text, language).replace(BLANK, (all, name: string) =>
      Object.hasOwn(parts, name) ? inLanguage(parts[name], language) : all,
    ),
  );
}

/** Changes a text once it is in the reader's language. */
export function mapWords(text: Plain, change: (text: string, language: Language) => string): Words {
  return new Words((language) => change(inLanguage(text, language), language));
}

/** Separators. French sets a space before each. */
export const COLON = t`: `;
export const SEMICOLON = t`; `;

export function plainJoined(separator: Plain, parts: readonly PlainPart[]): Words {
  return new Words((language) => shown(parts, language).join(inLanguage(separator, language)));
}

/** Joins plain texts as a list: "Ramen, Tofu and Cheerio". */
export function plainList(parts: readonly PlainPart[], conjunction: Conjunction = "and"): Words {
  return new Words((language) => listIn(language, shown(parts, language), conjunction));
}

function shown(parts: readonly PlainPart[], language: Language): string[] {
  return parts.map((part) => inLanguage(part, language)).filter(Boolean);
}

export type Conjunction = "and" | "or";

const listFormats = new Map<string, Intl.ListFormat>();

export function listIn(language: Language, items: string[], conjunction: Conjunction): string {
  const key = `${language} ${conjunction}`;
  const format =
    listFormats.get(key) ??
    new Intl.ListFormat(intlLocale(language), {
      type: conjunction === "and" ? "conjunction" : "disjunction",
    });
  listFormats.set(key, format);
  return format.format(items);
}

/** Every way that someone who reads these languages might type it. The last is in the first language. */
export function spellings(text: Plain, languages: readonly (Language | undefined)[]): string[] {
  return [
    ...new Set([...languages, ENGLISH as Language].map((each) => inLanguage(text, each))),
  ].reverse();
}

/** `T`, with strings in place of its `Words`. */
export type Worded<T> = T extends Words
  ? string
  : T extends object
    ? { [Key in keyof T]: Worded<T[Key]> }
    : T;

/** A copy of plain data in one language, to be drawn, stored, or become a player's own. */
export function worded<T>(data: T, language: Language | undefined): Worded<T> {
  if (data instanceof Words) return data.in(language) as Worded<T>;
  if (typeof data !== "object" || data === null) return data as Worded<T>;
  if (Array.isArray(data)) return data.map((item) => worded(item, language)) as Worded<T>;
  return Object.fromEntries(
    Object.entries(data).map(([key, item]) => [key, worded(item, language)]),
  ) as Worded<T>;
}
