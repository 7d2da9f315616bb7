import { type Card, sorted, without } from "../cards.ts";
import { HAND_SIZE, LASER_SIZE } from "../content.ts";
import type { Kitten, State } from "../state.ts";
import type { RuleContext } from "./context.ts";

/** Draws a card. When the deck runs out, the discards become the deck, even in mid-draw. */
export function drawOne(state: State, context: RuleContext): Card {
  if (state.deck.length === 0) {
    state.deck = state.discards;
    state.discards = [];
    context.emit({ type: "reshuffled" });
  }
  return context.chance.take(state.deck);
}

export function draw(state: State, count: number, context: RuleContext): Card[] {
  return Array.from({ length: count }, () => drawOne(state, context));
}

export function discard(state: State, ...cards: readonly Card[]): void {
  state.discards.push(...cards);
}

export function refill(state: State, kitten: Kitten, context: RuleContext): void {
  kitten.hand = sorted([...kitten.hand, ...draw(state, HAND_SIZE - kitten.hand.length, context)]);
}

export function playFromHand(state: State, kitten: Kitten, card: Card, context: RuleContext): void {
  kitten.hand = without(kitten.hand, card);
  discard(state, card);
  refill(state, kitten, context);
}

export function recharge(state: State, kitten: Kitten, context: RuleContext): void {
  discard(state, ...kitten.laser.map(({ card }) => card));
  kitten.laser = draw(state, LASER_SIZE, context).map((card) => ({ card, up: false }));
}

export function deal(state: State, kitten: Kitten, context: RuleContext): void {
  refill(state, kitten, context);
  recharge(state, kitten, context);
}
