/** What people write in YAML that does not mean what they think, each with its cause and its mend. */

import { type Document, isMap, isPair, isScalar, isSeq, Scalar, visit, type YAMLError } from "yaml";
import { type Plain, t, type Words } from "../../../engine/words.ts";
import { fieldLines } from "./pack-format.ts";

export interface Mistake {
  readonly line?: number | undefined;
  /** Such as `scenes[2].name`, counting from 1. */
  readonly field?: string | undefined;
  readonly problem: Plain;
}

/** A mistake at an offset in the file. */
export type Slip = readonly [offset: number, problem: Plain];

export const BACKSLASH = t`Between double quotes, a backslash has a special meaning. Write it twice, or use single quotes.`;
const INDENT = t`This line is not lined up with its neighbours. Indent the fields of an entry alike, and the lines of a text further.`;
const BARE_LINE = t`This line is neither a field nor an item of a list. Write a field as “name: …”, with a space after the colon. If the line goes on from the text above, indent it further.`;

const ADVICE: Partial<Record<YAMLError["code"], Words>> = {
  TAB_AS_INDENT: t`Indent with spaces, not tabs.`,
  BLOCK_AS_IMPLICIT_KEY: t`Text that holds “: ” needs quotes around it. Or put “|” after the field's colon, and the text on the next line, indented further.`,
  MULTIPLE_DOCS: t`A pack is one document. Remove this “---”.`,
  BAD_DQ_ESCAPE: BACKSLASH,
};

/** Enough for any text's line. */
const LONGEST_LINE = 2000;

/** A field or an item whose value starts with a mark that YAML keeps for itself. */
const MARKED =
  /^\s*(?:- +)*(?:[\w -]+: +|- +)(["'[\]{}*&!@`%,]|[>|](?![+\d-]*\s*(?:#.*)?$)|[?-](?= ))/;

function startsWithMark(mark: string): Plain {
  return t`Text that starts with “${mark}” needs quotes around it. Or put “|” after the colon, and the text on the next line, indented further.`;
}

/** Words a parser's error from its line, since its own message is for programmers, and in English. */
export function slipOf({ code, pos: [offset], message }: YAMLError, text: string): Slip {
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const [line = "", next] = text.slice(start, start + LONGEST_LINE).split("\n");
  if (/^[^:]*: +\| +[^\s#]/.test(line))
    return [offset, t`After “|”, the text starts on the next line, indented further.`];
  // A field that is indented too far is reported on the line above.
  if (
    code.endsWith("IMPLICIT_KEY") &&
    line.includes(": ") &&
    next !== undefined &&
    !/: .*:( |$)/.test(line) &&
    !MARKED.test(line)
  )
    return [start + line.length + 1, INDENT];
  const unclosed = /^Missing closing (.)quote/.exec(message)?.[1];
  if (unclosed) {
    const opened = text.lastIndexOf(` ${unclosed}`, offset);
    return [
      opened < 0 ? offset : opened,
      t`This text opens a quote, and never closes it. Close it. If the mark is part of the text, put “|” after the colon, and the text on the next line, indented further.`,
    ];
  }

  const mark =
    code === "TAB_AS_INDENT" || code === "BAD_DQ_ESCAPE" ? undefined : MARKED.exec(line)?.[1];
  if (mark === '"' || mark === "'")
    return [
      offset,
      t`This text starts with a quote, so YAML expects it to end where that closes. Put “|” after the colon, and the whole text on the next line, indented further.`,
    ];
  if (mark) return [offset, startsWithMark(mark)];
  return [offset, ADVICE[code] ?? (/^\s*(- |[\w -]+:( |$))/.test(line) ? INDENT : BARE_LINE)];
}

/** Finds what is sound YAML, but would lose some of a writer's words or put them in the wrong field. */
export function slipsIn(document: Document, text: string): Slip[] {
  const slips: Slip[] = [];
  const aliased = new Set<string>();
  visit(document, {
    Alias(_, alias) {
      aliased.add(alias.source);
      if (!alias.resolve(document)) slips.push([alias.range?.[0] ?? 0, startsWithMark("*")]);
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value))
          slips.push([
            key.range?.[0] ?? 0,
            t`This field is given twice. If a new entry starts here, put “- ” before it.`,
          ]);
        seen.add(key.value);
      }
    },
  });
  visit(document, {
    Scalar(place, node, path) {
      const [start = 0, end = 0] = node.range ?? [];
      const pair = path.at(-1);
      if (place === "key") return;
      if (node.tag && node.tag !== "tag:yaml.org,2002:str")
        slips.push([start, startsWithMark("!")]);
      if (node.anchor && !aliased.has(node.anchor)) slips.push([start, startsWithMark("&")]);
      const key = isPair(pair) && isScalar(pair.key) ? pair.key : undefined;
      const swallowedItem =
        isSeq(pair) && node.type === Scalar.PLAIN ? text.slice(start, end).search(/\n +- /) : -1;
      if (swallowedItem >= 0) slips.push([start + swallowedItem + 1, INDENT]);
      if (isCutByComment(node, key, text))
        slips.push([
          end,
          t`YAML drops all that follows “ #”, as a comment. If it belongs to the text, put quotes around the whole text. If it is a comment, give it a line of its own.`,
        ]);
    },
  });
  return slips;
}

/** Whether a `#` has cut a text short. It is a comment only where it can't be the sentence's rest. */
function isCutByComment(node: Scalar, key: Scalar | undefined, text: string): boolean {
  const [start = 0, end = 0] = node.range ?? [];
  const after = text.slice(end, end + 200);
  // On the line below a text, "#9" is more of that text.
  const isBlock = node.type === Scalar.BLOCK_LITERAL || node.type === Scalar.BLOCK_FOLDED;
  if (isBlock) return /^\s*#\d/.test(after);
  if (end > start && /^ *\n +#\d/.test(after)) return true;

  const [, gap, comment] = /^([ \t]*)#(.*)/.exec(after) ?? [];
  if (gap === undefined || comment === undefined) return false;
  const value = text.slice(start, end);
  const isProse = !key || /^(text|secret)$/.test(String(key.value));
  if (typeof node.value === "number" && !isProse && key.value !== "name") return false;
  if (node.type !== Scalar.PLAIN) return /^ ?\d/.test(comment);
  const isSetOff =
    value === "" || gap.length > 1 || /[.!?]$/.test(value) || (!isProse && !value.includes(" "));
  return !(isSetOff && /^ \D/.test(comment));
}

/** Finds a field that is indented so far that it has become a line of the text above, secrets above all. */
export function swallowedFields(
  document: Document,
  text: string,
  fields: ReadonlySet<string>,
): Slip[] {
  const slips: Slip[] = [];
  visit(document, {
    Scalar(place, { range }, path) {
      const [start = 0, end = 0] = range ?? [];
      const entry = path.at(-2);
      const source = text.slice(start, end);
      const firstBreak = source.indexOf("\n");
      if (place === "key" || firstBreak < 0) return;
      for (const { field, isItem, offset } of fieldLines(source.slice(firstBreak), fields)) {
        if (!isItem && isMap(entry) && entry.has(field)) continue;
        slips.push([
          start + firstBreak + offset,
          t`“${field}” is indented so far that it has become part of the text above. Line it up with the other fields. If it does belong to that text, start the line with another word.`,
        ]);
        return;
      }
    },
  });
  return slips;
}
