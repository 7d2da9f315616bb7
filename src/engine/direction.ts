/** Right-to-left text would pull our numbers and cards along with it, unless it is isolated. */

const RTL = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const HAS_RTL = new RegExp(RTL, "u");
/**
 * A run of right-to-left text: from one such letter to the last before any other letter, or any of
 * our own marks.
 */
const RUN = new RegExp(String.raw`${RTL}(?:[^\p{L}\n·()]*${RTL})*`, "gu");
/**
 * Finds a Latin letter or a mark of ours. A line with none is wholly a player's, and keeps its own
 * numbers and punctuation at its own ends.
 */
const NOT_THEIRS = /[\p{sc=Latin}♠♣♥♦·]/u;
const ISOLATED = /[\u2068\u2069]/g;

export function isolated(text: string): string {
  if (!HAS_RTL.test(text)) return text;
  return text
    .replace(ISOLATED, "")
    .split("\n")
    .map((line) =>
      NOT_THEIRS.test(line) || !HAS_RTL.test(line)
        ? line.replace(RUN, "\u2068$&\u2069")
        : `\u2068${line}\u2069`,
    )
    .join("\n");
}
