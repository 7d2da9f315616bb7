/** The marks that speech keeps. A text is parsed into runs and written out from those, so nothing else gets through. */

import { rules, SimpleMarkdown } from "discord-markdown-parser";
import { isolated } from "./direction.ts";
import type { Markdown } from "./text.ts";
import { escapeMarkdown, head, verbatim } from "./text.ts";

/** In the order in which they are nested, outermost first. */
const INLINE_MARKS = ["spoiler", "strikethrough", "underline", "strong", "em"] as const;
export type InlineMark = (typeof INLINE_MARKS)[number];
type Mark = InlineMark | "blockQuote";

/** Text in one style. A link is shown whole, as code. */
export interface Run {
  readonly text: string;
  readonly marks: readonly Mark[];
  readonly isLink?: boolean;
}

export interface MarkedLine {
  readonly runs: readonly Run[];
  readonly isQuote: boolean;
}

/** Links are parsed only because no mark counts inside them. Any other syntax stays as it was typed. */
const PARSED = [
  ...INLINE_MARKS,
  "blockQuote",
  "escape",
  "emoticon",
  "url",
  "autolink",
  "br",
  "text",
];
/** The same goes for code. The library's own rule for it takes cubic time on a row of backticks. */
const code = {
  order: SimpleMarkdown.defaultRules.inlineCode.order,
  match: SimpleMarkdown.inlineRegex(/^(`{1,3})[^`]+\1/),
  parse: ([content]: readonly string[]) => ({ type: "text", content }),
};
const parse = SimpleMarkdown.parserFor({
  ...Object.fromEntries(Object.entries(rules).filter(([name]) => PARSED.includes(name))),
  code,
});
type Node = ReturnType<typeof parse>[number];

/** All that Discord or a link filter would take for a link. */
const LINK = /((?:https?:\/\/|\bwww\.|\bdiscord(?:app)?\.(?:gg|com)\/)[^\s<`]*[^\s<`.,:;!?"')\]])/i;
const GAP = "\u200b";

function isMark(type: string): type is Mark {
  return type === "blockQuote" || INLINE_MARKS.some((mark) => mark === type);
}

function runsIn(node: Node, marks: readonly Mark[]): Run[] {
  const { type, content } = node;
  if (type === "br") return [{ text: "\n", marks }];

  if (!Array.isArray(content)) return [{ text: String(content), marks }];
  const inner = isMark(type) && !marks.includes(type) ? [...marks, type].sort() : marks;
  return content.flatMap((child: Node) => runsIn(child, inner));
}

/** Joins runs of one style, and then sets links apart. A link keeps no mark that its own characters could close. */
function normalised(runs: readonly Run[]): Run[] {
  return grouped(runs, ({ marks }) => marks.join()).flatMap((group) => {
    const marks = group[0]?.marks ?? [];
    const ofLink = marks.filter((mark) => mark === "spoiler" || mark === "blockQuote");
    return textOf(group)
      .split(LINK)
      .map((text, at): Run => (at % 2 ? { text, marks: ofLink, isLink: true } : { text, marks }))
      .filter(({ text }) => text);
  });
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last?.[0] !== undefined && keyOf(last[0]) === keyOf(item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Reads a text as Discord does. However deeply its marks are nested, each counts once. */
export function parseMarks(text: string): Run[] {
  return normalised(parse(text, { inline: true }).flatMap((node) => runsIn(node, [])));
}

/** The words without their marks. That shows spoilers too. */
export function textOf(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join("");
}

/** The words for a label, which can hide nothing. */
export function withoutSpoilers(runs: readonly Run[]): string {
  return runs.map(({ text, marks }) => (marks.includes("spoiler") ? "▒▒▒" : text)).join("");
}

/** Keeps the characters that pass a test, by their place in `textOf`. */
export function keeping(runs: readonly Run[], isKept: (at: number) => boolean): Run[] {
  let at = 0;
  return normalised(
    runs.map(({ text, marks }) => ({
      marks,
      text: text
        .split("")
        .filter(() => isKept(at++))
        .join(""),
    })),
  );
}

export function clipRuns(runs: readonly Run[], limit: number): readonly Run[] {
  const text = textOf(runs);
  if (text.length <= limit) return runs;
  const { length } = head(text, limit - 1);
  return [...keeping(runs, (at) => at < length), { text: "…", marks: [] }];
}

/** The lines, blank ones included. */
export function markedLines(runs: readonly Run[]): MarkedLine[] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    for (const [at, text] of run.text.split("\n").entries()) {
      if (at > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ ...run, text });
    }
  }
  return lines.map((line) => ({
    runs: line,
    isQuote: line.some(({ marks }) => marks.includes("blockQuote")),
  }));
}

/** How one kind of output writes text, links and marks. */
export interface Dialect {
  text(text: string): string;
  link(url: string): string;
  readonly marks: Readonly<Record<InlineMark, readonly [open: string, close: string]>>;
}

/** Writes the runs of one line. White space goes outside a mark, and two marks that would run together are kept apart. */
export function writeRuns(
  runs: readonly Run[],
  dialect: Dialect,
  [mark, ...inner]: readonly InlineMark[] = INLINE_MARKS,
): string {
  if (!mark)
    return runs
      .map(({ text, isLink }, at) =>
        isLink ? (runs[at - 1]?.isLink ? GAP : "") + dialect.link(text) : dialect.text(text),
      )
      .join("");
  const [open, close] = dialect.marks[mark];
  const parts = grouped(runs, ({ marks }) => marks.includes(mark)).map((group) => {
    const written = writeRuns(group, dialect, inner);
    const words = written.trim();
    if (!words || !group[0]?.marks.includes(mark)) return written;
    return written.replace(words, () => open + words + (/\\[~|]$/.test(words) ? GAP : "") + close);
  });
  return parts
    .map((part, at) =>
      /^[*_~|]/.test(part) && /[*_~|]/.test(parts[at - 1]?.at(-1) ?? "") ? GAP + part : part,
    )
    .join("");
}

export const DISCORD: Dialect = {
  text: escapeMarkdown,
  link: (url) => `\`${url}\``,
  marks: {
    spoiler: ["||", "||"],
    strikethrough: ["~~", "~~"],
    underline: ["__", "__"],
    strong: ["**", "**"],
    em: ["*", "*"],
  },
};

export function forDiscord(runs: readonly Run[]): string {
  return markedLines(runs)
    .map((line) => (line.isQuote ? "> " : "") + isolated(writeRuns(line.runs, DISCORD).trim()))
    .join("\n");
}

/** Speech as a part of a message. */
export function spoken(text: string): Markdown {
  return verbatim(forDiscord(parseMarks(text)));
}
