import * as z from "zod";
import type { Suit } from "../../engine/picture.ts";

const SUITS = ["♠", "♣", "♥", "♦"] as const satisfies Suit[];
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;

export type Card = `${(typeof RANKS)[number]}${Suit}`;

const ONE_DECK = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const Card = z.enum(ONE_DECK);

/** Two decks with no face cards or jokers: 80 cards. */
export function fullDeck(): Card[] {
  return [...ONE_DECK, ...ONE_DECK];
}

export function rankOf(card: Card): number {
  return card.startsWith("A") ? 1 : Number.parseInt(card, 10);
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}

/** A card's value. Black counts up and red counts down, so a red two beats a red nine. */
export function worth(card: Card): number {
  return "♠♣".includes(suitOf(card)) ? rankOf(card) : -rankOf(card);
}

export function total(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + worth(card), 0);
}

/**
 * The cards, best first. Suits settle the order of equals, so it never shows which was drawn first.
 */
export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted(
    (a, b) => worth(b) - worth(a) || SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)),
  );
}

/** The cards without one copy of this one. The deck has two of every card. */
export function without(cards: readonly Card[], card: Card): Card[] {
  const index = cards.indexOf(card);
  return cards.filter((_, at) => at !== index);
}
