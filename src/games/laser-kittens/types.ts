import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import type { Refusal } from "./refusals.ts";
import type { Kitten, State } from "./state.ts";
import type { View } from "./view.ts";

export interface LaserKittens {
  state: State;
  character: Kitten;
  action: Action;
  event: Event;
  refusal: Refusal;
  view: View;
}
