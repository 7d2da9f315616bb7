import type { Mind } from "../../../engine/stand-ins.ts";
import type { KittenView, Secrets, View } from "../view.ts";
import type { Traits } from "./traits.ts";

/** All that a stand-in chooses by. */
export interface Seat extends Mind {
  readonly view: View;
  readonly kitten: KittenView;
  readonly secrets: Secrets;
  readonly traits: Traits;
}
