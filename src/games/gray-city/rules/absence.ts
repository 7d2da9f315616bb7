import type { PlayerId } from "../../../engine/seats.ts";
import type { Cat, State } from "../state.ts";
import { act } from "./act.ts";
import { answerWithout, dropPending, isPending } from "./asking.ts";
import { bondAtRandom, removeCat, retie } from "./bonds.ts";
import type { RuleContext } from "./context.ts";
import { catIf, players } from "./lookup.ts";
import { dropMove } from "./mc.ts";
import { guardAnswer, passTurn } from "./prologue.ts";
import { deal, endSceneFor } from "./scene.ts";
import { settling } from "./settle.ts";
import { noteStall } from "./stall.ts";
import { fallbackOf } from "./uses.ts";

export function leave(state: State, player: PlayerId, context: RuleContext): void {
  if (state.lastTeller === player) {
    // The Prologue's turn stays where it was.
    const order = players(state);
    state.lastTeller = order[order.indexOf(player) - 1];
  }
  removeCat(state, player);
  state.bereaved = state.bereaved.filter((other) => other !== player);
  noteStall(state, context);
}

/**
 * Seats a kept cat again, as it left. In the same scene it has the same dice, and any roll that it
 * owes. A scene that ended meanwhile has ended for it too.
 */
export function restore(state: State, cat: Cat, context: RuleContext): void {
  settling(state, context, () => {
    state.cats.push(cat);
    state.bereaved = state.bereaved.filter((player) => player !== cat.player);
    retie(state, cat);
    if (!state.scene || cat.dealt !== state.prompt) {
      endSceneFor(cat, context);
      if (state.scene && !cat.fate) deal(state, [cat], context);
    }
    // Panels from before it left must not answer what is asked afresh.
    if (cat.roll) cat.roll.prompt = context.prompt;
  });
}

/**
 * Goes on without a player. Dice are never assigned for anyone. They wait for a player who is away,
 * unless the MC cancels.
 */
export function skip(state: State, player: PlayerId, context: RuleContext): boolean {
  if (!guardAnswer(state, player)) {
    passTurn(state, context);
    return true;
  }
  const cat = catIf(state, player);
  if (!cat) return answerWithout(state, player, context);
  const fallback = fallbackOf(state, cat);
  if (fallback) act(state, { type: "use", use: fallback.part.id }, context);
  else if (isPending(cat)) dropPending(cat, context);
  else if (context.away.includes(player)) return bondAtRandom(state, cat, context);
  else if (cat.roll) dropMove(cat, context);
  else if (cat.fate) act(state, { type: "retire" }, context);
  else return bondAtRandom(state, cat, context);
  return true;
}
