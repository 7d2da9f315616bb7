/** `/episode`. */
import { act, goto } from "../../../engine/controls.ts";
import { EXPERIENCE } from "../screens/episodes.ts";
import type { View } from "../view.ts";
import type { Reply } from "./reply.ts";

/** Begin starts the first episode with no title, so it can be given one until something happens. */
export function startEpisode(
  { phase, episode, scene }: View,
  title: string | undefined,
  heal: boolean | undefined,
): Reply {
  const isFresh = phase === "scene" && scene.number === 1 && !scene.rolled && !episode.title;
  if (isFresh && title && heal === undefined) return act({ type: "name-episode", title });
  if (phase === "opening" && !title && heal !== undefined) return act({ type: "reset", heal });
  return act({ type: "start-episode", title, heal });
}

export function endEpisode(): Reply {
  return act({ type: "end-episode" }, goto(EXPERIENCE));
}
