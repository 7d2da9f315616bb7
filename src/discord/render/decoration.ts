/** Plain text goes without our emoji and boxes. Card suits and players' own emoji stay. */
import { escapeText } from "../../engine/text.ts";

const SYMBOL = String.raw`(?![♠♣♥♦©®™])[\p{Extended_Pictographic}■□☐][\ufe0f\u200d\p{Emoji_Modifier}]*`;
const HAS_SYMBOL = new RegExp(SYMBOL, "u");
const RUN = new RegExp(`(?: *${SYMBOL})+ *`, "gu");
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
const BREAK = "\u200b";

/** The lines in some stored JSON that have emoji. What is stored never has ours. */
export function writtenIn(json: string): string[] {
  if (!HAS_SYMBOL.test(json)) return [];
  return (json.match(JSON_STRING) ?? [])
    .flatMap((literal) => (JSON.parse(literal) as string).split("\n"))
    .filter((line) => HAS_SYMBOL.test(line))
    .flatMap((line) => [line, escapeText(line)]);
}

/**
 * Takes our emoji and boxes out of a text. `written` is what players wrote, which is left as it is.
 */
export function undecorated(text: string, written: readonly string[] = []): string {
  if (!HAS_SYMBOL.test(text)) return text;
  return text
    .split("\n")
    .map((line) => bare(line, written))
    .join("\n");
}

function bare(line: string, written: readonly string[]): string {
  // Without its emoji it would say nothing.
  if (!/[\p{L}\p{N}♠♣♥♦]/u.test(line)) return line;
  const spans = written.flatMap((own) => spansOf(own, line));
  return line.replace(RUN, (run: string, at: number) => {
    const [before, after] = [line.slice(0, at), line.slice(at + run.length)];
    const theirs = [...run.matchAll(new RegExp(SYMBOL, "gu"))].find(({ index }) =>
      spans.some(([from, to]) => from <= at + index && at + index < to),
    );
    const isName =
      !run.startsWith(" ") && !run.endsWith(" ") && /(\*\*|[“„«]\u00a0?)$/.test(before);
    if (isName && /^(\*\*|\u00a0?[”“»])/.test(after)) return run;
    if (!theirs) return joint(before, run, after);
    const ours = run.slice(0, theirs.index);
    return (ours.trim() ? joint(before, ours, BREAK) : ours) + run.slice(theirs.index);
  });
}

function spansOf(part: string, line: string): [number, number][] {
  const spans: [number, number][] = [];
  for (let at = line.indexOf(part); at >= 0; at = line.indexOf(part, at + part.length))
    spans.push([at, at + part.length]);
  return spans;
}

/** What takes a run's place. The two sides must not meet as a link, a heading or a list. */
function joint(before: string, run: string, after: string): string {
  if (/^(> |-# )?$/.test(before + (before && run.startsWith(" ") ? " " : "")))
    return (before && " ") + (/^([>#+-]|\d+\.(\s|$))/.test(after) ? BREAK : "");
  const opens = !run.startsWith(" ") && /(^|\s)\*+$|[(“„«]$/.test(before);
  const closes = !run.endsWith(" ") && /^([*)”»,]|[.:](\s|$))/.test(after);
  return opens || closes || after === "" ? "" : " ";
}
