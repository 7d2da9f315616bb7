/** A kitty's Owies and Injuries, taken and healed. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { MOST, MOST_HEALED } from "../content.ts";
import { usualOwieLimit } from "../house-rules.ts";
import type { Kitty, Power, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import {
  barDirect,
  barKitty,
  barOutside,
  byId,
  namedKitty,
  ownKitty,
  type Person,
} from "./lookup.ts";
import { isReady, usePower } from "./pool.ts";
import { hasTreat, spendTreat } from "./treats.ts";

export function owieLimitOf(table: Table, kitty: Kitty): number {
  return kitty.owieLimit ?? usualOwieLimit(table);
}

export function isHurt({ owies, injuries }: Kitty): boolean {
  return owies + injuries > 0;
}

/** Injuries have brought every attribute down to nothing. */
export function isIncapacitated({ attributes, injuries }: Kitty): boolean {
  return injuries >= Math.max(...Object.values(attributes));
}

/** Makes a change, and tells the table if it knocks the kitty out or brings it round. */
export function watching(kitty: Kitty, turn: Turn, change: () => void): void {
  const wasOut = isIncapacitated(kitty);
  change();
  // Old Injuries heal first, so one from this scene is still there to heal at its end.
  kitty.freshInjuries = Math.min(kitty.freshInjuries, kitty.injuries);
  if (isIncapacitated(kitty) === wasOut) return;
  turn.tell({ type: wasOut ? "recovered" : "incapacitated", kitty: kitty.name });
}

/** A kitty already at its Owie Limit takes an Injury instead, unless a Treat stops it. */
export function sufferOwie(state: State, kitty: Kitty, turn: Turn): void {
  const limit = owieLimitOf(state, kitty);
  if (kitty.owies < limit) {
    kitty.owies += 1;
    turn.tell({ type: "owie", kitty: kitty.name, owies: kitty.owies, limit });
  } else if (hasTreat(kitty)) {
    const injuries = Math.min((kitty.threat?.injuries ?? 0) + 1, MOST.injuries);
    kitty.threat = { prompt: turn.prompt, injuries };
    turn.tell({ type: "threatened", kitty: kitty.name });
  } else {
    injure(kitty, 1, turn);
  }
}

function injure(kitty: Kitty, count: number, turn: Turn): void {
  watching(kitty, turn, () => {
    kitty.injuries = Math.min(kitty.injuries + count, MOST.injuries);
    kitty.freshInjuries += count;
    turn.tell({ type: "injured", kitty: kitty.name, injuries: kitty.injuries });
  });
}

/** Marks every Injury that was waiting on a Treat. */
export function takeThreat(kitty: Kitty, turn: Turn): void {
  if (kitty.threat) injure(kitty, kitty.threat.injuries, turn);
  delete kitty.threat;
}

export function answerThreat(state: State, avoid: boolean, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  const { injuries } = kitty.threat ?? turn.refuse({ why: "no-threat" });
  if (avoid)
    turn.tell({ type: "injury-avoided", kitty: kitty.name, free: spendTreat(kitty, turn) });
  else injure(kitty, 1, turn);
  if (injuries > 1) kitty.threat = { prompt: turn.prompt, injuries: injuries - 1 };
  else delete kitty.threat;
}

export function dealOwie(state: State, player: PlayerId, turn: Turn): void {
  turn.forbid(barDirect(state, turn.actor));
  sufferOwie(state, namedKitty(state, player, turn), turn);
}

export function heal(kitty: Kitty, owies: number, injuries: number, turn: Turn): void {
  turn.forbid(barIf(owies > kitty.owies || injuries > kitty.injuries, "nothing-to-heal"));
  watching(kitty, turn, () => {
    kitty.owies -= owies;
    kitty.injuries -= injuries;
    turn.tell({ type: "healed", kitty: kitty.name, owies, injuries });
  });
}

/** A kitty does something of its own only in a scene, and only if it is up to it. */
export function barAct(table: Table, kitty: Kitty): Bar {
  return (
    barOutside(table, "scene") ??
    barIf(isIncapacitated(kitty), "incapacitated") ??
    barIf(kitty.unableToAct, "unable-to-act") ??
    barIf(kitty.threat, "injury-first")
  );
}

export function healingPower(table: Table, kitty: Kitty): Power | undefined {
  return kitty.powers.find((power) => power.heals && isReady(table, power));
}

export function barHeal(table: Table, player: Person): Bar {
  return barKitty(
    table,
    player,
    (kitty) =>
      barIf(!kitty.powers.some(({ heals }) => heals), "no-healing-power") ??
      barAct(table, kitty) ??
      barIf(!healingPower(table, kitty), "power-spent") ??
      barIf(!table.kitties.some(isHurt), "nothing-to-heal"),
  );
}

export function healByPower(state: State, action: ActionOf<"heal">, turn: Turn): void {
  turn.forbid(barHeal(state, turn.actor));
  const { owies, injuries } = action;
  const healer = ownKitty(state, turn);
  const power = action.power ? byId(healer.powers, action.power) : healingPower(state, healer);
  if (!power?.heals) turn.refuse({ why: "no-healing-power" });
  turn.forbid(barIf(!isReady(state, power), "power-spent"));
  turn.forbid(barIf(owies + injuries < 1 || owies + injuries > MOST_HEALED, "bad-healing"));
  turn.tell({
    type: "healing-power",
    kitty: healer.name,
    power: power.name,
    borrowed: usePower(power),
  });
  heal(namedKitty(state, action.player, turn), owies, injuries, turn);
}
