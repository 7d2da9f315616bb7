/** Calling a conflict and choosing sides: all that comes before the cards. */

import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted } from "../cards.ts";
import { gradeIn } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import { type Bidder, type Conflict, type State, WORLD } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { discard, draw } from "./deck.ts";
import {
  conflictIf,
  guardCaptain,
  guardPhase,
  guardSeated,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

const A_CLASS_EXTRAS = 2;
const C_CLASS_CHOICES = 3;

export function bidderOf(state: State, player: PlayerId | undefined): Bidder | undefined {
  return conflictIf(state)?.bidders.find((bidder) => bidder.player === player);
}

export function conflictOf(state: State): Conflict {
  const conflict = conflictIf(state);
  if (!conflict) throw new Error("Expected an open conflict");
  return conflict;
}

/** The kittens whom the conflict is about. The other bidders help one of them, or the world. */
export function leads({ bidders }: Conflict): PlayerId[] {
  return bidders.filter(({ player, side }) => player === side).map(({ player }) => player);
}

export function guardConflict(state: State): GuardResult {
  return guardPhase(state, "scene") ?? refuseIf(!conflictIf(state), "no-conflict");
}

/** Who may call a conflict: a kitten in the scene, or the Captain, for others. */
export function guardCall(state: State, player: PlayerId): GuardResult {
  const refusal = guardSeated(state, player) ?? guardPhase(state, "scene");
  if (refusal) return refusal;
  const { conflict, present, captain } = phaseOf(state, "scene");
  return (
    refuseIf(conflict, "conflict-open") ??
    (player === captain
      ? refuseIf(present.length === 0, "they-are-not-present")
      : refuseIf(!present.includes(player), "not-present"))
  );
}

export function call(state: State, action: ActionOf<"conflict">, context: RuleContext): void {
  const { goal = "", against, subject } = action;
  context.forbid(guardCall(state, context.actor));
  const scene = phaseOf(state, "scene");
  const isElsewhere = !scene.present.includes(context.actor);
  // Only a Captain gets this far with a kitten that is not in the scene.
  context.forbid(refuseIf(isElsewhere && !action.kittens?.length, "name-a-kitten"));
  const kittens = action.kittens?.length ? [...new Set(action.kittens)] : [context.actor];
  if (kittens.some((player) => player !== context.actor))
    context.forbid(guardCaptain(state, context.actor));
  else context.forbid(refuseIf(isElsewhere, "not-present"));
  context.forbid(
    refuseIf(against && (kittens.includes(against) || kittens.length > 1), "against-self"),
  );
  const everyone = against ? [...kittens, against] : kittens;
  context.forbid(
    refuseIf(
      everyone.some((player) => !scene.present.includes(player)),
      "they-are-not-present",
    ),
  );

  scene.conflict = {
    prompt: context.prompt,
    goal,
    initiator: context.actor,
    againstWorld: !against,
    confirmed: false,
    bidders: everyone.map((player) => ({ player, side: player, subject })),
  };
  context.emit({
    type: "conflict-called",
    goal,
    kittens: kittens.map((player) => who(state, player)),
    against: against ? who(state, against) : undefined,
  });
}

export function guardTakeSide(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardConflict(state) ??
    refuseIf(!phaseOf(state, "scene").present.includes(player), "not-present") ??
    refuseIf(bidderOf(state, player), "in-conflict") ??
    refuseIf(conflictOf(state).world?.seenBy === player, "seen-world")
  );
}

/**
 * Joins a conflict. One helps a kitten or the world, or takes one's own side to face the same world
 * card.
 */
export function takeSide(
  state: State,
  { side, subject }: ActionOf<"take-side">,
  context: RuleContext,
): void {
  context.forbid(guardTakeSide(state, context.actor));
  const conflict = conflictOf(state);
  const sides = [...leads(conflict), ...(conflict.againstWorld ? [context.actor, WORLD] : [])];
  context.forbid(refuseIf(!sides.includes(side), "no-such-side"));
  conflict.bidders.push({ player: context.actor, side, subject });
}

/**
 * Who may set a bidder's class. A bidder may ask for a class and the Captain may overrule, until it
 * is confirmed.
 */
export function guardSetClass(state: State, actor: PlayerId, player: PlayerId): GuardResult {
  return (
    guardConflict(state) ??
    (actor === player ? undefined : guardCaptain(state, actor)) ??
    refuseIf(!bidderOf(state, player), "not-in-conflict") ??
    refuseIf(bidderOf(state, player)?.dealt, "already-confirmed")
  );
}

export function setClass(state: State, action: ActionOf<"set-class">, context: RuleContext): void {
  context.forbid(guardSetClass(state, context.actor, action.player));
  const bidder = bidderOf(state, action.player);
  if (bidder) bidder.subject = action.subject;
}

export function guardConfirm(state: State, player: PlayerId): GuardResult {
  return (
    guardConflict(state) ??
    guardCaptain(state, player) ??
    refuseIf(
      conflictOf(state).bidders.every(({ dealt }) => dealt),
      "already-confirmed",
    )
  );
}

/**
 * Confirms the classes, and gives each bidder their choice of cards. An A class chooses from seven
 * cards, and a C class from a random three.
 */
export function confirm(state: State, context: RuleContext): void {
  context.forbid(guardConfirm(state, context.actor));
  const conflict = conflictOf(state);
  conflict.confirmed = true;
  for (const bidder of conflict.bidders.filter(({ dealt }) => !dealt)) {
    const kitten = kittenOf(state, bidder.player);
    const grade = gradeIn(kitten, bidder.subject);
    bidder.dealt = {
      prompt: context.prompt,
      playable: sorted(
        grade === "C" ? context.chance.sample(kitten.hand, C_CLASS_CHOICES) : kitten.hand,
      ),
      extras: sorted(grade === "A" ? draw(state, A_CLASS_EXTRAS, context) : []),
    };
  }
}

/**
 * Allows a conflict to be called off only before any card is drawn, so that cancelling never buys a
 * fresh draw.
 */
export function guardCancel(state: State, player: PlayerId): GuardResult {
  return (
    guardConflict(state) ??
    (player === conflictOf(state).initiator ? undefined : guardCaptain(state, player)) ??
    refuseIf(conflictOf(state).confirmed, "already-confirmed")
  );
}

export function cancel(state: State, context: RuleContext): void {
  context.forbid(guardCancel(state, context.actor));
  dropConflict(state, context);
}

export function dropConflict(state: State, context: RuleContext): void {
  const { bidders, world } = conflictOf(state);
  discard(state, ...bidders.flatMap(({ dealt }) => dealt?.extras ?? []), ...(world?.cards ?? []));
  delete phaseOf(state, "scene").conflict;
  context.emit({ type: "conflict-dropped" });
}
