/** Reads a card as people type it: `7s`, `7♠`, `+7`, `ace of hearts`, `as de corazones`, `Pik 7`. */

import { ENGLISH, type Language } from "../../engine/language.ts";
import { folded, loose } from "../../engine/names.ts";
import type { Suit } from "../../engine/picture.ts";
import { inContext, type Words } from "../../engine/words.ts";
import { type Card, rankOf, suitOf, worth } from "./cards.ts";

const RANKS = [
  inContext("typed, comma-separated: a card's rank")`ace, a`,
  inContext("typed, comma-separated: a card's rank")`two`,
  inContext("typed, comma-separated: a card's rank")`three`,
  inContext("typed, comma-separated: a card's rank")`four`,
  inContext("typed, comma-separated: a card's rank")`five`,
  inContext("typed, comma-separated: a card's rank")`six`,
  inContext("typed, comma-separated: a card's rank")`seven`,
  inContext("typed, comma-separated: a card's rank")`eight`,
  inContext("typed, comma-separated: a card's rank")`nine`,
  inContext("typed, comma-separated: a card's rank")`ten`,
];

/** Words that narrow a rank down, and the suits that each leaves. */
const KINDS: readonly { words: Words; symbols?: string; suits: Suit[] }[] = [
  {
    words: inContext("typed, comma-separated: the suit ♠")`spades, spade, s`,
    symbols: "♠♤",
    suits: ["♠"],
  },
  {
    words: inContext("typed, comma-separated: the suit ♣")`clubs, club, c`,
    symbols: "♣♧",
    suits: ["♣"],
  },
  {
    words: inContext("typed, comma-separated: the suit ♥")`hearts, heart, h`,
    symbols: "♥♡❤",
    suits: ["♥"],
  },
  {
    words: inContext("typed, comma-separated: the suit ♦")`diamonds, diamond, d`,
    symbols: "♦♢",
    suits: ["♦"],
  },
  {
    words: inContext("typed, comma-separated: a card's colour, in every form")`black`,
    suits: ["♠", "♣"],
  },
  {
    words: inContext("typed, comma-separated: a card's colour, in every form")`red`,
    suits: ["♥", "♦"],
  },
];

const ARTICLE = inContext("typed, comma-separated: articles before a card")`the`;
const LINK = inContext("typed, comma-separated: between a card's rank and suit")`of`;
const EXTRA = inContext("typed, comma-separated: after a card that an A class drew")`extra`;

const SIGN = /^[+-]|(?<= )[+-](?=\d)/;

type CardTest = (card: Card) => boolean;

/** The spellings in a comma-separated message, as `loose` has them. */
export function typedForms(words: Words, language: Language | undefined): string[] {
  return words.in(language).split(",").map(loose).filter(Boolean);
}

/** A pattern that prefers the longest, so that Spanish `as` is not `a` and `s`. */
function anyOf(forms: readonly string[]): string {
  return forms
    .toSorted((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
}

function readIn(language: Language, text: string): CardTest | undefined {
  const forms = (words: Words): string[] => typedForms(words, language);
  const ranks = RANKS.map((words, at) => [String(at + 1), ...forms(words)]);
  const kinds = KINDS.map(({ words, symbols = "", suits }) => ({
    names: [...forms(words), ...symbols],
    suits,
  }));
  const kind = anyOf(kinds.flatMap(({ names }) => names));
  const [article, link, extra] = [ARTICLE, LINK, EXTRA].map((words) => anyOf(forms(words)));
  const pattern = `^(?:${article})?(?<before>${kind})??(?<rank>${anyOf(ranks.flat())})(?:${link})?(?<after>${kind})?(?:${extra})?$`;
  const { before, rank, after } = new RegExp(pattern).exec(text)?.groups ?? {};
  if (!rank) return undefined;
  const allows = (name: string | undefined, card: Card): boolean =>
    !name || kinds.some(({ names, suits }) => names.includes(name) && suits.includes(suitOf(card)));
  return (card) =>
    !!ranks[rankOf(card) - 1]?.includes(rank) && allows(before, card) && allows(after, card);
}

/**
 * A test for the cards that the text could mean, or nothing if it is not a card at all. Where the
 * languages disagree, as on `7c`, it could mean either.
 */
export function readCard(text: string, languages: readonly Language[] = []): CardTest | undefined {
  const plain = folded(text).replace(/\(.*\)/, "");
  const sign = SIGN.exec(plain)?.[0];
  const words = loose(plain.replace(SIGN, ""));
  const tests = withEnglish(languages).flatMap((language) => readIn(language, words) ?? []);
  if (tests.length === 0) return undefined;
  return (card) =>
    tests.some((test) => test(card)) && (!sign || worth(card) > 0 === (sign === "+"));
}

export function asksForExtra(text: string, languages: readonly Language[]): boolean {
  return withEnglish(languages)
    .flatMap((language) => typedForms(EXTRA, language))
    .some((form) => loose(text).endsWith(form));
}

function withEnglish(languages: readonly Language[]): Language[] {
  return [...new Set<Language>([...languages, ENGLISH])];
}
