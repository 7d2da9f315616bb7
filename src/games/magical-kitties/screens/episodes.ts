/** The GM's steps from scene to scene, and episode to episode. */

import { act, button, form, goto, link, multiMenu, panel } from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { cardStep, ownPlan } from "../../../engine/plan.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { lines, listed, md } from "../../../engine/text.ts";
import { type Plain, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { FEATS, type Feat } from "../content.ts";
import {
  guardEndScene,
  guardExperience,
  guardFinish,
  guardReset,
  guardStartEpisode,
} from "../rules/episodes.ts";
import { isHurt } from "../rules/harm.ts";
import { isWaiting } from "../rules/lookup.ts";
import { newEpisode } from "../typed/episodes.ts";
import type { View } from "../view.ts";
import { titleField } from "./fields.ts";
import { END_EPISODE, EXPERIENCE, LAST_CALL, NEXT_SCENE } from "./ids.ts";
import { cueOf } from "./pace.ts";
import { requestSteps } from "./requests.ts";
import { type Next, type Step, step } from "./step.ts";
import { FEAT_WORDS, kittyLine } from "./wording.ts";

/** The GM's steps in this phase. In the lobby, a kitty to look over comes before **Begin**. */
export function episodeSteps(view: View): Step[] {
  const { viewer, prompt, phase } = view;
  const due = { prompt, tone: "green", place: "next", due: true } as const;
  if (phase === "lobby") {
    return [
      step("begin", guardStartEpisode(view, viewer), {
        ...due,
        due: view.kitties.every(({ review }) => review === undefined),
        prompt: ALWAYS,
        label: t`Begin`,
        open: () => newEpisode(view),
      }),
    ];
  }
  if (phase === "opening" && view.episode.awaitsScene === "ready") {
    const open = (): Next => act({ type: "first-scene" });
    const plan = ownPlan(view);
    return [
      plan
        ? cardStep(plan, prompt, { due: true })
        : step("first-scene", guardReset(view, viewer), {
            ...due,
            label: t`Start the scene`,
            open,
          }),
    ];
  }
  if (phase === "opening") {
    const refusal = guardReset(view, viewer);
    const answer = (id: string, label: Plain, heal: boolean): Step =>
      step(id, refusal, {
        prompt,
        label,
        tone: heal ? "green" : "blue",
        place: "link",
        open: () => act({ type: "reset", heal }),
      });
    const page = (): Page => ({
      title: t`Has there been time to heal?`,
      text: lines(...view.kitties.filter(isHurt).map((kitty) => kittyLine(view, kitty))),
    });
    return [
      step("opening", refusal, {
        ...due,
        label: t`Time to heal?`,
        open: () => panel(page(), [link("heal-all"), link("stay-hurt")]),
      }),
      answer("heal-all", t`Everyone is healed`, true),
      answer("stay-hurt", t`They are still hurt`, false),
    ];
  }
  if (phase === "wrap-up") {
    return [
      step(EXPERIENCE, guardExperience(view, viewer), {
        ...due,
        label: t`Give experience`,
        open: experiencePanel,
      }),
    ];
  }
  return phase === "scene" ? sceneSteps(view) : restSteps(view);
}

export function endEpisode(): Act<Action> {
  return act({ type: "end-episode" }, goto(EXPERIENCE));
}

function sceneSteps(view: View): Step[] {
  const common = { prompt: view.prompt, place: "menu" } as const;
  const refusal = guardEndScene(view, view.viewer);
  const cue = refusal ? undefined : cueOf(view);
  return [
    step(NEXT_SCENE, refusal, {
      label: t`End scene`,
      ...common,
      tone: view.kitties.some(isWaiting) ? "red" : cue === "end-scene" ? "green" : "blue",
      open: () => act({ type: "next-scene" }),
    }),
    step(END_EPISODE, refusal, {
      label: t`End episode`,
      ...common,
      tone: cue === "end-episode" ? "green" : "red",
      open: endEpisode,
    }),
  ];
}

function restSteps(view: View): Step[] {
  const refusal = guardFinish(view, view.viewer);
  return [
    step(LAST_CALL, refusal, {
      prompt: view.prompt,
      label: t`Finish the story`,
      tone: requestSteps(view).length > 0 ? "blue" : "green",
      place: "link",
      open: () => act({ type: "last-call" }),
    }),
    step("start-episode", refusal, {
      prompt: view.prompt,
      label: t`Finish, or play on?`,
      tone: "green",
      place: "next",
      due: true,
      open: () => restPanel(view),
    }),
  ];
}

function restPanel(view: View): Next {
  const [request] = requestSteps(view);
  const canStart = !guardStartEpisode(view, view.viewer);
  const page = {
    title: t`Finish, or play on?`,
    text: md`An episode is a whole story, so this is a good place to finish. A sequel can bring the same kitties back. Or keep the table open, and start another episode when you like.`,
  };
  const named = (): Next =>
    form(
      t`The next episode`,
      [titleField(t`Name the next episode, if you like`, t`The Case of the Missing Moon`)],
      ({ text }) => newEpisode(view, text("title") || undefined),
    );
  return panel(page, [
    request && button("request", request.label, "green", () => goto(request.id)),
    link(LAST_CALL),
    canStart && button("next", t`Next episode`, "blue", () => newEpisode(view)),
    canStart && button("named", t`Next episode, with a title`, "blue", named),
  ]);
}

const FEAT_LABELS: Record<Feat, Words> = {
  saved: t`For saving the day`,
  fun: t`For having fun`,
  lesson: t`For learning a lesson`,
};

function experiencePanel(): Next {
  const page = {
    title: t`How did the kitties do?`,
    text: md`Every kitty who played earns 1 experience each for ${listed(FEATS.map((feat) => FEAT_WORDS[feat]))}.`,
  };
  return panel(page, [
    button("all", t`They did all three`, "green", () =>
      act({ type: "experience", feats: [...FEATS] }),
    ),
    button("none", t`None this time`, "blue", () => act({ type: "experience", feats: [] })),
    multiMenu(
      "some",
      t`Or pick what they earned it for`,
      FEATS,
      (feat) => ({ value: feat, label: FEAT_LABELS[feat] }),
      { max: FEATS.length },
      (feats) => act({ type: "experience", feats }),
    ),
  ]);
}
