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
import type { Action } from "../actions.ts";
import { FEATS, LIMITS } from "../content.ts";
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
        label: "Begin",
        open: () => act({ type: "start-episode" }),
      }),
    ];
  }
  if (phase === "opening") {
    const refusal = guardReset(view, viewer);
    const answer = (id: string, label: string, heal: boolean): Step =>
      step(id, refusal, {
        prompt,
        label,
        tone: heal ? "green" : "blue",
        place: "link",
        open: () => act({ type: "reset", heal }),
      });
    const page = (): Page => ({
      title: "Has there been time to heal?",
      text: lines(...view.kitties.filter(isHurt).map((kitty) => kittyLine(view, kitty))),
    });
    return [
      step("opening", refusal, {
        ...due,
        label: "Time to heal?",
        open: () => panel(page(), [link("heal-all"), link("stay-hurt")]),
      }),
      answer("heal-all", "Everyone is healed", true),
      answer("stay-hurt", "They are still hurt", false),
    ];
  }
  if (phase === "wrap-up") {
    return [
      step(EXPERIENCE, guardExperience(view, viewer), {
        ...due,
        label: "Give experience",
        open: experiencePanel,
      }),
    ];
  }
  return phase === "scene" ? sceneSteps(view) : restSteps(view);
}

function titleForm(
  title: string,
  example: string,
  next: (title: string | undefined) => Act<Action>,
): Next {
  const field = textField({
    key: "title",
    label: `Name ${title.toLowerCase()}, if you like`,
    limit: LIMITS.title,
    example,
    optional: true,
  });
  return form(title, [field], ({ text }) => next(text("title") || undefined));
}

export function endEpisode(): Act<Action> {
  return act({ type: "end-episode" }, goto(EXPERIENCE));
}

/** Posted buttons may hold the answer to a question that the action's stakes now ask. */
function withoutAnswer(path: readonly string[]): readonly string[] {
  return path.filter((part) => !/^(end|name)\.\d+$/.test(part));
}

function sceneSteps(view: View): Step[] {
  const common = { prompt: view.prompt, place: "menu", upgradePath: withoutAnswer } as const;
  const refusal = guardEndScene(view, view.viewer);
  return [
    step(NEXT_SCENE, refusal, {
      ...common,
      label: "End scene",
      tone: view.kitties.some(isWaiting) ? "red" : "blue",
      open: () =>
        titleForm("The next scene", "Up on the rooftops", (title) =>
          act({ type: "next-scene", title }),
        ),
    }),
    step(END_EPISODE, refusal, { ...common, label: "End episode", tone: "red", open: endEpisode }),
  ];
}

function restSteps(view: View): Step[] {
  const { prompt, viewer } = view;
  return [
    step("start-episode", guardStartEpisode(view, viewer), {
      prompt,
      label: "Next episode",
      tone: "green",
      place: "next",
      due: true,
      open: () =>
        titleForm("The next episode", "The Case of the Missing Moon", (title) =>
          act({ type: "start-episode", title }),
        ),
    }),
    step("finish", guardFinish(view, viewer), {
      prompt,
      label: "End the game",
      tone: "red",
      place: "next",
      open: () => act({ type: "finish" }),
    }),
  ];
}

function experiencePanel(): Next {
  const page = {
    title: "How did the kitties do?",
    text: md`Every kitty who played earns 1 experience each for ${listed(FEATS.map((feat) => FEAT_WORDS[feat]))}.`,
  };
  return panel(page, [
    button("all", "They did all three", "green", () =>
      act({ type: "experience", feats: [...FEATS] }),
    ),
    button("none", "None this time", "blue", () => act({ type: "experience", feats: [] })),
    multiMenu(
      "some",
      "Or pick what they earned it for",
      FEATS,
      (feat) => ({ value: feat, label: `For ${FEAT_WORDS[feat]}` }),
      { max: FEATS.length },
      (feats) => act({ type: "experience", feats }),
    ),
  ]);
}
