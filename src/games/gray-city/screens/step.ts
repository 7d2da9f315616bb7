import { button, goto, type Maybe } from "../../../engine/controls.ts";
import type { Step as AnyStep, Control, Flow } from "../../../engine/flow.ts";
import { guardedSteps } from "../../../engine/guards.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { MC } from "../content.ts";
import { catIf, catless } from "../rules/lookup.ts";
import { guardMove } from "../rules/roll.ts";
import type { Cat, PublicState } from "../state.ts";
import type { GrayCity } from "../types.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

export const MOVE = "move";

export const { step, refused } = guardedSteps<GrayCity>(explain, MC);

/** The way to a roll, from a panel whose own way on is something else. */
export function moveInstead(state: PublicState, { player }: Cat): Maybe<Control<Action>> {
  return !guardMove(state, player) && button(MOVE, t`Make a move`, "blue", () => goto(MOVE));
}

/** Opens a flow that needs the viewer's own cat. */
export function withCat(view: View, open: (cat: Cat) => Next): () => Next {
  return () => {
    const cat = catIf(view, view.viewer);
    return cat ? open(cat) : refused(catless(view, view.viewer));
  };
}
