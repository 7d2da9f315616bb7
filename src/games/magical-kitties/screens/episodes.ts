/** The GM's steps from scene to scene, and episode to episode. */

import {
  act,
  button,
  form,
  goto,
  link,
  multiMenu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { lines, listed, md } from "../../../engine/text.ts";
import { type Plain, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { FEATS, type Feat, LIMITS } from "../content.ts";
import {
  guardEndScene,
  guardExperience,
  guardFinish,
  guardReset,
  guardStartEpisode,
} from "../rules/episodes.ts";
import { isHurt } from "../rules/harm.ts";
import { isWaiting } from "../rules/lookup.ts";
import type { View } from "../view.ts";
import { END_EPISODE, EXPERIENCE, NEXT_SCENE } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";
import { FEAT_WORDS, kittyLine } from "./wording.ts";

export function episodeSteps(view: View): Step[] {
  const { viewer, prompt, phase } = view;
  const due = { prompt, tone: "green", place: "next", due: true } as const;
  if (phase === "lobby") {
    return [
      step("begin", guardStartEpisode(view, viewer), {
        ...due,
        prompt: ALWAYS,
        label: t`Begin`,
        open: () => act({ type: "start-episode" }),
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

function titleForm(
  title: Words,
  label: Words,
  example: Plain,
  next: (title: string | undefined) => Act<Action>,
): Next {
  const field = textField({
    key: "title",
    label,
    limit: LIMITS.title,
    example,
    optional: true,
  });
  return form(title, [field], ({ text }) => next(text("title") || undefined));
}

export function endEpisode(): Act<Action> {
  return act({ type: "end-episode" }, goto(EXPERIENCE));
}

function sceneSteps(view: View): Step[] {
  const common = { prompt: view.prompt, place: "menu" } as const;
  const refusal = guardEndScene(view, view.viewer);
  return [
    step(NEXT_SCENE, refusal, {
      label: t`End scene`,
      ...common,
      tone: view.kitties.some(isWaiting) ? "red" : "blue",
      open: () =>
        titleForm(
          t`The next scene`,
          t`Name the next scene, if you like`,
          t`Up on the rooftops`,
          (title) => act({ type: "next-scene", title }),
        ),
    }),
    step(END_EPISODE, refusal, { label: t`End episode`, ...common, tone: "red", open: endEpisode }),
  ];
}

function restSteps(view: View): Step[] {
  const { prompt, viewer } = view;
  return [
    step("start-episode", guardStartEpisode(view, viewer), {
      prompt,
      label: t`Next episode`,
      tone: "green",
      place: "next",
      due: true,
      open: () =>
        titleForm(
          t`The next episode`,
          t`Name the next episode, if you like`,
          t`The Case of the Missing Moon`,
          (title) => act({ type: "start-episode", title }),
        ),
    }),
    step("finish", guardFinish(view, viewer), {
      prompt,
      label: t`End the game`,
      tone: "red",
      place: "next",
      open: () => act({ type: "finish" }),
    }),
  ];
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
