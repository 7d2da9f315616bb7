/** Makes players' words fit: whole or not at all, in the room that there is. */

/** The most of a text that is looked at. No label has room for it, and a longer text costs no more. */
const LONGEST = 120;
export const ELLIPSIS = "…";

const SEGMENTER = new Intl.Segmenter("en", { granularity: "grapheme" });
/**
 * Controls, marks of direction, and selectors, one of which would call on the machine's own emoji.
 * Joiners, and the tags in some flags, are part of the spelling.
 */
const UNSEEN =
  /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}\ufffc]/gu;
const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;

/** Splits text into what a reader takes for one character each. */
export function graphemes(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/**
 * The text as it can be written, or nothing if any of it would show as a box, since part of a name
 * is another name. Fancy letters, such as 𝓜, fall back on their plain forms.
 */
export function printable(text: string, canDraw: (grapheme: string) => boolean): string {
  const tidied = text
    .slice(0, LONGEST)
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(UNSEEN, "")
    // A heap of accents would run into the line above. Burmese needs five marks on a letter.
    .replace(/(\p{sc=Inherited}{2})(?:(?=\p{M})\p{sc=Inherited})+/gu, "$1")
    .replace(/(\p{M}{6})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  let written = "";
  for (const grapheme of graphemes(tidied)) {
    const form = [grapheme, grapheme.normalize("NFKC")].find(canDraw);
    if (form === undefined) return "";
    written += form;
  }
  return written;
}

/** The direction in which a name runs: that of its first letter. */
export function directionOf(text: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

function longestStart(text: string, fits: (start: string) => boolean): string {
  const letters = graphemes(text);
  let [low, high] = [1, letters.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(letters.slice(0, middle).join(""))) low = middle;
    else high = middle - 1;
  }
  return letters.slice(0, low).join("");
}

/** Breaks text into lines, between words where it can, and shortens the last line if there is more. */
export function wrap(text: string, lines: number, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  if (lines === 1) return [longestStart(text, (start) => fits(start + ELLIPSIS)).trim() + ELLIPSIS];
  const start = longestStart(text, fits);
  const gap = Math.max(text.lastIndexOf(" ", start.length), start.lastIndexOf("-") + 1);
  const end = gap > 0 ? gap : start.length;
  return [text.slice(0, end).trim(), ...wrap(text.slice(end).trim(), lines - 1, fits)];
}
