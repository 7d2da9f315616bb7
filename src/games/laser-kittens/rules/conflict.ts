/** Calling a conflict, and calling it off. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import type { GuardResult } from "../refusals.ts";
import type { Bidder, Conflict, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { discard } from "./deck.ts";
import { openBid, setBidAside, setWorldAside } from "./draws.ts";
import { conflictIf, guardCaptain, guardPhase, guardSeated, phaseOf, who } from "./lookup.ts";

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

/** Calls a conflict, which is open for bids at once. */
export function call(state: State, action: ActionOf<"conflict">, context: RuleContext): void {
  declare(state, action, context);
  const conflict = conflictOf(state);
  for (const bidder of conflict.bidders) openBid(state, conflict, bidder, context);
  const scene = phaseOf(state, "scene");
  for (const distraction of scene.distractions) distraction.late = true;
  if (isStandIn(context.actor)) scene.standInTried = true;
}

/** Calls a conflict from the host's plan, in the Captain's name. The Captain may still call it off. */
export function suggest(
  state: State,
  { player, goal, subject }: ActionOf<"suggest">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor) ?? guardPhase(state, "scene"));
  const { captain } = phaseOf(state, "scene");
  call(
    state,
    { type: "conflict", goal, subject, kittens: [player] },
    { ...context, actor: captain },
  );
}

/** Says who is in a new conflict, and what for. */
export function declare(state: State, action: ActionOf<"conflict">, context: RuleContext): void {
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

export function guardCancel(state: State, player: PlayerId): GuardResult {
  return guardConflict(state) ?? guardCaptain(state, player);
}

export function cancel(state: State, context: RuleContext): void {
  context.forbid(guardCancel(state, context.actor));
  callOff(state, context);
}

/** Drops the conflict, and keeps its draws for the next. */
export function callOff(state: State, context: RuleContext): void {
  const [scene, conflict] = [phaseOf(state, "scene"), conflictOf(state)];
  setWorldAside(state, scene, conflict);
  for (const bidder of conflict.bidders) setBidAside(scene, bidder);
  dropConflict(state, context);
}

export function dropConflict(state: State, context: RuleContext): void {
  const { bidders, world } = conflictOf(state);
  discard(state, ...bidders.flatMap(({ dealt }) => dealt?.extras ?? []), ...(world?.cards ?? []));
  delete phaseOf(state, "scene").conflict;
  context.emit({ type: "conflict-dropped" });
}
