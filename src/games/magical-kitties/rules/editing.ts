/** Changing a kitty's sheet. */

import { refuseIf } from "../../../engine/guards.ts";
import { canonical } from "../../../engine/json.ts";
import { guardName } from "../../../engine/seating.ts";
import type { ActionOf } from "../actions.ts";
import { ATTRIBUTES, MOST } from "../content.ts";
import type { Id, Kitty, Power, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { askToGrow, changedNumbers, needsApproval, splitAdded } from "./growth.ts";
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
  { talents: wanted, flaw, keepsOld }: ActionOf<"traits">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  const before = kitty.talents.map(({ name }) => name);
  const { same: talents, added } = splitAdded(
    needsApproval(state, context) ? before : wanted,
    wanted,
  );
  const asks = askToGrow(state, kitty, { talents: added }, context);
  const isAsBefore = keepsOld || canonical([talents, flaw]) === canonical([before, kitty.flaw]);
  if (asks && isAsBefore) return;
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
  const isBetter =
    owieLimit > owieLimitOf(state, kitty) ||
    ATTRIBUTES.some((each) => attributes[each] > kitty.attributes[each]);
  // A number that is lowered to pay for another waits with it.
  if (isBetter && needsApproval(state, context)) {
    askToGrow(state, kitty, changedNumbers(state, kitty, { attributes, owieLimit }), context);
    return;
  }
  trackIncapacity(kitty, context, () => {
    kitty.attributes = { ...attributes };
    if (owieLimit !== owieLimitOf(state, kitty)) kitty.owieLimit = owieLimit;
    context.emit({ type: "numbers-changed", kitty: kitty.name, attributes, owieLimit });
  });
}

/** Rewrites a power, or with none named, adds one. */
export function setPower(
  state: State,
  { power: id, sheet: written, keepsName }: ActionOf<"power">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  const before = byId(kitty.powers, id);
  context.forbid(
    id
      ? refuseIf(!before, "no-such-power")
      : refuseIf(kitty.powers.length >= MOST.powers, "too-many-powers"),
  );
  const wanted = before && keepsName ? { ...written, name: before.name } : written;
  const sheet = needsApproval(state, context)
    ? freePart(state, kitty, before, wanted, context)
    : wanted;
  if (!sheet) return;
  const isNew = before?.unasked && before.name === sheet.name;
  if (before) delete Object.assign(before, sheet).unasked;
  else kitty.powers.push({ id: newId(state), ...sheet, used: false });
  const { name: power, heals, features } = sheet;
  context.emit({ type: "power-changed", kitty: kitty.name, power, heals, features, isNew });
}

type PowerSheet = ActionOf<"power">["sheet"];

/** Asks the GM for what a power would gain, and gives the change of words that is left, if any. */
function freePart(
  state: State,
  kitty: Kitty,
  before: Power | undefined,
  wanted: PowerSheet,
  context: RuleContext,
): PowerSheet | undefined {
  if (!before) {
    askToGrow(state, kitty, { powers: [wanted] }, context);
    return undefined;
  }
  const { id, name, heals, features, unasked } = before;
  const { same, added } = splitAdded(features, wanted.features);
  const learnsToHeal = wanted.heals && !heals && !unasked;
  const gain = { id, name: wanted.name, heals: learnsToHeal, features: added };
  const asks = askToGrow(state, kitty, { powers: [gain] }, context);
  const sheet = { name: wanted.name, heals: wanted.heals && !learnsToHeal, features: same };
  return asks && canonical(sheet) === canonical({ name, heals, features }) ? undefined : sheet;
}

export function dropPower(state: State, id: Id, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const power = byId(kitty.powers, id) ?? context.refuse({ why: "no-such-power" });
  context.forbid(refuseIf(kitty.powers.length === 1, "last-power"));
  context.forbid(refuseIf(byId(kitty.request?.growth.powers ?? [], id), "request-waiting"));
  kitty.powers = kitty.powers.filter((other) => other !== power);
  context.emit({ type: "power-dropped", kitty: kitty.name, power: power.name });
}
