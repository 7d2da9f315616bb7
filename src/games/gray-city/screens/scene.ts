/** The MC starts and ends scenes, and the story. */

import {
  act,
  button,
  form,
  goto,
  link,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import type { Tone } from "../../../engine/flow.ts";
import { cardStep, ownPlan, SCENE_CARD } from "../../../engine/plan.ts";
import { guardHost } from "../../../engine/seating.ts";
import { bold, md } from "../../../engine/text.ts";
import { plural, t, type Words } from "../../../engine/words.ts";
import { ENDINGS, type Ending, LIMITS, OUT_TO_END, STORY_SCENES } from "../content.ts";
import { isPending } from "../rules/asking.ts";
import { isDying } from "../rules/fate.ts";
import type { Owned } from "../rules/kit.ts";
import {
  guardClose,
  guardConclude,
  guardEndScene,
  guardStartScene,
  hasRunItsCourse,
  inMidMove,
  isRipe,
} from "../rules/scene.ts";
import { waitingCats } from "../rules/stall.ts";
import type { Status } from "../sheets/types.ts";
import type { View } from "../view.ts";
import { openingIdeas } from "./prompts.ts";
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
  const isReady = isRipe(view) && inMidMove(view).length === 0;
  // A cat that would end with the scene gets its chance to be saved, so nobody hurries the MC.
  const isDue = isReady && !cats.some(isDying);
  const isTold = hasRunItsCourse(view);
  const waiting = scene?.stalled ? waitingCats(view)[0] : undefined;
  const own = present([
    step("conclude", guardConclude(view, viewer), {
      prompt,
      label: t`End the story`,
      tone: "green",
      place: "next",
      due: true,
      open: () => conclusionPanel(view),
    }),
    step("start-scene", guardStartScene(view, viewer), {
      prompt,
      label: scene ? t`Set this scene` : t`Start a scene`,
      tone: scene ? "grey" : isTold ? "blue" : "green",
      place: scene ? "link" : "next",
      due: !scene && !isTold,
      open: () =>
        scene ? sceneForm(view.scenes) : ownPlan(view) ? goto(SCENE_CARD) : startPanel(view),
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
      place: isReady ? "next" : "menu",
      due: isDue,
      timely: isReady,
      open: () => endPanel(view),
    }),
    step("close", guardClose(view, viewer), {
      prompt,
      label: t`Close the story`,
      tone: "red",
      place: isTold ? "link" : cats.length === 0 ? "next" : "menu",
      open: () => closeForm("close"),
    }),
  ]);
  const plan = ownPlan(view);
  if (!plan || view.stage === "lobby") return own;
  // The scene card takes the place of the usual prompts, though not of a stall's.
  const isQuiet = !cats.some((cat) => cat.roll || isPending(cat));
  const due = !scene || isDue;
  const rest = own.map(
    (each): Step =>
      each.id === "stalled" || each.id === "close"
        ? each
        : {
            ...each,
            due: false,
            timely: false,
            tone: "blue",
            place: each.id === "end-scene" ? "menu" : "link",
          },
  );
  return [cardStep(plan, prompt, { due: due && isQuiet, timely: isQuiet }), ...rest];
}

function startPanel({ scenes }: View): Next {
  const footnote =
    scenes < STORY_SCENES ? t`This is scene ${scenes + 1} of about ${STORY_SCENES}.` : undefined;
  return panel({ ...openingIdeas(scenes), footnote }, [
    button("bare", t`Start the scene`, "green", () => act({ type: "start-scene" })),
    button("set", t`Set the scene in writing`, "blue", () => sceneForm(scenes + 1)),
    link(DESK),
  ]);
}

/** They take turns in the empty boxes, a scene each. */
const OPENINGS = [
  [t`Rain on the fish market`, t`Dusk. You shelter under a cart, and a van pulls up`],
  [t`The last tram`, t`It runs with no driver, and something has left the back seat warm`],
  [t`Court on the water tower`, t`Forty cats sit in a ring, and all of them were expecting you`],
  [t`Under the laundry`, t`Steam, wet stone, and small footprints that go in but not out`],
] as const;

function sceneForm(number: number): Next {
  const [title, story] = OPENINGS[(number - 1) % OPENINGS.length] ?? OPENINGS[0];
  const fields = [
    textField({
      key: "title",
      label: t`Title`,
      limit: LIMITS.title,
      example: title,
      optional: true,
    }),
    storyField(t`Who is there, where, and what is it like?`, story),
  ];
  return form(t`A new scene`, fields, ({ text }) =>
    act({ type: "start-scene", title: text("title"), story: text("story") }),
  );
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

function conclusionPanel({ scenes }: View): Next {
  const page = {
    title: t`Is the story told?`,
    text: md`You have played ${plural(scenes, "# scene", "# scenes")}. If the big questions have their answers, say how it all ends. If not, start another scene. A sequel can take up the same city and cats.`,
  };
  return panel(page, [
    button("end", t`End it here`, "green", () => act({ type: "conclude" })),
    link(SCENE_CARD),
    button("words", t`End with closing words`, "blue", () => closeForm("conclude")),
    link("start-scene"),
    link(DESK),
  ]);
}

function closeForm(type: "close" | "conclude"): Next {
  const story = storyField(t`Your closing words`, t`And the city slept, for one night at least`);
  return form(t`The end`, [story], ({ text }) => act({ type, story: text("story") }));
}
