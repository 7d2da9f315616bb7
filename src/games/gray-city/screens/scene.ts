/** The MC starts and ends scenes, and the story. */

import { act, button, form, link, panel, present, textField } from "../../../engine/controls.ts";
import type { Tone } from "../../../engine/flow.ts";
import { PLANNED } from "../../../engine/prep.ts";
import { guardHost } from "../../../engine/seating.ts";
import { bold, md } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import { ENDINGS, type Ending, LIMITS, OUT_TO_END } from "../content.ts";
import type { Owned } from "../rules/kit.ts";
import { guardClose, guardEndScene, guardStartScene, inMidMove, isRipe } from "../rules/scene.ts";
import { waitingCats } from "../rules/stall.ts";
import type { Status } from "../sheets/types.ts";
import type { View } from "../view.ts";
import { advicePage } from "./prompts.ts";
import { DESK } from "./ruling.ts";
import { type Next, type Step, step } from "./step.ts";
import { endSceneWarning } from "./warnings.ts";
import { storyField } from "./wording.ts";

const ENDING_LABELS: Record<Ending, Words> = {
  fade: t`Fade out`,
  cut: t`Cut away`,
  wrap: t`Wind it up`,
  onward: t`Straight into the next`,
};

export function sceneSteps(view: View): Step[] {
  const { prompt, viewer, cats, scene } = view;
  const isDue = isRipe(view) && inMidMove(view).length === 0;
  const waiting = scene?.stalled ? waitingCats(view)[0] : undefined;
  return present([
    step("start-scene", guardStartScene(view, viewer), {
      prompt,
      label: scene ? t`Set this scene` : t`Start a scene`,
      tone: scene ? "grey" : "green",
      place: scene ? "menu" : "next",
      due: !scene,
      open: startPanel,
    }),
    waiting &&
      step("stalled", guardHost(view, viewer), {
        prompt,
        label: t`Move the scene on`,
        tone: "green",
        place: "next",
        due: true,
        open: () => stalledPanel(waiting),
      }),
    step("end-scene", guardEndScene(view, viewer), {
      prompt,
      label: t`End the scene`,
      tone: isDue ? "green" : "blue",
      place: isDue ? "next" : "menu",
      due: isDue,
      open: () => endPanel(view),
    }),
    step("close", guardClose(view, viewer), {
      prompt,
      label: t`Close the story`,
      tone: "red",
      place: cats.length === 0 ? "next" : "menu",
      open: closeForm,
    }),
  ]);
}

function startPanel(): Next {
  const fields = [
    textField({
      key: "title",
      label: t`Title`,
      limit: LIMITS.title,
      example: t`Rain on the fish market`,
      optional: true,
    }),
    storyField(
      t`Who is there, where, and what is it like?`,
      t`Dusk. You shelter under a cart, and a van pulls up`,
    ),
  ];
  return panel(advicePage("start"), [
    button("set", t`Set the scene`, "green", () =>
      form(t`A new scene`, fields, ({ text }) =>
        act({ type: "start-scene", title: text("title"), story: text("story") }),
      ),
    ),
    button("bare", t`Start, and set it in chat`, "blue", () => act({ type: "start-scene" })),
    link(PLANNED),
    link(DESK),
  ]);
}

function stalledPanel(hold: Owned<Status>): Next {
  const { cat } = hold.holder;
  const page = {
    title: t`The scene has stalled`,
    text: md`${bold(cat)} must wait until someone else moves, and no other cat here has dice.`,
  };
  return panel(page, [
    button(
      "waive",
      t`Let ${cat.name} move`,
      "green",
      () => act({ type: "waive", player: cat.player, status: hold.part.id }),
      { basis: cat.player },
    ),
    link("end-scene"),
    link(DESK),
  ]);
}

function endPanel(view: View): Next {
  const warning = endSceneWarning(view);
  const moving = inMidMove(view);
  const usual = isRipe(view)
    ? md`How does it end?`
    : md`Scenes usually run until ${OUT_TO_END} cats are out of dice, but you may end this one now.`;
  const page = { title: t`End scene ${view.scenes}`, text: warning?.text ?? usual };
  if (moving.length > 0) {
    const latest = Math.max(...moving.map(({ roll }) => roll?.prompt ?? 0));
    return panel(page, [
      button(`cancel-${latest}`, t`End it without them`, "red", () =>
        act({ type: "end-scene", cancelling: true }),
      ),
      link(DESK),
    ]);
  }
  const toneOf = (ending: Ending): Tone => (warning ? "red" : ending === "fade" ? "green" : "blue");
  return panel(page, [
    ...ENDINGS.map((ending) =>
      button(ending, ENDING_LABELS[ending], toneOf(ending), () =>
        act({ type: "end-scene", ending }),
      ),
    ),
    link(DESK),
  ]);
}

function closeForm(): Next {
  const story = storyField(t`Your closing words`, t`And the city slept, for one night at least`);
  return form(t`The end`, [story], ({ text }) => act({ type: "close", story: text("story") }));
}
