/** A kitty's Owies and Injuries, taken and healed. */

import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { isStandIn } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { MOST, MOST_HEALED } from "../content.ts";
import { usualOwieLimit } from "../house-rules.ts";
import type { Kitty, Power, PublicState, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import {
  byId,
  guardDirect,
  guardKitty,
  guardPhase,
  namedKitty,
  ownKitty,
  type Person,
} from "./lookup.ts";
import { isReady, usePower } from "./pool.ts";
import { fromRoll } from "./sources.ts";
import { hasTreat, spendTreat } from "./treats.ts";

export function owieLimitOf(state: PublicState, kitty: Kitty): number {
  return kitty.owieLimit ?? usualOwieLimit(state);
}

export function isHurt({ owies, injuries }: Kitty): boolean {
  return owies + injuries > 0;
}

/** Whether Injuries have brought every attribute down to nothing. */
export function isIncapacitated({ attributes, injuries }: Kitty): boolean {
  return injuries >= Math.max(...Object.values(attributes));
}

/** Makes a change, and tells the table if it knocks the kitty out or brings it round. */
export function trackIncapacity(kitty: Kitty, context: RuleContext, change: () => void): void {
  const wasOut = isIncapacitated(kitty);
  change();
  // Old Injuries heal first, so one from this scene is still there to heal at its end.
  kitty.freshInjuries = Math.min(kitty.freshInjuries, kitty.injuries);
  if (isIncapacitated(kitty) === wasOut) return;
  context.emit({ type: wasOut ? "recovered" : "incapacitated", kitty: kitty.name });
}

/**
 * Gives a kitty an Owie. One already at its Owie Limit takes an Injury instead, unless a Treat
 * stops it.
 */
export function sufferOwie(state: State, kitty: Kitty, context: RuleContext): void {
  const limit = owieLimitOf(state, kitty);
  if (kitty.owies < limit) {
    kitty.owies += 1;
    context.emit({ type: "owie", kitty: kitty.name, owies: kitty.owies, limit });
  } else if (hasTreat(kitty)) {
    const injuries = Math.min((kitty.threat?.injuries ?? 0) + 1, MOST.injuries);
    kitty.threat = { prompt: context.prompt, injuries };
    context.emit({ type: "threatened", kitty: kitty.name });
  } else {
    injure(kitty, 1, context);
  }
}

function injure(kitty: Kitty, count: number, context: RuleContext): void {
  trackIncapacity(kitty, context, () => {
    kitty.injuries = Math.min(kitty.injuries + count, MOST.injuries);
    kitty.freshInjuries += count;
    context.emit({ type: "injured", kitty: kitty.name, injuries: kitty.injuries });
  });
}

/** Marks every Injury that was waiting on a Treat. */
export function takeThreat(kitty: Kitty, context: RuleContext): void {
  const { threat } = kitty;
  if (threat) injure(kitty, threat.injuries, fromRoll(context, threat.source));
  delete kitty.threat;
}

export function answerThreat(state: State, avoid: boolean, given: RuleContext): void {
  const kitty = ownKitty(state, given);
  const { injuries, source } = kitty.threat ?? given.refuse({ why: "no-threat" });
  const context = fromRoll(given, source);
  if (avoid)
    context.emit({ type: "injury-avoided", kitty: kitty.name, free: spendTreat(kitty, context) });
  else injure(kitty, 1, context);
  if (injuries > 1) kitty.threat = { prompt: context.prompt, injuries: injuries - 1 };
  else delete kitty.threat;
}

export function dealOwie(state: State, player: PlayerId, context: RuleContext): void {
  context.forbid(guardDirect(state, context.actor));
  sufferOwie(state, namedKitty(state, player, context), context);
}

export function heal(kitty: Kitty, owies: number, injuries: number, context: RuleContext): void {
  context.forbid(refuseIf(owies > kitty.owies || injuries > kitty.injuries, "nothing-to-heal"));
  trackIncapacity(kitty, context, () => {
    kitty.owies -= owies;
    kitty.injuries -= injuries;
    context.emit({ type: "healed", kitty: kitty.name, owies, injuries });
  });
}

/** Lets a kitty do something of its own only in a scene, and only if it is up to it. */
export function guardAct(state: PublicState, kitty: Kitty): GuardResult {
  return (
    guardPhase(state, "scene") ??
    refuseIf(isIncapacitated(kitty), "incapacitated") ??
    refuseIf(kitty.unableToAct, "unable-to-act") ??
    refuseIf(kitty.threat, "injury-first")
  );
}

export function healingPower(state: PublicState, kitty: Kitty): Power | undefined {
  return kitty.powers.find((power) => power.heals && isReady(state, power));
}

export function guardHeal(state: PublicState, player: Person): GuardResult {
  return guardKitty(
    state,
    player,
    (kitty) =>
      refuseIf(!kitty.powers.some(({ heals }) => heals), "no-healing-power") ??
      guardAct(state, kitty) ??
      refuseIf(!healingPower(state, kitty), "power-spent") ??
      refuseIf(!state.kitties.some(isHurt), "nothing-to-heal"),
  );
}

export function healByPower(state: State, action: ActionOf<"heal">, context: RuleContext): void {
  context.forbid(guardHeal(state, context.actor));
  const { owies, injuries } = action;
  const healer = ownKitty(state, context);
  const power = action.power ? byId(healer.powers, action.power) : healingPower(state, healer);
  if (!power?.heals) context.refuse({ why: "no-healing-power" });
  context.forbid(refuseIf(!isReady(state, power), "power-spent"));
  context.forbid(refuseIf(owies + injuries < 1 || owies + injuries > MOST_HEALED, "bad-healing"));
  context.emit({
    type: "healing-power",
    kitty: healer.name,
    ...(isStandIn(healer.player) && { standIn: healer.player }),
    power: power.name,
    borrowed: usePower(power),
  });
  heal(namedKitty(state, action.player, context), owies, injuries, context);
}
