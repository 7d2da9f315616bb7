/** How the scene card runs a story. Each scene still goes to whoever wins the bid, who plays the world in it. */

import * as z from "zod";
import { act, choiceField, goto } from "../../engine/controls.ts";
import { nextInTurn } from "../../engine/plan.ts";
import type { Direction, Rolls } from "../../engine/script.ts";
import { isStandIn, type PlayerId } from "../../engine/seats.ts";
import { t } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { CLASSES } from "./content.ts";
import type { Event } from "./events.ts";
import { sceneOf } from "./rules/scene.ts";
import { ALL_VERDICTS, SCENE } from "./screens/ids.ts";
import { classOption } from "./screens/kittens.ts";
import { isPlayedOut, withLentAway } from "./screens/pacing.ts";
import { CLASS_LABELS } from "./screens/wording.ts";
import { ClassId, type State } from "./state.ts";
import type { SceneView, View } from "./view.ts";

const Terms = z.object({ class: ClassId.optional() });

/**
 * Whose conflict is next. A Captain would play both cards of their own, so other people come first.
 * A stand-in has one only after a person, and only when a person plays the world against it.
 */
function nextToTry(
  view: View,
  { present, captain, conflicts }: SceneView,
  last: PlayerId | undefined,
): PlayerId | undefined {
  const here = present.flatMap((player) => (view.away?.includes(player) ? [] : { player }));
  const people = here.filter(({ player }) => !isStandIn(player));
  const standIns = here.filter(({ player }) => isStandIn(player));
  const others = people.filter(({ player }) => player !== captain);
  const person = nextInTurn(others.length > 0 ? others : people, last);
  const standIn = standIns[view.scenes % standIns.length];
  const hasComeRound =
    conflicts > 0 &&
    !isStandIn(last) &&
    !others.some(({ player }) => player.localeCompare(last ?? "") > 0);
  return (hasComeRound && !isStandIn(captain) ? (standIn ?? person) : (person ?? standIn))?.player;
}

const rolls: Rolls<View, Action, Event> = {
  key: "conflicts",
  addLabel: t`Add a conflict`,
  fields: Terms.shape,
  questions: [
    choiceField({
      key: "class",
      label: t`Which class does it call on?`,
      options: CLASSES.map(classOption),
      min: 0,
    }),
  ],
  read: ({ text }) => ({ class: text("class") || undefined }),
  details(conflict) {
    const subject = Terms.parse(conflict).class;
    return subject ? CLASS_LABELS[subject] : t`No class fits`;
  },
  call(view, conflict, last) {
    const player = view.phase.name === "scene" && nextToTry(withLentAway(view), view.phase, last);
    const subject = Terms.parse(conflict).class;
    return player
      ? { action: { type: "suggest", player, goal: conflict.goal, subject }, who: [player] }
      : undefined;
  },
  resultsIn: (event) =>
    event.type === "conflict-revealed"
      ? event.sides.flatMap(({ lead, result }) =>
          result === "tie" ? [] : { player: lead.player, won: result === "win" },
        )
      : [],
};

export const direction: Direction<View, Action, Event> = {
  rolls,
  sceneOf: (state) => sceneOf(state as State),
  pace({ phase, lastCall, shortHanded }) {
    if (
      phase.name !== "scene" ||
      phase.conflict ||
      phase.distractions.length > 0 ||
      lastCall ||
      shortHanded
    )
      return "busy";
    if (phase.hesitating.length > 0) return "gathering";
    return isPlayedOut(phase) ? "played" : "playing";
  },
  tools: { step: SCENE, label: t`Play the scene` },
  windUp: () => act({ type: "end-scene" }, goto(ALL_VERDICTS)),

  moveOn: ({ phase }, premise) =>
    premise && phase.name === "scene" ? act({ type: "set-scene", premise }) : undefined,
  finish: () => act({ type: "last-call" }),
  finishLabel: t`End the story`,
};
