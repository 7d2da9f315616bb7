/** What an action would cost others, which its actor is asked about first. */

import type { Warning } from "../../../engine/game.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { ConflictView, ElectionView, SceneView, View } from "../view.ts";
import { namesOf } from "./wording.ts";

export function stakes(view: View, action: Action): Warning | undefined {
  const { phase } = view;
  if (action.type === "end-scene" && phase.name === "scene") return endSceneWarning(view, phase);
  if (action.type === "cancel" && phase.name === "scene" && phase.conflict) {
    const text = lines(
      dropLine(view, phase.conflict),
      md`Nobody draws afresh: the same cards come back in the next conflict.`,
    );
    return { title: t`Call it off?`, text, label: t`Call off the conflict` };
  }
  if (action.type === "appoint" && phase.name === "election")
    return appointWarning(view, phase, action.player);
  return undefined;
}

/**
 * The warning for going on without a player. Verdicts are never given at random, so going on
 * without their Captain drops them.
 */
export function skipStakes(view: View, player: PlayerId): Warning | undefined {
  const { phase, lastCall } = view;
  if (phase.name !== "verdicts" || phase.captain !== player || lastCall) return undefined;
  return {
    title: t`Go on without the verdicts?`,
    text: md`There will be no verdict and no card for ${namesOf(view, phase.unjudged)}. To keep them, use **Change the Captain** instead.`,
    label: t`Drop the verdicts`,
  };
}

function dropLine(view: View, { bidders, goal }: ConflictView): Markdown {
  const names = namesOf(
    view,
    bidders.map(({ player }) => player),
  );
  return goal
    ? md`That drops the open conflict of ${names}: “${goal}”.`
    : md`That drops the open conflict of ${names}.`;
}

function endSceneWarning(
  view: View,
  { captain, conflict, distractions }: SceneView,
): Warning | undefined {
  if (!conflict && distractions.length === 0) return undefined;
  return {
    title: t`End scene ${view.scenes} now?`,
    text: lines(
      conflict && dropLine(view, conflict),
      ...distractions.map(
        ({ player }) => md`${nameOf(player)} loses the distraction that they have yet to choose.`,
      ),
      view.viewer !== captain &&
        !isStandIn(captain) &&
        md`The scene belongs to its Captain, ${nameOf(captain)}.`,
    ),
    label: t`End the scene`,
  };
}

function appointWarning(
  view: View,
  { proposals }: ElectionView,
  captain: PlayerId,
): Warning | undefined {
  const losers = proposals.flatMap(({ player }) => (player === captain ? [] : [player]));
  if (losers.length === 0) return undefined;
  return {
    title: t`Appoint a Captain now?`,
    text: md`That ends the election unplayed, and drops what ${namesOf(view, losers)} proposed.`,
    label: t`Appoint`,
  };
}
