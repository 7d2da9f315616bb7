/** What the MC rules on and keeps. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { Cat, Extra, State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { addPlace, erase, lift, marked } from "./effects.ts";
import { statusesOf, tracksOf } from "./kit.ts";
import { barNonMc, barSceneless, barUnbegun, namedCat, who } from "./lookup.ts";

function ruledOn(state: State, player: PlayerId, turn: Turn): Cat {
  turn.forbid(barNonMc(state, turn.actor));
  return namedCat(state, player, turn);
}

export function isInHarmsWay(cat: Cat): boolean {
  return cat.roll?.harmsWay ?? cat.harmsWay;
}

/** It bears on the move in hand, or else on the next. */
export function endanger(
  state: State,
  { player, harmsWay }: ActionOf<"endanger">,
  turn: Turn,
): void {
  const cat = ruledOn(state, player, turn);
  turn.forbid(barSceneless(state) ?? barIf(isInHarmsWay(cat) === harmsWay, "no-change"));
  // A new prompt, so that nobody confirms an assignment whose price has changed under them.
  if (cat.roll) Object.assign(cat.roll, { harmsWay, prompt: turn.prompt });
  else cat.harmsWay = harmsWay;
  turn.tell({ type: "endangered", who: who(cat), harmsWay });
}

export function setEdge(state: State, { player, edge }: ActionOf<"edge">, turn: Turn): void {
  const cat = ruledOn(state, player, turn);
  turn.forbid(barSceneless(state) ?? barIf(cat.edge === edge, "no-change"));
  if (edge) cat.edge = edge;
  else delete cat.edge;
  turn.tell({ type: "edged", who: who(cat), edge });
}

export function waive(state: State, { player, status }: ActionOf<"waive">, turn: Turn): void {
  const cat = ruledOn(state, player, turn);
  const held =
    statusesOf(state, cat).find(({ part }) => part.id === status && part.waivable) ??
    turn.refuse({ why: "gone" });
  lift(cat, held.part);
  turn.tell({ type: "waived", who: who(cat), status, other: held.holder.other?.name });
}

export function mend(state: State, action: ActionOf<"mend">, turn: Turn): void {
  const cat = ruledOn(state, action.player, turn);
  const track = tracksOf(cat).find((each) => each.id === action.track && marked(cat, each) > 0);
  erase(cat, track ?? turn.refuse({ why: "gone" }), 1, turn);
}

export function cancel(state: State, player: PlayerId, turn: Turn): void {
  const cat = ruledOn(state, player, turn);
  turn.forbid(barIf(!cat.roll, "they-have-no-roll"));
  dropMove(cat, turn);
}

/** The dice stay spent, so cancelling is never a free second roll. */
export function dropMove(cat: Cat, turn: Turn): void {
  delete cat.roll;
  turn.tell({ type: "cancelled", who: who(cat) });
}

function extraNamed(state: State, id: string, turn: Turn): Extra {
  turn.forbid(barNonMc(state, turn.actor));
  return state.cast.find((extra) => extra.id === id) ?? turn.refuse({ why: "gone" });
}

export function castExtra(state: State, { id, name, motive }: ActionOf<"cast">, turn: Turn): void {
  if (id) {
    Object.assign(extraNamed(state, id, turn), { name, motive });
  } else {
    turn.forbid(
      barNonMc(state, turn.actor) ?? barIf(state.cast.length >= LIMITS.cast, "cast-full"),
    );
    state.cast.push({ id: String(turn.prompt), name, motive });
  }
  turn.whisper(turn.actor, { type: "cast", name, kept: true });
}

export function introduce(state: State, id: string, turn: Turn): void {
  turn.tell({ type: "introduced", name: extraNamed(state, id, turn).name });
}

export function dismiss(state: State, id: string, turn: Turn): void {
  const extra = extraNamed(state, id, turn);
  state.cast = state.cast.filter((other) => other !== extra);
  turn.whisper(turn.actor, { type: "cast", name: extra.name, kept: false });
}

export function chart(state: State, { name, kind }: ActionOf<"chart">, turn: Turn): void {
  turn.forbid(barNonMc(state, turn.actor) ?? barUnbegun(state));
  addPlace(state, name, kind, turn);
  turn.tell({ type: "charted", name, kept: true });
}

export function unchart(state: State, id: string, turn: Turn): void {
  turn.forbid(barNonMc(state, turn.actor) ?? barUnbegun(state));
  const place = state.places.find((each) => each.id === id) ?? turn.refuse({ why: "gone" });
  state.places = state.places.filter((other) => other !== place);
  turn.tell({ type: "charted", name: place.name, kept: false });
}
