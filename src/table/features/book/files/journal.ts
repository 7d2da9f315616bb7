/** The story as Markdown. */

import type { Dialect } from "../../../../engine/marks.ts";
import { DISCORD, markedLines, writeRuns } from "../../../../engine/marks.ts";
import { escapeText } from "../../../../engine/text.ts";
import { linesOf } from "../../../../engine/user-text.ts";
import type { Line, Span } from "../../../core/board/wording.ts";
import { documentsOf, type PackedDocument, pack } from "../../../history/files.ts";
import type { Paragraph, Story } from "./story.ts";

export function journalOf(story: Story, stem: string, limit: number): PackedDocument[] {
  return documentsOf(stem, "md", pack(paragraphsOf(story), "\n\n", limit - 1), () => ["", "\n"]);
}

function* paragraphsOf(story: Story): Generator<string> {
  const { labels } = story;
  const dialect = markdown(labels.spoiler);
  yield `# ${escaped(story.game)}`;
  yield escaped(story.byline);
  const cast = story.cast.filter(({ role }) => role !== "narrator");
  if (cast.length > 0) yield `## ${labels.cast}`;
  for (const { name, playedBy, about } of cast) {
    const player = playedBy ? `, ${escaped(playedBy)}` : "";
    yield `**${escaped(name)}**${player}${about ? `: ${escaped(about)}` : ""}`;
  }
  if (story.map) {
    yield `## ${labels.map}`;
    yield story.places.map((place) => `- ${escaped(place)}`).join("\n");
  }
  for (const item of story.text) {
    if (item.kind !== "section") {
      yield written(item, dialect);
      continue;
    }
    const { level, heading, date, summary } = item;
    yield heading ? `${"#".repeat(level)} ${escaped(heading)}` : `## ${labels.prologue}`;
    if (date) yield `*${date}*`;
    if (summary) yield `*${labels.inShort}* ${linesOf(summary).map(escaped).join("\n\n")}`;
  }
  yield `*${story.isOver ? labels.end : labels.goesOn}*\n\n---`;
  yield escaped(story.credit);
  yield `${labels.seedHash} \`${story.seedHash}\``;
}

/** Escapes text for a file, which has a few more ways to format than Discord has. */
function escaped(text: string): string {
  return escapeText(text)
    .replace(/&(?=#?\w+;)/g, "\\&")
    .replace(/^[=+-]/, "\\$&")
    .replace(/^(\d+)\)/, "$1\\)")
    .replace(/(?<= )#+$/, "\\$&");
}

/** Markdown has no marks of its own for underlining or for spoilers. */
function markdown(spoiler: string): Dialect {
  const hidden = [`<details><summary>${escaped(spoiler)}</summary>`, "</details>"] as const;
  return {
    ...DISCORD,
    text: escaped,
    marks: { ...DISCORD.marks, underline: ["<u>", "</u>"], spoiler: hidden },
  };
}

function written(paragraph: Paragraph, dialect: Dialect): string {
  if (paragraph.kind === "speech") {
    const { name, note, runs, trace } = paragraph;
    const speaker =
      name && (note ? `**${escaped(name)}** ${escaped(note)}:` : `**${escaped(name)}:**`);
    const words = markedLines(runs)
      .map((line) => ({ ...line, text: writeRuns(line.runs, dialect).trim() }))
      .filter(({ text }) => text)
      .map(({ text, isQuote }) => (isQuote ? `> ${text}` : text));
    if (trace) words.push(`*${escaped(trace)}*`);
    const text = words.join("\n\n");
    return speaker ? `${speaker}${text.startsWith(">") ? "\n\n" : " "}${text}` : text;
  }
  const isAside = paragraph.kind === "aside";
  return paragraph.lines
    .map((line, at, all) => {
      const quote = isAside ? "> " : "";
      const before = all[at - 1];
      if (!before) return quote + lineOf(line);
      if (before.isBullet && line.isBullet) return `\n${quote}${lineOf(line)}`;
      const isBreak = isAside && !before.isBullet && !line.isBullet;
      return `${isBreak ? "  " : `\n${quote.trim()}`}\n${quote}${lineOf(line)}`;
    })
    .join("");
}

function lineOf({ spans, isBullet }: Line): string {
  return (isBullet ? "- " : "") + spans.map(styled).join("").trimStart();
}

function styled({ text, bold, italic }: Span): string {
  const mark = (bold ? "**" : "") + (italic ? "*" : "");
  return mark + escaped(text) + mark;
}
