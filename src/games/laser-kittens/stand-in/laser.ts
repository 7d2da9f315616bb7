/** A stand-in's laser, of which it knows only what its seat is shown. */

import type { Action } from "../actions.ts";
import { worth } from "../cards.ts";
import { FORCED_AT } from "../content.ts";
import { showing } from "../screens/pacing.ts";
import type { SceneView } from "../view.ts";
import type { Seat } from "./seat.ts";
import { isInclined } from "./traits.ts";

/** Entering flips a card. A lent seat never flips the one that forces its player's laser. */
export function enterOrSitOut({ kitten, traits, isLent }: Seat, { prompt }: SceneView): Action {
  const wouldForce = kitten.laser.filter(({ up }) => up).length >= FORCED_AT - 1;
  const isWary = showing(kitten) <= 0 && isInclined(traits.caution, "enter", prompt, kitten.player);
  return { type: wouldForce && (isLent || isWary) ? "sit-out" : "enter" };
}

/**
 * Fires during someone else's conflict, once the scene has warmed up. Just after a reveal it would
 * cut across a person's narration.
 */
export function fire({ view, kitten, traits, isLent }: Seat, scene: SceneView): Action | undefined {
  if (isLent || view.refusals.laser || !scene.conflict || scene.conflicts === 0) return undefined;
  return kitten.forced || showing(kitten) >= traits.firesAt ? { type: "fire" } : undefined;
}

/** Replaces the worst card. One that it can't see is worth nothing on average. */
export function swap({ kitten }: Seat): Action {
  const values = kitten.laser.map(({ card }) => (card ? worth(card) : 0));
  return { type: "swap", slot: values.indexOf(Math.min(...values)) };
}
