/** A stand-in's kitten in conflicts: starting one, helping in one, and bidding. */

import { isHeldByPlan } from "../../../engine/plan.ts";
import { isStandIn } from "../../../engine/seats.ts";
import { inLanguage } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { worth } from "../cards.ts";
import { gradeIn } from "../content.ts";
import { bidsOf } from "../screens/hand.ts";
import type { ConflictView, SceneView } from "../view.ts";
import { GOALS } from "./lines.ts";
import type { Seat } from "./seat.ts";
import { isInclined } from "./traits.ts";

/** With no card this good, it would be no help. */
const WORTH_OFFERING = 3;

export function bid({ view, secrets: { bidding }, traits }: Seat): Action | undefined {
  if (view.refusals.bid || !bidding || bidding.sealed) return undefined;
  const bids = bidsOf(bidding);
  const [best] = bids;
  if (!best) return undefined;
  const willDo = bids.filter(
    ({ card }) => worth(card) >= Math.min(traits.enough, worth(best.card)),
  );
  // An extra costs the hand nothing, and for the same reason sheds nothing.
  const choice =
    worth(best.card) < traits.triesFrom
      ? bids.findLast(({ extra }) => !extra)
      : (willDo.find(({ extra }) => extra) ?? willDo.at(-1));
  return { type: "bid", ...(choice ?? best) };
}

/** Backs a kitten that has no helper yet. It never tries for an outcome of its own, or sides against a person. */
export function help(
  seat: Seat,
  { captain }: SceneView,
  conflict: ConflictView,
): Action | undefined {
  const { view, kitten, secrets, traits, people } = seat;
  const { bidders, world, prompt } = conflict;
  if (view.refusals["take-side"] || kitten.player === captain) return undefined;
  if (bidders.some(({ player, side }) => player !== side)) return undefined;
  if (secrets.hand.every((card) => worth(card) < WORTH_OFFERING)) return undefined;
  const persons = bidders.filter(({ player }) => people.includes(player));
  const friend = persons[0] ?? (world && bidders[0]);
  if (!friend || (!world && persons.length > 1)) return undefined;
  const loyalty = persons.length > 0 ? traits.loyalty : traits.loyalty / 2;
  const grade = gradeIn(kitten, friend.subject);
  if (grade === "C" || !isInclined(loyalty, "help", prompt, kitten.player)) return undefined;
  // A claimed A would hold the conflict up for a person's ruling.
  const subject = grade === "A" && !isStandIn(captain) ? undefined : friend.subject;
  return { type: "take-side", side: friend.player, ...(subject && { subject }) };
}

/** One stand-in may open a scene with a conflict, once the people have arrived. The rest of it is theirs. */
export function start(seat: Seat, scene: SceneView): Action | undefined {
  const { view, kitten, traits, people, isLent, temperament, chance } = seat;
  const { captain, hesitating, conflicts, standInTried, prompt } = scene;
  if (isLent || kitten.player === captain || view.refusals.conflict || isHeldByPlan(view))
    return undefined;
  if (standInTried || conflicts > 0 || hesitating.length > 0) return undefined;
  // A stand-in Captain has trouble of its own for them.
  if (!people.includes(captain)) return undefined;
  if (!isInclined(2 * traits.daring, "start", prompt, kitten.player)) return undefined;
  const goals = GOALS[temperament].filter(({ subject }) => gradeIn(kitten, subject) !== "C");
  // In turn, so that two scenes running never have the same.
  const { goal, subject } = goals[view.scenes % goals.length] ?? chance.pick(GOALS[temperament]);
  return { type: "conflict", goal: inLanguage(goal, view.language), subject };
}
