/** Asking the MC about a move before rolling, and the MC's answer. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import type { GuardResult } from "../refusals.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { actingCat, namedCat, who } from "./lookup.ts";
import { guardMove, isAnnounced, openClaims, usualClaims } from "./roll.ts";

export function awaitsRuling({ asked, ruled, fate }: Cat): boolean {
  return asked !== undefined && ruled === undefined && !fate;
}

/** Whether play waits for a cat's roll: the MC has answered it, or just put it in harm's way. */
function isCalled(cat: Cat): boolean {
  const { ruled, harmsWay, pool, fate } = cat;
  return isAnswered(cat) || (ruled !== undefined && harmsWay && pool > 0 && !fate);
}

export function isAnswered({ asked, ruled, fate }: Cat): boolean {
  return asked !== undefined && ruled !== undefined && !fate;
}

/** The cats who wait for the MC, in the order that they asked. */
export function askers({ cats }: PublicState): Cat[] {
  return cats.filter(awaitsRuling).sort((a, b) => (a.asked?.prompt ?? 0) - (b.asked?.prompt ?? 0));
}

export function guardAsk(state: PublicState, cat: Cat): GuardResult {
  return guardMove(state, cat.player) ?? refuseIf(awaitsRuling(cat), "already-asked");
}

export function ask(state: State, action: ActionOf<"ask">, context: RuleContext): void {
  const cat = actingCat(state, context);
  context.forbid(guardAsk(state, cat));
  const { goal = cat.aim ?? "", claims: ids = usualClaims(state, cat) } = action;
  context.emit({ type: "asked", who: who(cat), goal, again: isAnnounced(cat) });
  const claims = openClaims(state, cat).flatMap(({ part }) =>
    ids.includes(part.id) ? part.id : [],
  );
  cat.asked = { prompt: context.prompt, claims };
  if (goal) cat.aim = goal;
  delete cat.ruled;
}

export function isPending(cat: Cat): boolean {
  return awaitsRuling(cat) || isCalled(cat);
}

export function withdraw(state: State, context: RuleContext): void {
  const cat = actingCat(state, context);
  context.forbid(refuseIf(!isPending(cat), "not-asking"));
  dropPending(cat, context);
}

/** Gives up a pending move. What the MC has ruled holds for its next one. */
export function dropPending(cat: Cat, context: RuleContext): void {
  context.emit({ type: "withdrawn", who: who(cat), wasAnnounced: isAnnounced(cat) });
  delete cat.asked;
  delete cat.ruled;
  delete cat.aim;
}

export function rule(
  state: State,
  { player, harmsWay, edge }: ActionOf<"rule">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  const cat = namedCat(state, player, context);
  context.forbid(refuseIf(!awaitsRuling(cat), "not-asking"));
  cat.harmsWay = harmsWay;
  if (edge) cat.edge = edge;
  else delete cat.edge;
  answerAsItStands(cat, context);
}

/** Puts a cat where it would be had it asked about this move, and been answered. */
export function call(
  state: State,
  { player, goal, harmsWay, edge }: ActionOf<"call">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  const cat = namedCat(state, player, context);
  context.forbid(guardMove(state, player));
  const { prompt } = context;
  Object.assign(cat, {
    asked: { prompt, claims: usualClaims(state, cat) },
    ruled: prompt,
    aim: goal,
    harmsWay,
  });
  if (edge) cat.edge = edge;
  context.emit({ type: "called", who: who(cat), goal, harmsWay, edge: cat.edge });
}

function answerAsItStands(cat: Cat, context: RuleContext): void {
  cat.ruled = context.prompt;
  context.emit({ type: "ruled", who: who(cat), harmsWay: cat.harmsWay, edge: cat.edge });
}

/** Lets every asker roll as things stand, if the absent player is the MC. Says whether any did. */
export function answerWithout(state: State, player: PlayerId, context: RuleContext): boolean {
  const waiting = player === state.host ? askers(state) : [];
  for (const cat of waiting) answerAsItStands(cat, context);
  return waiting.length > 0;
}
