/** Finding what is out of character in a chat message. It looks at the words alone, so no mark around an aside hides it. */

import type { Run } from "../../../../engine/marks.ts";
import { keeping, parseMarks, textOf } from "../../../../engine/marks.ts";

/** At a line's start, it covers that line, and on the first line the whole message. */
const LINE_MARK = /^ *(?:-# |#+ |`)?(?:\/\/|ooc\b|[[(（]+ *ooc *[\])）])/i;
/** Opens an aside in brackets. After a colon, brackets are a face. */
const OPENER = /(?<![:;])(?:\(\(|（（)|\[\[|[([] *ooc\b/gi;
/** A whole line in one pair of brackets, or a bare laugh. */
const REMARK = /^ *(?:\([^()]*\)|\[[^[\]]*\]|lol|lmao|brb|afk)[.!? ]*$/gim;
const TRAILING = / \/\/ .*/g;
/** Tupperbox begins a reply with a quote that links to the message answered. */
const REPLY_QUOTE = /^(?:> .*\n)+/;

type Range = readonly [from: number, to: number];

/** Where the aside that opens at `from` ends. One that is never closed runs to the message's end. */
function closeOf(text: string, from: number): number {
  const [opens, closes] = text[from] === "[" ? ["[", "]"] : ["(（", ")）"];
  const isDouble = text[from] === text[from + 1];
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const mark = text.charAt(at);
    if (opens.includes(mark)) depth++;
    if (!closes.includes(mark)) continue;
    depth--;
    if (depth <= 0 && text[at + 1] !== mark && (!isDouble || text[at - 1] === mark)) return at + 1;
  }
  return text.length;
}

function asidesIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: line, index } of text.matchAll(/^.+$/gm))
    if (LINE_MARK.test(line)) ranges.push([index, index === 0 ? text.length : index + line.length]);
  for (const { 0: found, index } of [...text.matchAll(TRAILING), ...text.matchAll(REMARK)])
    ranges.push([index, index + found.length]);
  return [...ranges, ...bracketedIn(text)];
}

function bracketedIn(text: string): Range[] {
  const ranges: Range[] = [];
  let end = 0;
  for (const { index } of text.matchAll(OPENER)) {
    if (index < end) continue;
    end = closeOf(text, index);
    ranges.push([index - Number(text[index - 1] === " "), end]);
  }
  return ranges;
}

/** A message without its asides. It gives nothing if the whole was one. */
export function inCharacter(content: string, isProxied: boolean): Run[] | undefined {
  const quote = (isProxied && REPLY_QUOTE.exec(content)?.[0]) || "";
  const runs = parseMarks(
    quote.includes("discord.com/channels/") ? content.slice(quote.length) : content,
  );
  return without(runs, asidesIn);
}

/** The same for a line that was meant for the story, which loses only what is closed in double brackets. */
export function spokenInCharacter(content: string): Run[] | undefined {
  return without(parseMarks(content), (text) =>
    bracketedIn(text).filter(([, to]) => text.endsWith("))", to)),
  );
}

function without(runs: Run[], find: (text: string) => Range[]): Run[] | undefined {
  const text = textOf(runs);
  const ranges = find(text);
  if (ranges.length === 0) return runs;
  const isAside = new Uint8Array(text.length);
  for (const [from, to] of ranges) isAside.fill(1, from, to);
  const rest = keeping(runs, (at) => !isAside[at]);
  return /[\p{L}\p{N}]/u.test(textOf(rest)) ? rest : undefined;
}
