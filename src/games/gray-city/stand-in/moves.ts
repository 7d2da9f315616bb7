/** A stand-in's move: whether it dares, what it stakes and claims, and where its successes go. */

import { isStandIn } from "../../../engine/seats.ts";
import type { Mind } from "../../../engine/stand-ins.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import type { Action } from "../actions.ts";
import { slotsFor } from "../rules/assign.ts";
import { has } from "../rules/effects.ts";
import { guardMove, handful, openClaims, usualClaims } from "../rules/roll.ts";
import { cuedUses } from "../rules/uses.ts";
import { type Layout, placingOn } from "../screens/layout.ts";
import { mostOf, slotsAt } from "../screens/stake.ts";
import { lastBoxesIn, suggestedLayout } from "../screens/suggestion.ts";
import { isLastBox } from "../screens/wording.ts";
import { GOAL } from "../sheets/parts.ts";
import type { Cat, Roll } from "../state.ts";
import type { View } from "../view.ts";
import { GOALS, TEMPERS } from "./temper.ts";

type Nature = Pick<Mind, "temperament" | "isLent">;

/** The fewest dice that it holds back for another move, unless it stakes them all. */
const FEWEST_LEFT = 2;

/** Whether a cat's next move has a slot that guards a last box. */
function isDire(view: View, cat: Cat): boolean {
  const stake = { dice: cat.pool, harmsWay: cat.harmsWay, claims: [] };
  return slotsAt(view, cat, stake, handful(view, cat, cat.pool, [])).some(({ slot }) =>
    isLastBox(cat, slot.track),
  );
}

function dares(view: View, cat: Cat, { temperament, isLent }: Nature): boolean {
  const { own, total } = handful(view, cat, mostOf(cat), usualClaims(view, cat));
  if (own === 0 || guardMove(view, cat.player)) return false;
  return !isDire(view, cat) || (!isLent && total >= TEMPERS[temperament].nerve);
}

export function isLentCat(view: View, { player }: Cat): boolean {
  return view.lent?.includes(player) === true;
}

export function isBotPlayed(view: View, cat: Cat): boolean {
  return isStandIn(cat.player) || isLentCat(view, cat);
}

/** Whether the bot plays this cat, and would turn down a call that is not in harm's way. */
export function wouldDecline(view: View, cat: Cat): boolean {
  const isLent = isLentCat(view, cat);
  const temperament = isStandIn(cat.player) ? temperamentOf(cat.player) : "kind";
  return (
    isBotPlayed(view, cat) && !dares(view, { ...cat, harmsWay: false }, { temperament, isLent })
  );
}

/** A warning is always heeded. One special move joins it now and then, or when it is needed. */
function claimsFor(view: View, cat: Cat, { temperament, chance }: Mind): string[] {
  const open = openClaims(view, cat).map(({ part }) => part);
  const hasEnemy = view.cats.some((other) => has(other, { id: "enemy" }));
  const helpful = open.filter(
    ({ id, dice, frees, made }) =>
      !made &&
      id !== "heed" &&
      (id !== "grudge" || hasEnemy) &&
      (dice || (frees && frees !== GOAL && cat.harmsWay)),
  );
  const showsOff = isDire(view, cat) || chance.below(TEMPERS[temperament].flair) === 0;
  const made = [
    ...open.filter(({ id }) => id === "heed"),
    ...(showsOff && helpful.length > 0 ? [chance.pick(helpful)] : []),
  ];
  return [...usualClaims(view, cat), ...made.map(({ id }) => id)];
}

/** The answer to a call. A goal that came with it stays its writer's, so the action does not repeat that. */
export function answerCall(view: View, cat: Cat, mind: Mind): Action {
  if (!dares(view, cat, mind)) return { type: "withdraw" };
  const usual =
    TEMPERS[mind.temperament].stake + Number(cat.harmsWay) + Number(cat.edge === "disadvantage");
  const dice = isDire(view, cat) || cat.pool < usual + FEWEST_LEFT ? mostOf(cat) : usual;
  const claims = claimsFor(view, cat, mind);
  if (cat.aim || mind.isLent) return { type: "roll", goal: "", keepsAim: true, dice, claims };
  return {
    type: "roll",
    goal: mind.chance.pick(GOALS[mind.temperament]).in(view.language),
    dice,
    claims,
  };
}

function layoutFor(view: View, cat: Cat, roll: Roll): Layout {
  return suggestedLayout(slotsFor(view, cat, roll), roll);
}

/** Whether the dice in a cat's hand mark a last box, wherever they are put. */
export function isCornered(view: View, cat: Cat): boolean {
  return cat.roll !== undefined && lastBoxesIn(layoutFor(view, cat, cat.roll)).length > 0;
}

/** Dodges a danger that the dice can't cover, and then assigns them. */
export function finishMove(view: View, cat: Cat, roll: Roll, mind: Mind): Action | undefined {
  const layout = layoutFor(view, cat, roll);
  const dodge = cuedUses(view, cat).find(
    ({ part: { dodges } }) => dodges && !placingOn(layout, dodges),
  );
  if (dodge) return { type: "use", use: dodge.part.id };
  if (mind.isLent && isCornered(view, cat)) return undefined;
  const shares =
    !mind.isLent &&
    TEMPERS[mind.temperament].isTrusting &&
    layout.slots.some(({ slot }) => slot.id === "entrust");
  const placings = layout.placings.map((placing) =>
    shares && placing.slot === "seal" ? { ...placing, slot: "entrust" } : placing,
  );
  return { type: "assign", placings };
}
