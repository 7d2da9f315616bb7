/** Special moves, bonds and recoveries that are used with a button. */

import { barIf } from "../../../engine/bars.ts";
import type { ActionOf } from "../actions.ts";
import type { Use } from "../sheets/types.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { mark } from "./effects.ts";
import { barUnmet, type Held, partsOf } from "./kit.ts";
import { actingCat, barSceneless, barUnbegun, who } from "./lookup.ts";

export function usesOf(table: Table, cat: Cat): Held<Use>[] {
  return partsOf(table, cat, ({ uses }) => uses);
}

export function barUse(held: Held<Use>): Bar {
  const { id, once, time, cost = {}, choices } = held.part;
  const { table, cat } = held.holder;
  const { dice = 0, hidden = 0 } = cost;
  return (
    (time || dice || once === "scene" ? barSceneless(table) : barUnbegun(table)) ??
    barIf(cat.fate, "doomed") ??
    barIf(cat.usedThisGame.includes(id), "once-a-game") ??
    barIf(cat.usedThisScene.includes(id), "once-a-scene") ??
    barUnmet(held) ??
    barIf(time === "opening" && !cat.fresh, "too-late") ??
    (dice > cat.pool ? { why: "too-few-dice", needed: dice, held: cat.pool } : undefined) ??
    (hidden > cat.hidden
      ? { why: "too-few-hidden", needed: hidden, held: cat.hidden }
      : undefined) ??
    barIf(choices?.(held.holder).length === 0, "no-such-choice")
  );
}

export function usable(table: Table, cat: Cat): Held<Use>[] {
  return usesOf(table, cat).filter((held) => !barUse(held));
}

/** What a cat may do only until its first move of the scene. */
export function openingUses(table: Table, cat: Cat): Held<Use>[] {
  return cat.fresh ? usable(table, cat).filter(({ part }) => part.time === "opening") : [];
}

/** The uses whose moment has come. */
export function cuedUses(table: Table, cat: Cat): Held<Use>[] {
  return usesOf(table, cat).filter((held) => held.part.cue?.(held.holder) && !barUse(held));
}

export function employ(state: State, action: ActionOf<"use">, turn: Turn): void {
  const cat = actingCat(state, turn);
  const held =
    usesOf(state, cat).find(({ part }) => part.id === action.use) ??
    turn.refuse({ why: "unlearned" });
  turn.forbid(barUse(held));
  const { part: use, holder } = held;
  const { cost = {}, asks = [] } = use;
  const { texts = [] } = action;
  const choice = use.choices?.(holder).find(({ value }) => value === action.choice);
  turn.forbid(barIf(use.choices && !choice, "no-such-choice"));
  if (
    texts.length !== asks.length ||
    asks.some(({ limit }, at) => (texts[at]?.length ?? 0) > limit)
  ) {
    turn.refuse({ why: "wrong-texts", count: asks.length, limit: asks[0]?.limit ?? 0 });
  }

  cat.pool -= cost.dice ?? 0;
  cat.hidden -= cost.hidden ?? 0;
  const box = cost.box && mark(cat, cost.box);
  if (use.once) (use.once === "scene" ? cat.usedThisScene : cat.usedThisGame).push(use.id);
  turn.tell({
    type: "used",
    who: who(cat),
    use: use.id,
    other: holder.other?.name,
    choice: choice?.label,
    texts,
    box,
  });
  use.effect?.({ ...holder, turn }, { choice: choice?.value, texts });
}
