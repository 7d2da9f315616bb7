import { refuse } from "../../../engine/controls.ts";
import type { Step as AnyStep, Flow } from "../../../engine/flow.ts";
import type { Action } from "../actions.ts";
import { catIf, catless } from "../rules/lookup.ts";
import type { Cat } from "../state.ts";
import type { Bar } from "../terms.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;

/** A step that is barred whenever the rules would refuse it. */
export function step(id: string, bar: Bar, rest: Omit<Step, "id" | "barred">): Step {
  return { id, barred: bar && explain(bar), ...rest };
}

/** Opens a flow that needs the viewer's own cat. */
export function withCat(view: View, open: (cat: Cat) => Next): () => Next {
  return () => {
    const cat = catIf(view, view.viewer);
    return cat ? open(cat) : refuse(explain(catless(view, view.viewer)));
  };
}
