/** A stalled scene: a cat must wait for another's move, and the others have no dice. */

import type { Status } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import type { Owned } from "./kit.ts";
import { isAtHand, who } from "./lookup.ts";
import { holdOn } from "./roll.ts";
import { isRipe } from "./scene.ts";

/** The cats with dice that wait for someone else to move, each with what holds it back. */
export function waitingCats(state: PublicState): Owned<Status>[] {
  return state.cats.flatMap((cat) => (cat.pool > 0 && !cat.fate && holdOn(state, cat)) || []);
}

/** Tells the table once, as the scene stalls. */
export function noteStall(state: State, context: RuleContext): void {
  const { scene, cats } = state;
  if (!scene) return;
  const waiting = waitingCats(state).map(({ holder }) => holder.cat);
  const canPlayOn = (cat: Cat): boolean =>
    isAtHand(cat, context) && !waiting.includes(cat) && (cat.pool > 0 || cat.roll !== undefined);
  const [first] = waiting;
  if (!first || isRipe(state) || cats.some(canPlayOn)) delete scene.stalled;
  else if (!scene.stalled) {
    scene.stalled = true;
    context.emit({ type: "stalled", who: who(first) });
  }
}
