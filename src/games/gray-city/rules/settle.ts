import type { Cat, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { sealFate } from "./fate.ts";
import { expire } from "./kit.ts";
import { isAtHand, othersOf, whoInFull } from "./lookup.ts";
import { isInHarmsWay } from "./mc.ts";
import { deal, noteRunningOut } from "./scene.ts";
import { noteStall } from "./stall.ts";
import { cuedUses } from "./uses.ts";

/** Makes a change, then whatever follows from it: running out, last boxes, and moves now on offer. */
export function settling(state: State, context: RuleContext, change: () => void): void {
  const before = state.cats.flatMap((cat) => cuedUses(state, cat));
  change();
  if (state.stage !== "playing") return;
  const missedDeal = context.older?.missedDeal ?? (({ fate, dealt }: Cat) => fate && !dealt);
  const undealt = state.cats.filter((cat) => missedDeal(cat, state));
  noteRunningOut(state, context);
  for (const cat of state.cats) sealFate(state, cat, context);
  // A cat that lay doomed as the scene began, and has now been spared.
  const spared = undealt.filter(({ fate }) => !fate);
  if (state.scene && spared.length > 0) deal(state, spared, context);
  for (const cat of state.cats) {
    // Nobody is made to wait for a move that no one is there to make.
    if (!othersOf(state, cat).some((other) => isAtHand(other, context))) expire(cat, "other-move");
    for (const { part, holder } of cuedUses(state, cat)) {
      if (before.some((old) => old.part === part && old.holder.cat === cat)) continue;
      context.emit({ type: "cued", who: whoInFull(cat), use: part.id, other: holder.other?.name });
    }
  }
  if (state.scene && state.cats.some(isInHarmsWay)) state.scene.perilous = true;
  noteStall(state, context);
}
