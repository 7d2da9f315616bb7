import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { type Card, total } from "../cards.ts";
import { FORCED_AT } from "../content.ts";
import type { Trigger } from "../events.ts";
import type { Kitten, Scene, State } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { bidderOf } from "./conflict.ts";
import { recharge } from "./deck.ts";
import {
  barNonCaptain,
  barOutside,
  barUnseated,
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

/** A total of exactly zero backfires. */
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

export function barFire(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barOutside(state, "scene") ??
    barIf(!phaseOf(state, "scene").present.includes(player), "not-present") ??
    barIf(phaseOf(state, "scene").fired.includes(player), "already-fired") ??
    barIf(bidderOf(state, player), "in-conflict")
  );
}

/** The Captain may set off a laser that has four cards up, without asking its owner. */
export function barSetOff(state: State, captain: PlayerId, owner: PlayerId): Bar {
  return (
    barOutside(state, "scene") ??
    barNonCaptain(state, captain) ??
    barIf(!kittenIf(state, owner), "no-such-kitten") ??
    barIf(!isForced(kittenOf(state, owner)), "not-forced") ??
    barIf(!phaseOf(state, "scene").present.includes(owner), "they-are-not-present") ??
    barIf(bidderOf(state, owner), "conflict-open")
  );
}

export function fire(state: State, { player }: ActionOf<"fire">, turn: Turn): void {
  const owner = player ?? turn.actor;
  const byChoice = owner === turn.actor;
  turn.forbid(byChoice ? barFire(state, owner) : barSetOff(state, turn.actor, owner));
  goOff(
    state,
    phaseOf(state, "scene"),
    kittenOf(state, owner),
    byChoice ? "choice" : "captain",
    turn,
  );
}

/** A forced laser that nobody has fired goes off as the scene ends. */
export function fireForced(state: State, scene: Scene, turn: Turn): void {
  for (const kitten of state.kittens.filter(isForced))
    goOff(state, scene, kitten, "scene-end", turn);
}

function goOff(state: State, scene: Scene, kitten: Kitten, trigger: Trigger, turn: Turn): void {
  turn.tell({
    type: "fired",
    who: who(state, kitten.player),
    cry: kitten.cry,
    cards: kitten.laser.map(({ card }) => card),
    trigger,
    captain: who(state, scene.captain),
  });
  scene.fired.push(kitten.player);
  recharge(state, kitten, turn);
}
