import { isolated } from "./direction.ts";
import { ENGLISH, type Language } from "./language.ts";
import { ownerOf, type PlayerId } from "./seats.ts";
import {
  type Conjunction,
  inLanguage,
  listIn,
  mapWords,
  type Plain,
  type PlainPart,
  type Plural,
  Translatable,
  type Words,
  wording,
} from "./words.ts";

/** Formatted text. Plain text becomes Markdown only by being escaped. */
export class Markdown extends Translatable {
  readonly format = "markdown";
}

/**
 * A piece of formatted or plain text. `false` and `undefined` are left out, so that `condition &&
 * text` can stand anywhere.
 */
export type Text = Markdown | PlainPart;

/**
 * Finds text that may need escaping. It matches at least all that is escaped below, and most text
 * has none of it.
 */
const SPECIAL = /[\\*_~`|[\]<@]|:\S|\d\.|\.\w|^[\s>#+-]/m;
const BREAK = "\u200b";

/** Makes text that neither formats, links nor mentions, and keeps its direction to itself. */
export function escapeText(text: string): string {
  return isolated(escapeMarkdown(text));
}

/** As `escapeText`, for a piece of a line. */
export function escapeMarkdown(text: string): string {
  if (!SPECIAL.test(text)) return text;
  return text
    .replace(/[\\*_~`|[\]<]/g, "\\$&")
    .replace(/^(\s*)([>#]|[+-](?=[\s#]|$))/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s|$)/gm, "$1\\.")
    .replace(/:(?=\/\/|[\w\\+-]+:)/g, `:${BREAK}`)
    .replace(/@|\b(?:discord(?:app)?|www)(?=\.\w)/gi, `$&${BREAK}`);
}

function render(text: Text, language: Language): string {
  if (text instanceof Markdown) return text.in(language);
  return typeof text === "number" ? String(text) : escapeText(inLanguage(text, language));
}

function rendered(texts: readonly Text[], language: Language): string[] {
  return texts.map((text) => render(text, language)).filter(Boolean);
}

/** A formatted message of ours, around other text: md`**${kitten.name}** enters.` */
export function md(literals: TemplateStringsArray, ...texts: (Text | Plural)[]): Markdown {
  return new Markdown(wording(literals, texts, render));
}

/** Markdown that is finished and safe, such as a link to a channel. Never a player's text. */
export function verbatim(markdown: string): Markdown {
  return new Markdown(() => markdown);
}

export function isEmpty(text: Text): boolean {
  return render(text, ENGLISH) === "";
}

export function bold({ name }: { readonly name: Plain }): Markdown {
  return md`**${name}**`;
}

export function joined(separator: Plain, texts: readonly Text[]): Markdown {
  return new Markdown((language) =>
    rendered(texts, language).join(inLanguage(separator, language)),
  );
}

export function lines(...texts: Text[]): Markdown {
  return joined("\n", texts);
}

export function paragraphs(...texts: Text[]): Markdown {
  return joined("\n\n", texts);
}

export function quoted(text: Plain): Markdown {
  return new Markdown((language) =>
    inLanguage(text, language)
      .split("\n")
      .map((line) => `> ${escapeText(line)}`)
      .join("\n"),
  );
}

export function bullets(texts: readonly Text[]): Markdown {
  return new Markdown((language) =>
    rendered(texts, language)
      .map((text) => `• ${text}`)
      .join("\n"),
  );
}

/** Joins texts as a list: "Ramen, Tofu and Cheerio". */
export function listed(texts: readonly Text[], conjunction: Conjunction = "and"): Markdown {
  return new Markdown((language) => listIn(language, rendered(texts, language), conjunction));
}

const GRAPHEMES = new Intl.Segmenter();

/** As much of the text as fits in so many UTF-16 units, without splitting a character. */
export function head(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const end = GRAPHEMES.segment(text.slice(0, limit + 2)).containing(limit)?.index;
  // One endless character has to be split somewhere.
  return end ? text.slice(0, end) : text.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
}

/** Shortens text for showing. It counts as strictly as Discord might, so the result always fits. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${head(text, limit - 1).replace(/\\+$/, "")}…`;
}

/** Shortens text that may be ours, once it is in the reader's language. */
export function clipped(text: Plain, limit: number): Words {
  return mapWords(text, (each) => clip(each, limit));
}

/** Stands for a person's name, in Markdown or plain text, until the message is sent. */
export function nameOf(player: PlayerId): string {
  return `\ue000${ownerOf(player)}\ue001`;
}

export function withNames(text: string, name: (player: PlayerId) => string): string {
  if (!text.includes("\ue000")) return text;
  return text.replace(/\ue000([pb]\d+)\ue001/g, (_, player: PlayerId) => name(player));
}

/** A moment, which Discord shows in each reader's own zone: as a date, in full, or relative to now. */
export function timestamp(time: number, style: "D" | "f" | "F" | "R"): Markdown {
  return verbatim(`<t:${Math.floor(time / 1000)}:${style}>`);
}

/** A time to come: its day and hour, and how far off it is. */
export function moment(time: number): Markdown {
  return md`${timestamp(time, "F")} (${timestamp(time, "R")})`;
}
