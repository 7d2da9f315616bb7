/** The second half of a move: putting successes on slots, and paying for the slots left empty. */

import { barIf } from "../../../engine/bars.ts";
import type { ActionOf, Placing } from "../actions.ts";
import { SUCCESS } from "../content.ts";
import type { SlotResult } from "../events.ts";
import { claimNamed } from "../sheets/index.ts";
import type { Choice, Holder, Slot } from "../sheets/types.ts";
import type { Cat, Roll, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { mark } from "./effects.ts";
import { partsOf } from "./kit.ts";
import { actingCat, catIf, who } from "./lookup.ts";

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
export function slotsFor(table: Table, cat: Cat, roll: Roll): OpenSlot[] {
  const rolling = { ...cat, roll };
  const claims = roll.claims.map(claimNamed);
  const standing = partsOf(table, cat, ({ slots }) => slots).filter(
    ({ part, holder }) => part.when?.({ ...holder, cat: rolling }) ?? true,
  );
  const holder = { table, cat, other: catIf(table, cat.bond) };
  const opened = claims.flatMap(({ opens }) => (opens ? { part: opens, holder } : []));
  return [...standing, ...opened]
    .map(({ part, holder }) => ({
      slot: part,
      holder,
      free: claims.some(({ frees }) => frees === part.id),
    }))
    .sort((a, b) => Number(a.slot.stores ?? false) - Number(b.slot.stores ?? false));
}

export function diceIn(placings: readonly Placing[]): number {
  return placings.reduce((sum, { dice }) => sum + dice, 0);
}

export function choiceOn(
  { slot, holder }: OpenSlot,
  value: string | undefined,
): Choice | undefined {
  const choices = slot.choices?.(holder) ?? [];
  return value === undefined ? choices[0] : choices.find((choice) => choice.value === value);
}

export function barPlacings(
  slots: readonly OpenSlot[],
  roll: Roll,
  placings: readonly Placing[],
): Bar {
  let stored = 0;
  for (const [at, { slot: id, dice, choice }] of placings.entries()) {
    const open = slots.find(({ slot }) => slot.id === id);
    if (!open || open.free) return { why: "no-such-slot" };
    const isRepeat = placings.findIndex(({ slot }) => slot === id) < at;
    if (isRepeat || (dice > 1 && !open.slot.stores)) return { why: "one-die-a-slot" };
    if (choice !== undefined && !choiceOn(open, choice)) return { why: "no-such-choice" };
    if (open.slot.stores) stored += dice;
  }
  const [needed, held] = [diceIn(placings), successesIn(roll.faces)];
  if (needed > held) return { why: "too-few-successes", needed, held };
  // Stored dice can return to a pool, which bonus dice never enter.
  return barIf(stored > roll.own, "bonus-dice-kept");
}

export function assign(state: State, { placings }: ActionOf<"assign">, turn: Turn): void {
  const cat = actingCat(state, turn);
  const roll = cat.roll ?? turn.refuse({ why: "no-roll" });
  const slots = slotsFor(state, cat, roll);
  turn.forbid(barPlacings(slots, roll, placings));
  delete cat.roll;
  const results = slots.map((open) =>
    resolve(
      open,
      placings.find(({ slot }) => slot === open.slot.id),
      turn,
    ),
  );
  turn.tell({ type: "assigned", who: who(cat), goal: roll.goal, results, mc: state.host });
}

function resolve(open: OpenSlot, placing: Placing | undefined, turn: Turn): SlotResult {
  const { slot, holder, free } = open;
  const dice = placing?.dice ?? 0;
  const isFilled = free || dice > 0;
  const choice = isFilled ? choiceOn(open, placing?.choice) : undefined;
  (isFilled ? slot.filled : slot.empty)?.effect?.(
    { ...holder, turn },
    { dice, choice: choice?.value },
  );
  const box = !isFilled && slot.track ? mark(holder.cat, slot.track) : undefined;
  return { slot: slot.id, dice, free, other: holder.other?.name, choice: choice?.label, box };
}
