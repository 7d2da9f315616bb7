/** The second half of a move: putting successes on slots, and paying for the slots left empty. */

import { refuseIf } from "../../../engine/guards.ts";
import { isStandIn } from "../../../engine/seats.ts";
import type { ActionOf, Placing } from "../actions.ts";
import { SUCCESS } from "../content.ts";
import type { SlotResult } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import { claimNamed } from "../sheets/index.ts";
import { GOAL, STEP_IN } from "../sheets/parts.ts";
import type { Choice, Holder, Slot } from "../sheets/types.ts";
import type { Cat, PublicState, Roll, State } from "../state.ts";
import { choicesOf, logged } from "./choices.ts";
import type { RuleContext } from "./context.ts";
import { mark } from "./effects.ts";
import { partsOf } from "./kit.ts";
import { actingCat, catIf, whoInFull } from "./lookup.ts";
import { usable } from "./uses.ts";

export interface OpenSlot {
  readonly slot: Slot;
  readonly holder: Holder;
  /** A claim fills it without a die. */
  readonly free: boolean;
}

export function successesIn(faces: readonly number[]): number {
  return faces.filter((face) => face >= SUCCESS).length;
}

/** The slots of a move, with those that store dice last. */
export function slotsFor(state: PublicState, cat: Cat, roll: Roll): OpenSlot[] {
  const rolling = { ...cat, roll };
  const claims = roll.claims.map((id) => claimNamed(cat, id));
  const standing = partsOf(state, cat, ({ slots }) => slots).filter(
    ({ part, holder }) => part.when?.({ ...holder, cat: rolling }) ?? true,
  );
  const holder = { state, cat, other: catIf(state, cat.bond) };
  const opened = claims.flatMap(({ opens }) => (opens ? { part: opens, holder } : []));
  return [...standing, ...opened]
    .map(({ part, holder }) => ({
      slot: part,
      holder,
      free: claims.some(({ frees }) => frees === part.id),
    }))
    .sort((a, b) => Number(a.slot.stores ?? false) - Number(b.slot.stores ?? false));
}

/** The slots that take one die each. */
export function toFill(slots: readonly OpenSlot[]): OpenSlot[] {
  return slots.filter(({ slot, free }) => !free && !slot.stores);
}

export function diceIn(placings: readonly Placing[]): number {
  return placings.reduce((sum, { dice }) => sum + dice, 0);
}

export function choiceOn(
  { slot, holder }: OpenSlot,
  value: string | undefined,
): Choice | undefined {
  const choices = choicesOf(slot, holder);
  return value === undefined ? choices[0] : choices.find((choice) => choice.value === value);
}

export function guardPlacings(
  slots: readonly OpenSlot[],
  roll: Roll,
  placings: readonly Placing[],
): GuardResult {
  let stored = 0;
  for (const [at, { slot: id, dice, choice }] of placings.entries()) {
    const open = slots.find(({ slot }) => slot.id === id);
    if (!open || open.free) return { why: "no-such-slot" };
    const isRepeat = placings.findIndex(({ slot }) => slot === id) < at;
    if (isRepeat || (dice > 1 && !open.slot.stores)) return { why: "one-die-a-slot" };
    if (choice !== undefined && !choiceOn(open, choice)) return { why: "no-such-choice" };
    if (open.slot.stores) stored += dice;
  }
  const [needed, available] = [diceIn(placings), successesIn(roll.faces)];
  if (needed > available) return { why: "too-few-successes", needed, available };
  // Stored dice can return to a pool, which bonus dice never enter.
  return refuseIf(stored > roll.own, "bonus-dice-kept");
}

export function assign(state: State, { placings }: ActionOf<"assign">, context: RuleContext): void {
  const cat = actingCat(state, context);
  const roll = cat.roll ?? context.refuse({ why: "no-roll" });
  const slots = slotsFor(state, cat, roll);
  context.forbid(guardPlacings(slots, roll, placings));
  delete cat.roll;
  const results = slots.map((open) =>
    resolve(
      open,
      placings.find(({ slot }) => slot === open.slot.id),
      context,
    ),
  );
  context.emit({
    type: "assigned",
    who: whoInFull(cat),
    goal: roll.goal,
    results,
    mc: state.host,
    ...(hasRescuer(state, cat) && { rescued: true }),
  });
}

export function reachesGoal(results: readonly SlotResult[]): boolean {
  return results.some(({ slot, dice, free }) => slot === GOAL && (free || dice > 0));
}

/** Whether a stand-in can step in for a cat. One that can always does. */
function hasRescuer(state: PublicState, cat: Cat): boolean {
  return state.cats
    .filter(({ player }) => isStandIn(player))
    .flatMap((other) => usable(state, other))
    .some(({ part, holder }) => part.id === STEP_IN && holder.other === cat);
}

function resolve(open: OpenSlot, placing: Placing | undefined, context: RuleContext): SlotResult {
  const { slot, holder, free } = open;
  const dice = placing?.dice ?? 0;
  const isFilled = free || dice > 0;
  const choice = isFilled ? choiceOn(open, placing?.choice) : undefined;
  (isFilled ? slot.filled : slot.empty)?.effect?.(
    { ...holder, context },
    { dice, choice: choice?.value },
  );
  const box = !isFilled && slot.track ? mark(holder.cat, slot.track) : undefined;
  return {
    slot: slot.id,
    dice,
    free,
    other: holder.other?.name,
    ...logged(holder.state, choice),
    box,
  };
}
