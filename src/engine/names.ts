/** The one way of comparing what people type: names, cards, numbers, suggestions and help. */
import type { Refuse } from "./flow.ts";
import { clip, lines, listed, md } from "./text.ts";

const APOSTROPHES = /[‘’‚‛ʼ`´′]/g;
const QUOTES = /[“”„‟«»″]/g;
const DASHES = /[\p{Pd}−]/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** Marks that a keyboard or a habit leaves out. In other scripts a mark makes a different word. */
const OPTIONAL_MARKS =
  /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}е]\p{M}*)\p{M}|[\u064b-\u0652\u0640]/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
  أ: "ا",
  إ: "ا",
  ی: "ي",
  ک: "ك",
};
/**
 * Matches printable ASCII with single spaces between words, and no backtick, which counts as an
 * apostrophe.
 */
const PLAIN_ASCII = /^[!-_a-~]+( [!-_a-~]+)*$/;
const SEPARATORS = /[\s'".,:;!?¡¿()·。、・_-]+/gu;

/** The ASCII digit for one of any script. Every script's digits come in runs of ten, from zero. */
function digitOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/**
 * The text with ordinary widths and digits, and nothing unseen. It is for text that a parser reads
 * next.
 */
export function inPlainForms(text: string): string {
  return text
    .normalize("NFKC")
    .replace(UNSEEN, "")
    .replace(/(?!\d)\p{Nd}/gu, digitOf);
}

/**
 * A text's form for comparing. It is the same for two that differ only in case, width, spacing, or
 * the style of quotes and digits.
 */
export function folded(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase();
  return inPlainForms(text.replace(APOSTROPHES, "'").replace(QUOTES, '"'))
    .replace(/[^ı]+/g, (part) => part.toUpperCase().toLowerCase())
    .replace(/ς/g, "σ")
    .replace(DASHES, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * A text folded, and also without accents, spaces and punctuation, which are awkward on a phone.
 * Numbers stay apart.
 */
export function loose(text: string): string {
  const plain = folded(text)
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFD")
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  const isInNumber = (at: number, length: number): boolean =>
    /\d/.test(plain[at - 1] ?? "") && /\d/.test(plain[at + length] ?? "");
  return (
    plain.replace(SEPARATORS, (gap: string, at: number) =>
      isInNumber(at, gap.length) ? gap : "",
    ) || plain
  );
}

export function isSameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

/** Whether a text holds what was typed. It is for searching, where a part is enough. */
export function mentions(text: string, typed: string): boolean {
  return loose(text).includes(loose(typed));
}

type NamesOf<T> = (item: T) => readonly string[];

function only<T>([first, second]: readonly T[]): T | undefined {
  return second === undefined ? first : undefined;
}

/** The item with that name, however it was typed. Part of a name is not enough. */
export function named<T>(
  items: readonly T[],
  typed: string | undefined,
  namesOf: NamesOf<T>,
): T | undefined {
  if (typed === undefined) return undefined;
  const where = (form: (text: string) => string): T[] =>
    items.filter((item) => namesOf(item).some((name) => form(name) === form(typed)));
  return where((text) => text)[0] ?? where(folded)[0] ?? only(where(loose));
}

/**
 * The item with that name, or else the only one whose name holds what was typed. Use it where a
 * wrong guess costs nothing.
 */
export function guessed<T>(
  items: readonly T[],
  typed: string | undefined,
  namesOf: NamesOf<T>,
): T | undefined {
  if (typed === undefined) return undefined;
  return (
    named(items, typed, namesOf) ??
    only(items.filter((item) => namesOf(item).some((name) => mentions(name, typed))))
  );
}

/**
 * The item with that name, or else the only one with that whole word in its name. It is for names
 * of our own, such as moves.
 */
export function namedInShort<T>(
  items: readonly T[],
  typed: string,
  namesOf: NamesOf<T>,
): T | undefined {
  const hasWord = (name: string): boolean => ` ${folded(name)} `.includes(` ${folded(typed)} `);
  return named(items, typed, namesOf) ?? only(items.filter((item) => namesOf(item).some(hasWord)));
}

const MOST_OFFERED = 3;

/** Adds to a refusal the names that may have been meant. Each item's last name is the one shown. */
export function withGuesses<T>(
  refusal: Refuse,
  items: readonly T[],
  typed: string | undefined,
  namesOf: NamesOf<T>,
): Refuse {
  const isNear = (name: string): boolean =>
    typed !== undefined && (mentions(name, typed) || mentions(typed, name));
  const near = items.filter((item) => namesOf(item).some(isNear)).slice(0, MOST_OFFERED);
  if (near.length === 0) return refusal;
  const names = listed(
    near.map((item) => md`**${namesOf(item).at(-1)}**`),
    "or",
  );
  return { ...refusal, reason: lines(refusal.reason, md`Did you mean ${names}?`) };
}

/** An item's names for `named`, where it has just the one. */
export function byName({ name }: { readonly name: string }): string[] {
  return [name];
}

/** A whole number in any script's digits, or nothing. */
export function readInteger(typed: string): number | undefined {
  const text = folded(typed).replace(/^([+-]) /, "$1");
  return /^[+-]?\d+$/.test(text) ? Number(text) : undefined;
}

/** Numbers the second and later of labels that read alike, so that they can be told apart. */
export function toldApart(labels: readonly string[], limit = Number.POSITIVE_INFINITY): string[] {
  const taken = new Set<string>();
  return labels.map((label) => {
    let unique = clip(label, limit);
    for (let count = 2; taken.has(folded(unique)); count++)
      unique = `${clip(label, limit - 3 - String(count).length)} (${count})`;
    taken.add(folded(unique));
    return unique;
  });
}
