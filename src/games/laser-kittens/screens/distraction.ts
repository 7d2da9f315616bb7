/** What follows a tie. */

import { act, button, form, link, menu, panel, textField } from "../../../engine/controls.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { SceneView, View } from "../view.ts";
import { SCENE } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";

export function distractionStep(view: View, scene: SceneView): Step {
  const { prompt } = scene.distractions.find(({ player }) => player === view.viewer) ?? scene;
  return step(view, "distract", {
    prompt,
    label: t`Choose the distraction`,
    tone: "green",
    place: "next",
    due: true,
    open: () => distractionPanel(view, prompt),
  });
}

function distractionPanel({ house }: View, prompt: Prompt): Next {
  const choices = [...house.npcs, ...house.situations];
  const suggested = choices[prompt % choices.length];
  const page = {
    title: t`What distracts the kittens?`,
    text: lines(
      md`Choose something that has not been in this scene. It makes the conflict beside the point.`,
      md`How about this? **${suggested}**`,
    ),
  };
  const own = textField({
    key: "distraction",
    label: t`What turns up?`,
    limit: LIMITS.goal,
    example: t`A moth flutters in through the window`,
  });
  const fromHouse = menu<Action, string>(
    "house",
    t`From the house sheet`,
    choices,
    (label, at) => ({ value: String(at), label }),
    (distraction) => act({ type: "distract", distraction }),
  );
  return panel(page, [
    { ...fromHouse, basis: house },
    button(
      "suggested",
      t`Bring it in`,
      "green",
      () => act({ type: "distract", distraction: suggested }),
      { basis: house },
    ),
    button("told", t`I have told my own`, "blue", () => act({ type: "distract" })),
    button("own", t`Write my own`, "blue", () =>
      form(t`A distraction`, [own], ({ text }) =>
        act({ type: "distract", distraction: text("distraction") }),
      ),
    ),
    link(SCENE),
  ]);
}
