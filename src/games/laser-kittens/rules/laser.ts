import { refuseIf } from "../../../engine/guards.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { type Card, total } from "../cards.ts";
import { FORCED_AT } from "../content.ts";
import type { Trigger } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import type { Kitten, Scene, State } from "../state.ts";
import { bidderOf } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { recharge } from "./deck.ts";
import {
  guardCaptain,
  guardPhase,
  guardSeated,
  kittenIf,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

export interface Shot {
  readonly total: number;
  readonly outcome: "win" | "backfire";
  readonly size: "small" | "big" | "huge";
}

const BIG = 8;
const HUGE = 15;

/** What a laser's cards come to. A total of exactly zero backfires. */
export function shotOf(cards: readonly Card[]): Shot {
  const sum = total(cards);
  const strength = Math.abs(sum);
  return {
    total: sum,
    outcome: sum > 0 ? "win" : "backfire",
    size: strength >= HUGE ? "huge" : strength >= BIG ? "big" : "small",
  };
}

export function cardsUp({ laser }: Kitten): number {
  return laser.filter(({ up }) => up).length;
}

export function isForced(kitten: Kitten): boolean {
  return cardsUp(kitten) >= FORCED_AT;
}

/** Whether ending the scene would set off a laser that a person is to narrate. */
export function leavesNarration({ kittens }: State, { captain }: Scene): boolean {
  return kittens.some((kitten) => isForced(kitten) && ![kitten.player, captain].every(isStandIn));
}

export function guardFire(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    guardPhase(state, "scene") ??
    refuseIf(!phaseOf(state, "scene").present.includes(player), "not-present") ??
    refuseIf(phaseOf(state, "scene").fired.includes(player), "already-fired") ??
    refuseIf(bidderOf(state, player), "in-conflict")
  );
}

/** Lets the Captain set off a laser that has four cards up, without asking its owner. */
export function guardSetOff(state: State, captain: PlayerId, owner: PlayerId): GuardResult {
  return (
    guardPhase(state, "scene") ??
    guardCaptain(state, captain) ??
    refuseIf(!kittenIf(state, owner), "no-such-kitten") ??
    refuseIf(!isForced(kittenOf(state, owner)), "not-forced") ??
    refuseIf(!phaseOf(state, "scene").present.includes(owner), "they-are-not-present") ??
    refuseIf(bidderOf(state, owner), "conflict-open")
  );
}

export function fire(state: State, { player }: ActionOf<"fire">, context: RuleContext): void {
  const owner = player ?? context.actor;
  const byChoice = owner === context.actor;
  context.forbid(byChoice ? guardFire(state, owner) : guardSetOff(state, context.actor, owner));
  goOff(
    state,
    phaseOf(state, "scene"),
    kittenOf(state, owner),
    byChoice ? "choice" : "captain",
    context,
  );
}

/** Sets off, as the scene ends, each forced laser that nobody has fired. */
export function fireForced(state: State, scene: Scene, context: RuleContext): void {
  for (const kitten of state.kittens.filter(isForced))
    goOff(state, scene, kitten, "scene-end", context);
}

function goOff(
  state: State,
  scene: Scene,
  kitten: Kitten,
  trigger: Trigger,
  context: RuleContext,
): void {
  context.emit({
    type: "fired",
    who: who(state, kitten.player),
    cry: kitten.cry,
    cards: kitten.laser.map(({ card }) => card),
    trigger,
    captain: who(state, scene.captain),
  });
  scene.fired.push(kitten.player);
  recharge(state, kitten, context);
}
