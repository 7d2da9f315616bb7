/** Reads a card as people type it: `7s`, `7♠`, `+7`, `-7`, `ace of hearts`. */

import { folded } from "../../engine/names.ts";
import type { Suit } from "../../engine/picture.ts";
import { type Card, rankOf, suitOf, worth } from "./cards.ts";

const RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const SUIT_WORDS: Record<Suit, RegExp> = {
  "♠": /^(s|spades?|[♠♤])$/,
  "♣": /^(c|clubs?|[♣♧])$/,
  "♥": /^(h|hearts?|[♥♡❤])$/,
  "♦": /^(d|diamonds?|[♦♢])$/,
};

const TYPED = new RegExp(
  `^(?<sign>[+-]|red|black)?(?<rank>10|[1-9]|${RANK_WORDS.join("|")}|a)(?:of)?(?<suit>[^(]*)(?:\\(.*\\))?$`,
);

/** A test for the cards that the text could mean, or nothing if it is not a card at all. */
export function readCard(text: string): ((card: Card) => boolean) | undefined {
  const plain = folded(text).replace(/\s|^the\b/g, "");
  const { sign, rank: rankText, suit: suitText } = TYPED.exec(plain)?.groups ?? {};
  if (!rankText) return undefined;
  const rank = rankText === "a" ? 1 : Number(rankText) || RANK_WORDS.indexOf(rankText) + 1;
  const suit = Object.entries(SUIT_WORDS).find(([, words]) => words.test(suitText ?? ""))?.[0];
  if (suitText && !suit) return undefined;
  const isBlack = sign === "+" || sign === "black";
  return (card) =>
    rankOf(card) === rank &&
    (!suit || suitOf(card) === suit) &&
    (!sign || worth(card) > 0 === isBlack);
}
