import { type Card, sorted, without } from "../cards.ts";
import { HAND_SIZE, LASER_SIZE } from "../content.ts";
import type { Kitten, State } from "../state.ts";
import type { Turn } from "../terms.ts";

/** When the deck runs out, the discards become the deck, even in mid-draw. */
export function drawOne(state: State, turn: Turn): Card {
  if (state.deck.length === 0) {
    state.deck = state.discards;
    state.discards = [];
    turn.tell({ type: "reshuffled" });
  }
  return turn.chance.take(state.deck);
}

export function draw(state: State, count: number, turn: Turn): Card[] {
  return Array.from({ length: count }, () => drawOne(state, turn));
}

export function discard(state: State, ...cards: readonly Card[]): void {
  state.discards.push(...cards);
}

export function refill(state: State, kitten: Kitten, turn: Turn): void {
  kitten.hand = sorted([...kitten.hand, ...draw(state, HAND_SIZE - kitten.hand.length, turn)]);
}

export function playFromHand(state: State, kitten: Kitten, card: Card, turn: Turn): void {
  kitten.hand = without(kitten.hand, card);
  discard(state, card);
  refill(state, kitten, turn);
}

export function recharge(state: State, kitten: Kitten, turn: Turn): void {
  discard(state, ...kitten.laser.map(({ card }) => card));
  kitten.laser = draw(state, LASER_SIZE, turn).map((card) => ({ card, up: false }));
}

export function deal(state: State, kitten: Kitten, turn: Turn): void {
  refill(state, kitten, turn);
  recharge(state, kitten, turn);
}
