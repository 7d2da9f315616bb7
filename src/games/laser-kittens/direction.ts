/** How the scene card runs a story. Each scene still goes to whoever wins the bid, who plays the world in it. */

import { z } from "zod";
import { act, choiceField, goto } from "../../engine/controls.ts";
import { nextInTurn } from "../../engine/plan.ts";
import type { Direction, Rolls } from "../../engine/script.ts";
import { t } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { CLASSES } from "./content.ts";
import type { Event } from "./events.ts";
import { sceneOf } from "./rules/scene.ts";
import { ALL_VERDICTS, SCENE } from "./screens/ids.ts";
import { classOption } from "./screens/kittens.ts";
import { isPlayedOut } from "./screens/pacing.ts";
import { CLASS_LABELS } from "./screens/wording.ts";
import { ClassId, type State } from "./state.ts";
import type { View } from "./view.ts";

const Terms = z.object({ class: ClassId.optional() });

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
  /** The Captain would play both cards of their own conflict, so the other kittens come first. */
  call({ phase, away = [] }, conflict, last) {
    if (phase.name !== "scene") return undefined;
    const here = phase.present.flatMap((player) => (away.includes(player) ? [] : { player }));
    const others = here.filter(({ player }) => player !== phase.captain);
    const player = nextInTurn(others.length > 0 ? others : here, last)?.player;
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
