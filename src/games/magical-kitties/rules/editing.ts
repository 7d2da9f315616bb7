/** Changing a kitty's sheet. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardName } from "../../../engine/seating.ts";
import type { ActionOf } from "../actions.ts";
import { MOST } from "../content.ts";
import type { Id, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { owieLimitOf, trackIncapacity } from "./harm.ts";
import { byId, newId, ownKitty } from "./lookup.ts";

export function describe(
  state: State,
  { name, look, human }: ActionOf<"describe">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  context.forbid(guardName(state.kitties, name, context.actor));
  context.emit({ type: "described", was: kitty.name, kitty: name, look, human });
  Object.assign(kitty, { name, look, human });
}

export function setTraits(
  state: State,
  { talents, flaw }: ActionOf<"traits">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  kitty.talents = talents.map((name) => ({ id: newId(state), name }));
  kitty.flaw = flaw;
  context.emit({ type: "traits-changed", kitty: kitty.name, talents, flaw });
}

export function setNumbers(
  state: State,
  { attributes, owieLimit }: ActionOf<"numbers">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  trackIncapacity(kitty, context, () => {
    kitty.attributes = { ...attributes };
    if (owieLimit !== owieLimitOf(state, kitty)) kitty.owieLimit = owieLimit;
    context.emit({ type: "numbers-changed", kitty: kitty.name, attributes, owieLimit });
  });
}

/** Rewrites a power, or with none named, adds one. */
export function setPower(
  state: State,
  { power: id, sheet }: ActionOf<"power">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  const before = byId(kitty.powers, id);
  const isNew = before?.unasked && before.name === sheet.name;
  if (id) {
    delete Object.assign(before ?? context.refuse({ why: "no-such-power" }), sheet).unasked;
  } else {
    context.forbid(refuseIf(kitty.powers.length >= MOST.powers, "too-many-powers"));
    kitty.powers.push({ id: newId(state), ...sheet, used: false });
  }
  const { name: power, heals, features } = sheet;
  context.emit({ type: "power-changed", kitty: kitty.name, power, heals, features, isNew });
}

export function dropPower(state: State, id: Id, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const power = byId(kitty.powers, id) ?? context.refuse({ why: "no-such-power" });
  context.forbid(refuseIf(kitty.powers.length === 1, "last-power"));
  kitty.powers = kitty.powers.filter((other) => other !== power);
  context.emit({ type: "power-dropped", kitty: kitty.name, power: power.name });
}
