/** Special moves, bonds and recoveries that are used with a button. */

import { refuseIf } from "../../../engine/guards.ts";
import { isGuided } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import type { GuardResult } from "../refusals.ts";
import type { Use } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import { asksChoice, choicesOf, logged } from "./choices.ts";
import type { RuleContext } from "./context.ts";
import { mark } from "./effects.ts";
import { guardNeeds, type Owned, partsOf } from "./kit.ts";
import { actingCat, guardBegun, guardScene, whoInFull } from "./lookup.ts";

export function usesOf(state: PublicState, cat: Cat): Owned<Use>[] {
  return partsOf(state, cat, ({ uses }) => uses).filter(
    ({ part, holder }) => part.when?.(holder) ?? true,
  );
}

export function guardUse(owned: Owned<Use>): GuardResult {
  const { id, once, time, cost = {} } = owned.part;
  const { state, cat } = owned.holder;
  const { dice = 0, hidden = 0 } = cost;
  const needsScene = time || dice || once === "scene";
  return (
    (time === "any" ? undefined : needsScene ? guardScene(state) : guardBegun(state)) ??
    refuseIf(cat.fate, "doomed") ??
    refuseIf(cat.usedThisGame.includes(id), "once-a-game") ??
    refuseIf(cat.usedThisScene.includes(id), "once-a-scene") ??
    guardNeeds(owned) ??
    refuseIf(time === "opening" && !cat.fresh, "too-late") ??
    (dice > cat.pool ? { why: "too-few-dice", needed: dice, available: cat.pool } : undefined) ??
    (hidden > cat.hidden
      ? { why: "too-few-hidden", needed: hidden, available: cat.hidden }
      : undefined) ??
    refuseIf(
      asksChoice(owned.part) && choicesOf(owned.part, owned.holder).length === 0,
      "no-such-choice",
    )
  );
}

export function usable(state: PublicState, cat: Cat): Owned<Use>[] {
  return usesOf(state, cat).filter((owned) => !guardUse(owned));
}

/** What a cat may do only until its first move of the scene. */
export function openingUses(state: PublicState, cat: Cat): Owned<Use>[] {
  return cat.fresh ? usable(state, cat).filter(({ part }) => part.time === "opening") : [];
}

/** The uses whose moment has come. */
export function cuedUses(state: PublicState, cat: Cat): Owned<Use>[] {
  return usesOf(state, cat).filter((owned) => owned.part.cue?.(owned.holder) && !guardUse(owned));
}

/** The answer that is taken if the cat's player is not there to give one. */
export function fallbackOf(state: PublicState, cat: Cat): Owned<Use> | undefined {
  return cuedUses(state, cat).find(({ part }) => part.fallback);
}

export function applyUse(state: State, action: ActionOf<"use">, context: RuleContext): void {
  const cat = actingCat(state, context);
  const owned =
    usesOf(state, cat).find(({ part }) => part.id === action.use) ??
    context.refuse({ why: "unlearned" });
  context.forbid(guardUse(owned));
  const { part: use, holder } = owned;
  const { cost = {}, asks = [] } = use;
  const { texts = [] } = action;
  const choice = choicesOf(use, holder).find(({ value }) => value === action.choice);
  context.forbid(refuseIf(asksChoice(use) && !choice, "no-such-choice"));
  if (
    texts.length !== asks.length ||
    asks.some(({ limit }, at) => (texts[at]?.length ?? 0) > limit)
  ) {
    context.refuse({ why: "wrong-texts", count: asks.length, limit: asks[0]?.limit ?? 0 });
  }

  cat.pool -= cost.dice ?? 0;
  cat.hidden -= cost.hidden ?? 0;
  const box = cost.box && mark(cat, cost.box);
  if (use.once) (use.once === "scene" ? cat.usedThisScene : cat.usedThisGame).push(use.id);
  if (cat.moves.includes(use.id)) cat.hasUsed = true;
  context.emit({
    type: "used",
    who: whoInFull(cat, [use.id]),
    use: use.id,
    other: holder.other?.name,
    ...logged(state, choice),
    texts,
    box,
    ...(isGuided(state) && { guided: true }),
  });
  use.effect?.({ ...holder, context }, { choice: choice?.value, texts });
}
