import type { State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { sealFate } from "./fate.ts";
import { who } from "./lookup.ts";
import { noteRunningOut } from "./scene.ts";
import { cuedUses } from "./uses.ts";

/** Makes a change, then whatever follows from it: running out, last boxes, and moves now on offer. */
export function settling(state: State, turn: Turn, change: () => void): void {
  const before = state.cats.flatMap((cat) => cuedUses(state, cat));
  change();
  if (state.stage !== "playing") return;
  noteRunningOut(state, turn);
  for (const cat of state.cats) sealFate(state, cat, turn);
  for (const cat of state.cats) {
    for (const { part, holder } of cuedUses(state, cat)) {
      if (before.some((old) => old.part === part && old.holder.cat === cat)) continue;
      turn.tell({ type: "cued", who: who(cat), use: part.id, other: holder.other?.name });
    }
  }
}
