/** Makes players' words fit: only letters that the font has, in the room that there is. */

/** More than any label has room for, so that a very long text costs no more than a long one. */
const LONGEST = 120;
const ELLIPSIS = "…";

export type Coverage = (codePoint: number) => boolean;

/** Reads a TrueType font's full Unicode map (cmap format 12), which the canvas doesn't expose. */
export function coverageOf(font: Buffer): Coverage {
  const records = (count: number, first: number, size: number): number[] =>
    Array.from({ length: count }, (_, at) => first + at * size);
  const entry = records(font.readUInt16BE(4), 12, 16).find(
    (at) => font.toString("latin1", at, at + 4) === "cmap",
  );
  if (entry === undefined) throw new Error("The font has no character map");
  const cmap = font.readUInt32BE(entry + 8);
  const table = records(font.readUInt16BE(cmap + 2), cmap + 4, 8)
    .map((at) => cmap + font.readUInt32BE(at + 4))
    .find((at) => font.readUInt16BE(at) === 12);
  if (table === undefined) throw new Error("The font has no full Unicode map");
  const ranges = records(font.readUInt32BE(table + 12), table + 16, 12).map((at) => ({
    first: font.readUInt32BE(at),
    last: font.readUInt32BE(at + 4),
  }));
  return (point) => ranges.some(({ first, last }) => point >= first && point <= last);
}

/** Drops what would show as a box. Fancy letters, such as 𝓜, fall back on their plain forms. */
export function printable(text: string, covers: Coverage): string {
  const has = (letter: string): boolean => covers(letter.codePointAt(0) ?? 0);
  return [...text.slice(0, LONGEST).normalize("NFC").replace(/\s/g, " ")]
    .flatMap((letter) => (has(letter) ? [letter] : [...letter.normalize("NFKC")].filter(has)))
    .join("")
    .replace(/[\p{C}\p{Variation_Selector}\p{Me}\ufffc\ufffd]/gu, "")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
}

function longestStart(text: string, fits: (start: string) => boolean): string {
  const letters = [...text];
  let [low, high] = [1, letters.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(letters.slice(0, middle).join(""))) low = middle;
    else high = middle - 1;
  }
  return letters.slice(0, low).join("");
}

/** Breaks between words where it can, and shortens the last line if there is more. */
export function wrap(text: string, lines: number, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  if (lines === 1) return [longestStart(text, (start) => fits(start + ELLIPSIS)).trim() + ELLIPSIS];
  const start = longestStart(text, fits);
  const gap = Math.max(text.lastIndexOf(" ", start.length), start.lastIndexOf("-") + 1);
  const end = gap > 0 ? gap : start.length;
  return [text.slice(0, end).trim(), ...wrap(text.slice(end).trim(), lines - 1, fits)];
}
