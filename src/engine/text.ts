import { isolated } from "./direction.ts";
import { ownerOf, type PlayerId } from "./seats.ts";

/** Formatted text. A bare string becomes Markdown only by being escaped. */
export interface Markdown {
  readonly markdown: string;
}

/** `false` and `undefined` are left out, so that `condition && text` can stand anywhere. */
export type Text = Markdown | string | number | false | undefined;

const SPECIAL = /[\\*_~`|[\]<@:.]|^[\s>#+-]/m;
const BREAK = "\u200b";

/** Makes text that neither formats, links nor mentions, and keeps its direction to itself. */
export function escapeText(text: string): string {
  return isolated(escapeMarkdown(text));
}

function escapeMarkdown(text: string): string {
  if (!SPECIAL.test(text)) return text;
  return text
    .replace(/[\\*_~`|[\]<]/g, "\\$&")
    .replace(/^(\s*)([>#]|[+-](?=[\s#]|$))/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s|$)/gm, "$1\\.")
    .replace(/:(?=\/\/|[\w\\+-]+:)/g, `:${BREAK}`)
    .replace(/@|\b(?:discord(?:app)?|www)(?=\.\w)/gi, `$&${BREAK}`);
}

function render(text: Text): string {
  if (text === false || text === undefined) return "";
  if (typeof text === "number") return String(text);
  return typeof text === "string" ? escapeText(text) : text.markdown;
}

/** Our own formatting around other text: md`**${kitten.name}** enters.` */
export function md(literals: TemplateStringsArray, ...texts: Text[]): Markdown {
  let markdown = literals[0] ?? "";
  for (const [index, text] of texts.entries()) markdown += render(text) + literals[index + 1];
  return { markdown };
}

export function bold({ name }: { readonly name: string }): Markdown {
  return md`**${name}**`;
}

export function joined(separator: string, texts: readonly Text[]): Markdown {
  return { markdown: texts.map(render).filter(Boolean).join(separator) };
}

export function lines(...texts: Text[]): Markdown {
  return joined("\n", texts);
}

export function paragraphs(...texts: Text[]): Markdown {
  return joined("\n\n", texts);
}

export function quoted(text: string): Markdown {
  return lines(...text.split("\n").map((line) => md`> ${line}`));
}

export function bullets(texts: readonly Text[]): Markdown {
  return lines(...texts.map((text) => render(text) !== "" && md`• ${text}`));
}

/** "Ramen, Tofu and Cheerio". */
export function listed(texts: readonly Text[], conjunction = "and"): Markdown {
  const items = texts.map(render).filter(Boolean);
  const last = items.pop() ?? "";
  return { markdown: items.length > 0 ? `${items.join(", ")} ${conjunction} ${last}` : last };
}

/** "1 die", "2 dice". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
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

/** Stands for a person's name, in Markdown or plain text, until the message is sent. */
export function nameOf(player: PlayerId): string {
  return `\ue000${ownerOf(player)}\ue001`;
}

export function withNames(text: string, name: (player: PlayerId) => string): string {
  return text.replace(/\ue000(p\d+)\ue001/g, (_, player: PlayerId) => name(player));
}

/** A moment, which Discord shows in each reader's own zone: as a date, in full, or relative to now. */
export function timestamp(time: number, style: "D" | "f" | "F" | "R"): Markdown {
  return { markdown: `<t:${Math.floor(time / 1000)}:${style}>` };
}

/** A time to come: its day and hour, and how far off it is. */
export function moment(time: number): Markdown {
  return md`${timestamp(time, "F")} (${timestamp(time, "R")})`;
}
