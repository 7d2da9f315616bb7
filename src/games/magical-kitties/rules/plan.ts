/** What the GM has prepared, as far as the desk's index tells. It reads no words. */

import { isKnownTo, type Slot } from "../../../engine/desk-index.ts";
import type { State } from "../state.ts";

export function sceneOf({ phase, episode, scene }: State): string | undefined {
  return phase === "scene" ? `${episode.number}.${scene.number}` : undefined;
}

/** The foes and Disasters that wait off stage. */
export function offStage({ desk = [], host }: State): Pick<Slot, "id" | "kind">[] {
  return desk.flatMap((slot) => {
    const { id, kind, shown } = slot;
    return (kind === "foe" || kind === "disaster") && !shown && isKnownTo(slot, host, host)
      ? { id, kind }
      : [];
  });
}
