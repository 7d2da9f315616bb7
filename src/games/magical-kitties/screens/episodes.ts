/** The GM's steps from scene to scene, and episode to episode. */

import {
  act,
  button,
  confirm,
  form,
  goto,
  multiMenu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { listed, md } from "../../../engine/text.ts";
import type { Action } from "../actions.ts";
import { FEATS, LIMITS } from "../content.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import {
  guardEndScene,
  guardExperience,
  guardFinish,
  guardReset,
  guardStartEpisode,
} from "../rules/episodes.ts";
import { undecided } from "../rules/loose-ends.ts";
import type { View } from "../view.ts";
import { looseEndsPanel } from "./loose-ends.ts";
import { type Next, type Step, step } from "./step.ts";
import { FEAT_WORDS } from "./wording.ts";

export const NEXT_SCENE = "next-scene";
export const END_EPISODE = "end-episode";
export const EXPERIENCE = "experience";

/** Until this scene, ending the episode is tucked away in the menu. */
const SHORTEST_EPISODE = 3;

export function episodeSteps(view: View, isCalm: boolean): Step[] {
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
    return [
      step("heal-all", refusal, {
        ...due,
        label: "GM: everyone is healed",
        open: () => act({ type: "reset", heal: true }),
      }),
      step("stay-hurt", refusal, {
        prompt,
        label: "GM: they are still hurt",
        tone: "blue",
        place: "next",
        open: () => act({ type: "reset", heal: false }),
      }),
    ];
  }
  if (phase === "wrap-up") {
    return [
      step(EXPERIENCE, guardExperience(view, viewer), {
        ...due,
        label: "GM: give experience",
        open: experiencePanel,
      }),
    ];
  }
  return phase === "scene" ? sceneSteps(view, isCalm) : restSteps(view);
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

function nextSceneForm(): Next {
  return titleForm("The next scene", "Up on the rooftops", (title) =>
    act({ type: "next-scene", title }),
  );
}

export function endEpisodeAct(): Act<Action> {
  return act({ type: "end-episode" }, goto(EXPERIENCE));
}

function sceneSteps(view: View, isCalm: boolean): Step[] {
  const { prompt } = view;
  const refusal = guardEndScene(view, view.viewer);
  const isSettled = undecided(view).length === 0;
  const isSpent = isCalm && view.kitties.length > 0 && !canAnyoneRoll(view);
  return [
    step(NEXT_SCENE, refusal, {
      prompt,
      label: "GM: end scene",
      tone: "blue",
      place: "next",
      open: () =>
        isSettled
          ? nextSceneForm()
          : looseEndsPanel(view, "End the scene anyway?", [
              { key: "end", label: "End the scene", next: () => act({ type: "next-scene" }) },
              { key: "name", label: "End it, and name the next", next: nextSceneForm },
            ]),
    }),
    step(END_EPISODE, refusal, {
      prompt,
      label: "GM: end episode",
      tone: isSpent ? "green" : "blue",
      place: isSpent || (isCalm && view.scene.number >= SHORTEST_EPISODE) ? "next" : "menu",
      open: () =>
        isSettled
          ? endEpisodeAct()
          : looseEndsPanel(view, "End the episode anyway?", [
              { key: "end", label: "End the episode", next: endEpisodeAct },
            ]),
    }),
  ];
}

function restSteps(view: View): Step[] {
  const { prompt, viewer } = view;
  const page = {
    title: "End the game?",
    text: md`There will be no more episodes here. Players can bring their kitties to a new table.`,
  };
  return [
    step("start-episode", guardStartEpisode(view, viewer), {
      prompt,
      label: "GM: next episode",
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
      label: "GM: end the game",
      tone: "red",
      place: "next",
      open: () => confirm(page, "End the game", { type: "finish" }),
    }),
  ];
}

function experiencePanel(): Next {
  const page = {
    title: "How did the kitties do?",
    text: md`Every kitty earns 1 experience each for ${listed(FEATS.map((feat) => FEAT_WORDS[feat]))}.`,
  };
  return panel(page, [
    button("all", "They did all three", "green", () =>
      act({ type: "experience", feats: [...FEATS] }),
    ),
    button("none", "None this time", "grey", () => act({ type: "experience", feats: [] })),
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
