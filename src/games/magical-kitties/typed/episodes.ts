/** `/scene` and `/episode`. */
import { act, refuse } from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import { md } from "../../../engine/text.ts";
import type { Action } from "../actions.ts";
import { isHurt } from "../rules/harm.ts";
import type { View } from "../view.ts";
import type { Intent } from "./reply.ts";

/** Whether the viewer is the GM, in a scene that nobody has rolled in yet. */
function isFresh({ phase, scene, viewer, host }: View): boolean {
  return phase === "scene" && viewer === host && !scene.rolled;
}

/**
 * Starts the next scene, or names this one. One scene starts as the last ends, so a title goes to a
 * scene that nothing has happened in yet.
 */
export function startScene(view: View, title: string | undefined): Intent {
  const { scene } = view;
  if (view.phase === "opening" && view.episode.awaitsScene === "ready")
    return act({ type: "first-scene", title });
  if (!isFresh(view) || scene.title) return endScene(title);
  if (title) return act({ type: "name-scene", title });
  return refuse(
    md`Scene ${scene.number} has just started. Add a \`title\` to name it, or end it with \`/scene end\`.`,
  );
}

export function endScene(title?: string): Intent {
  return act({ type: "next-scene", title });
}

/**
 * Starts the next episode, or names this one. Begin starts the first episode with no title, so it
 * can be given one until something happens.
 */
export function startEpisode(
  view: View,
  title: string | undefined,
  heal: boolean | undefined,
): Intent {
  const { phase, episode, scene, kitties } = view;
  const wouldHeal = heal && kitties.some(isHurt);
  const isNew = (isFresh(view) && scene.number === 1) || episode.awaitsScene === "ready";
  if (isNew && !episode.title && !wouldHeal) {
    if (title) return act({ type: "name-episode", title });
    return refuse(
      md`Episode ${episode.number} has just started, so tell the kitties what is happening. Add a \`title\` to name it.`,
    );
  }
  if (phase === "opening" && !title && heal !== undefined) return act({ type: "reset", heal });
  return newEpisode(view, title, heal);
}

export function newEpisode({ plan }: View, title?: string, heal?: boolean): Act<Action> {
  return act({ type: "start-episode", title, heal, ...(plan && { isPlanned: true }) });
}
