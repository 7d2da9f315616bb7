import type { Step as AnyStep, Flow } from "../../../engine/flow.ts";
import { guardedSteps } from "../../../engine/guards.ts";
import type { Action } from "../actions.ts";
import { MC } from "../content.ts";
import { catIf, catless } from "../rules/lookup.ts";
import type { Cat } from "../state.ts";
import type { GrayCity } from "../types.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

export const { step, refused } = guardedSteps<GrayCity>(explain, MC);

/** Opens a flow that needs the viewer's own cat. */
export function withCat(view: View, open: (cat: Cat) => Next): () => Next {
  return () => {
    const cat = catIf(view, view.viewer);
    return cat ? open(cat) : refused(catless(view, view.viewer));
  };
}
