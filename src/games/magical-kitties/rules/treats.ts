import { refuseIf } from "../../../engine/guards.ts";
import { isSameName } from "../../../engine/names.ts";
import type { ActionOf } from "../actions.ts";
import { MOST } from "../content.ts";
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
import { isReady } from "./pool.ts";

export function hasTreat({ treats, freeTreats }: Kitty): boolean {
  return treats + freeTreats > 0;
}

/**
 * Spends a Treat, and says whether it was free. A free one goes first, since it lasts only for the
 * scene.
 */
export function spendTreat(kitty: Kitty, context: RuleContext): boolean {
  context.forbid(refuseIf(!hasTreat(kitty), "no-treat"));
  const free = kitty.freeTreats > 0;
  kitty[free ? "freeTreats" : "treats"] -= 1;
  return free;
}

export function guardTreat(state: PublicState, player: Person): GuardResult {
  return guardKitty(
    state,
    player,
    (kitty) => guardPhase(state, "scene") ?? refuseIf(!hasTreat(kitty), "no-treat"),
  );
}

export function guardBorrow(state: PublicState, power: Power): GuardResult {
  return (
    refuseIf(power.borrowed, "already-borrowed") ?? refuseIf(!isReady(state, power), "power-spent")
  );
}

export function borrow(
  state: State,
  { power: id, feature }: ActionOf<"borrow">,
  context: RuleContext,
): void {
  context.forbid(guardTreat(state, context.actor));
  const kitty = ownKitty(state, context);
  const power = byId(kitty.powers, id) ?? context.refuse({ why: "no-such-power" });
  context.forbid(guardBorrow(state, power));
  context.forbid(
    refuseIf(
      power.features.some((own) => isSameName(own, feature)),
      "has-feature",
    ),
  );
  power.borrowed = feature;
  const free = spendTreat(kitty, context);
  context.emit({ type: "borrowed", kitty: kitty.name, free, power: power.name, feature });
}

export function addToStory(state: State, text: string, context: RuleContext): void {
  context.forbid(guardTreat(state, context.actor));
  const kitty = ownKitty(state, context);
  context.emit({ type: "story", kitty: kitty.name, free: spendTreat(kitty, context), text });
}

export function hasRoomForTreat({ treats }: Kitty): boolean {
  return treats < MOST.treats;
}

/** Gives one Treat to a kitty, or with none named, one to each. */
export function award(state: State, { player }: ActionOf<"award">, context: RuleContext): void {
  context.forbid(guardDirect(state, context.actor));
  const lucky = (player ? [namedKitty(state, player, context)] : state.kitties).filter(
    hasRoomForTreat,
  );
  context.forbid(refuseIf(lucky.length === 0, "treats-full"));
  for (const kitty of lucky) kitty.treats += 1;
  context.emit({ type: "awarded", kitties: lucky.map(({ name }) => name) });
}
