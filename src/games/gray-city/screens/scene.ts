/** The MC starts and ends scenes, and the story. */
import { act, button, form, panel, textField } from "../../../engine/controls.ts";
import { bold, bullets, lines, listed, md } from "../../../engine/text.ts";
import { ENDINGS, type Ending, LIMITS, OUT_TO_END } from "../content.ts";
import { isFull } from "../rules/effects.ts";
import { tracksOf } from "../rules/kit.ts";
import { guardMove } from "../rules/roll.ts";
import { guardClose, guardEndScene, guardStartScene, inMidMove, isRipe } from "../rules/scene.ts";
import type { View } from "../view.ts";
import { advicePage } from "./prompts.ts";
import { type Next, type Step, step } from "./step.ts";
import { storyField } from "./wording.ts";

const ENDING_LABELS: Record<Ending, string> = {
  fade: "Fade out",
  cut: "Cut away",
  wrap: "Wind it up",
  onward: "Straight into the next",
};

export function sceneSteps(view: View): Step[] {
  const { prompt, viewer, cats, scene } = view;
  const ripe = isRipe(view);
  const isStalled = cats.every(({ player }) => guardMove(view, player));
  const isSettled = inMidMove(view).length === 0;
  return [
    step("start-scene", guardStartScene(view, viewer), {
      prompt,
      label: scene ? "Set this scene" : "Start a scene",
      tone: scene ? "grey" : "green",
      place: scene ? "menu" : "next",
      due: !scene,
      open: startPanel,
    }),
    step("end-scene", guardEndScene(view, viewer), {
      prompt,
      label: "End the scene",
      tone: isSettled ? (ripe ? "green" : "blue") : "grey",
      place: ripe || isStalled ? "next" : "menu",
      due: ripe && isSettled,
      open: () => endPanel(view),
    }),
    step("close", guardClose(view, viewer), {
      prompt,
      label: "Close the story",
      tone: "red",
      place: cats.length === 0 ? "next" : "menu",
      open: closePanel,
    }),
  ];
}

function startPanel(): Next {
  const fields = [
    textField({
      key: "title",
      label: "Title",
      limit: LIMITS.title,
      example: "Rain on the fish market",
      optional: true,
    }),
    storyField(
      "Who is there, where, and what is it like?",
      "Dusk. You shelter under a cart, and a van pulls up",
    ),
  ];
  return panel(advicePage("start"), [
    button("set", "Set the scene", "green", () =>
      form("A new scene", fields, ({ text }) =>
        act({ type: "start-scene", title: text("title"), story: text("story") }),
      ),
    ),
    button("bare", "Start, and set it in chat", "blue", () => act({ type: "start-scene" })),
  ]);
}

function endPanel(view: View): Next {
  const dying = view.cats.filter(
    (cat) =>
      !cat.fate && tracksOf(cat).some((track) => track.ends === "with-scene" && isFull(cat, track)),
  );
  const moving = inMidMove(view);
  const text = lines(
    moving.length > 0
      ? md`${listed(moving.map(bold))} must assign their dice first. If you can't wait, their move is cancelled and the dice stay spent.`
      : isRipe(view)
        ? "How does it end?"
        : `Scenes usually run until ${OUT_TO_END} cats are out of dice, but you may end this one now.`,
    bullets(
      dying.map(
        (cat) =>
          md`☠️ ${bold(cat)} has a last box marked, and leaves the story if the scene ends now.`,
      ),
    ),
  );
  const page = { title: `End scene ${view.scenes}`, text };
  if (moving.length > 0) {
    // Keyed by the latest roll, so that it cancels none that the MC was not shown.
    const latest = Math.max(...moving.map(({ roll }) => roll?.prompt ?? 0));
    return panel(page, [
      button(`cancel-${latest}`, "End it without them", "red", () =>
        act({ type: "end-scene", cancelling: true }),
      ),
    ]);
  }
  return panel(
    page,
    ENDINGS.map((ending) =>
      button(ending, ENDING_LABELS[ending], ending === "fade" ? "green" : "blue", () =>
        act({ type: "end-scene", ending }),
      ),
    ),
  );
}

function closePanel(): Next {
  const story = storyField("Your closing words", "And the city slept, for one night at least");
  return panel(
    {
      title: "Close the story?",
      text: md`This ends the game for everyone. \`/game export\` keeps its journal.`,
    },
    [
      button("yes", "Close it", "red", () =>
        form("The end", [story], ({ text }) => act({ type: "close", story: text("story") })),
      ),
    ],
  );
}
