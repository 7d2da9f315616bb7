import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import type { Refusal } from "./refusals.ts";
import type { Cat, State } from "./state.ts";
import type { View } from "./view.ts";

export interface GrayCity {
  state: State;
  character: Cat;
  action: Action;
  event: Event;
  refusal: Refusal;
  view: View;
}
