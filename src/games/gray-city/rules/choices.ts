/** What a slot or use lets its player choose among. */

import type { Chosen } from "../events.ts";
import type { Choice, Choosing, Holder } from "../sheets/types.ts";
import type { PublicState } from "../state.ts";
import { catIf } from "./lookup.ts";

export function asksChoice({ options, targets }: Choosing): boolean {
  return options !== undefined || targets !== undefined;
}

export function choicesOf({ options = [], targets }: Choosing, holder: Holder): Choice[] {
  const cats = targets?.(holder) ?? [];
  return [...options, ...cats.map(({ player, name }) => ({ value: player, label: name }))];
}

/** A choice as an event holds it. */
export function logged(state: PublicState, choice: Choice | undefined): Chosen {
  const cat = catIf(state, choice?.value);
  return cat ? { target: cat.name } : { option: choice?.value };
}
