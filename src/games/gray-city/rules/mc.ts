/** What the MC rules on and keeps. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { Cat, Extra, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { addPlace, erase, lift, marked } from "./effects.ts";
import { statusesOf, tracksOf } from "./kit.ts";
import { guardBegun, guardScene, knownCast, namedCat, who } from "./lookup.ts";

function ruledOn(state: State, player: PlayerId, context: RuleContext): Cat {
  context.forbid(guardHost(state, context.actor));
  return namedCat(state, player, context);
}

export function isInHarmsWay(cat: Cat): boolean {
  return cat.roll?.harmsWay ?? cat.harmsWay;
}

/** Rules whether a cat is in harm's way, for the move in hand or else the next. */
export function endanger(
  state: State,
  { player, harmsWay }: ActionOf<"endanger">,
  context: RuleContext,
): void {
  const cat = ruledOn(state, player, context);
  context.forbid(guardScene(state) ?? refuseIf(isInHarmsWay(cat) === harmsWay, "no-change"));
  // A new prompt, so that nobody confirms an assignment whose price has changed under them.
  if (cat.roll) Object.assign(cat.roll, { harmsWay, prompt: context.prompt });
  else Object.assign(cat, { harmsWay, ruled: context.prompt });
  context.emit({ type: "endangered", who: who(cat), harmsWay });
}

export function setEdge(
  state: State,
  { player, edge }: ActionOf<"edge">,
  context: RuleContext,
): void {
  const cat = ruledOn(state, player, context);
  context.forbid(guardScene(state) ?? refuseIf(cat.edge === edge, "no-change"));
  if (edge) cat.edge = edge;
  else delete cat.edge;
  cat.ruled = context.prompt;
  context.emit({ type: "edged", who: who(cat), edge });
}

export function waive(
  state: State,
  { player, status }: ActionOf<"waive">,
  context: RuleContext,
): void {
  const cat = ruledOn(state, player, context);
  const owned =
    statusesOf(state, cat).find(({ part }) => part.id === status && part.waivable) ??
    context.refuse({ why: "gone" });
  lift(cat, owned.part);
  context.emit({ type: "waived", who: who(cat), status, other: owned.holder.other?.name });
}

export function mend(state: State, action: ActionOf<"mend">, context: RuleContext): void {
  const cat = ruledOn(state, action.player, context);
  const track = tracksOf(cat).find((each) => each.id === action.track && marked(cat, each) > 0);
  erase(cat, track ?? context.refuse({ why: "gone" }), 1, context);
}

export function cancel(state: State, player: PlayerId, context: RuleContext): void {
  const cat = ruledOn(state, player, context);
  context.forbid(refuseIf(!cat.roll, "they-have-no-roll"));
  dropMove(cat, context);
}

/** Cancels a cat's move. The dice stay spent, so cancelling is never a free second roll. */
export function dropMove(cat: Cat, context: RuleContext): void {
  delete cat.roll;
  context.emit({ type: "cancelled", who: who(cat) });
}

function extraNamed(state: State, id: string, context: RuleContext): Extra {
  context.forbid(guardHost(state, context.actor));
  return (
    knownCast(state, context.actor).find((extra) => extra.id === id) ??
    context.refuse({ why: "gone" })
  );
}

export function castExtra(
  state: State,
  { id, name, motive, untold }: ActionOf<"cast">,
  context: RuleContext,
): void {
  if (id) {
    const extra = extraNamed(state, id, context);
    if (untold) extra.metAs ??= extra.name;
    delete Object.assign(extra, { name, motive }).knownTo;
  } else {
    context.forbid(
      guardHost(state, context.actor) ??
        refuseIf(knownCast(state, context.actor).length >= LIMITS.cast, "cast-full"),
    );
    state.cast.push({ id: String(context.prompt), name, motive });
  }
  context.emitTo(context.actor, { type: "cast", name, kept: true });
}

export function introduce(state: State, id: string, context: RuleContext): void {
  const extra = extraNamed(state, id, context);
  extra.met = true;
  delete extra.metAs;
  context.emit({ type: "introduced", name: extra.name });
}

export function dismiss(state: State, id: string, context: RuleContext): void {
  const extra = extraNamed(state, id, context);
  state.cast = state.cast.filter((other) => other !== extra);
  context.emitTo(context.actor, { type: "cast", name: extra.name, kept: false });
}

export function chart(state: State, { name, kind }: ActionOf<"chart">, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardBegun(state));
  addPlace(state, { name, description: kind }, context);
  context.emit({ type: "charted", name, kept: true });
}

export function unchart(state: State, id: string, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor) ?? guardBegun(state));
  const place = state.places.find((each) => each.id === id) ?? context.refuse({ why: "gone" });
  state.places = state.places.filter((other) => other !== place);
  context.emit({ type: "charted", name: place.name, kind: place.kind, kept: false });
}
