import { act, button, goto, link, panel, present } from "../../../engine/controls.ts";
import type { Tone } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { cardStep, isHeldByPlan, livePlan, ownPlan, SCENE_CARD } from "../../../engine/plan.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { bold, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { FORCED_AT } from "../content.ts";
import type { Narration } from "../state.ts";
import type { SceneView, View } from "../view.ts";
import { callSteps } from "./call.ts";
import { PROMPTS } from "./captain-tools.ts";
import { conflictSteps } from "./conflict.ts";
import { distractionStep } from "./distraction.ts";
import { ALL_VERDICTS, ENTRANCE, OPEN_CONFLICT, SCENE } from "./ids.ts";
import { isPlayedOut, setsThePace, wayOn } from "./pacing.ts";
import { stakes } from "./stakes.ts";
import { asButton, type Next, type Step, step } from "./step.ts";
import { kittenOf, laserBrief, laserLine, ownKitten } from "./wording.ts";

const LASER_RULE = md`All five cards are added up. **Above 0** you narrate a win. **At 0 or below** it backfires. You can fire once a scene.`;
const TONES: readonly Tone[] = ["green", "blue", "grey", "red"];

export function sceneSteps(view: View, scene: SceneView): Step[] {
  const { prompt, conflict } = scene;
  const hesitates = scene.hesitating.some((player) => player === view.viewer);
  const isQuiet = !conflict && scene.hesitating.length === 0 && scene.distractions.length === 0;
  const setsPace = setsThePace(view, scene.captain);
  const isHere = scene.present.some((player) => player === view.viewer);
  const hasPart = isHere || (setsPace && (scene.present.length > 0 || isQuiet));
  const calls = callSteps(view, scene);
  const endScene = endSceneStep(view, scene);
  const open = (): Next => {
    const kitten = ownKitten(view);
    const buttons = present([
      ...entranceSteps(view, scene, hesitates).map((each) => asButton(each)),
      ...calls.map((each) => asButton(each)),
      asButton(laserStep(view, scene), kitten && laserBrief(kitten).english),
      scene.volatile.length > 0 && asButton(setOffStep(view, scene)),
      asButton(endScene),
    ]);
    return panel(scenePage(view, scene), [
      ...buttons.toSorted((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone)),
      link(OPEN_CONFLICT),
      link("distract"),
      link(PROMPTS),
      link(SCENE_CARD),
    ]);
  };
  const plan = ownPlan(view);
  const isFree = !conflict && scene.distractions.length === 0;

  return [
    distractionStep(view, scene),
    ...(conflict ? conflictSteps(view, scene, conflict) : []),
    // One panel answers two questions, and each is waited for in its turn.
    step(view, "play", {
      id: ENTRANCE,
      prompt,
      label: t`Enter or sit out`,
      tone: "green",
      place: hesitates ? "next" : "link",
      due: hesitates && !view.refusals.enter,
      open,
    }),
    ...(plan && !hesitates ? [cardStep<Action>(plan, prompt, { timely: isFree })] : []),
    step(view, "play", {
      id: SCENE,
      prompt,
      label: t`Play the scene`,
      tone: conflict || scene.distractions.length > 0 ? "grey" : "green",
      place: hesitates ? "link" : "next",
      due: isQuiet && setsPace && view.viewer === scene.captain && !plan && !isHeldByPlan(view),
      unhurried: true,
      timely: hasPart && !hesitates && isFree && !plan,
      open,
    }),
    // Commands lead straight to these.
    ...calls,
    endScene,
  ];
}

function entranceSteps(view: View, { prompt }: SceneView, hesitates: boolean): Step[] {
  return [
    step(view, "enter", {
      prompt,
      label: inContext("come into the scene")`Enter`,
      tone: hesitates ? "green" : "blue",
      place: "link",
      open: () => act({ type: "enter" }),
    }),
    step(view, "sit-out", {
      prompt,
      label: t`Sit out`,
      tone: hesitates ? "blue" : "grey",
      place: "link",
      open: () => act({ type: "sit-out" }),
    }),
  ];
}

function laserStep(view: View, scene: SceneView): Step {
  // The scene's page then explains the laser, so it needs no panel of its own.
  const isPrompted = wayOn(view, scene) === "laser";
  return step(view, "laser", {
    prompt: scene.prompt,
    label: isPrompted ? t`Fire my laser` : t`Laser`,
    tone: isPrompted ? "green" : "blue",
    place: "link",
    id: isPrompted ? "fire" : "laser",
    open: () => (isPrompted ? act({ type: "fire" }) : laserPanel(view)),
  });
}

function endSceneStep(view: View, scene: SceneView): Step {
  const usual = setsThePace(view, scene.captain) ? "blue" : "grey";
  const safe = wayOn(view, scene) === "end-scene" ? "green" : usual;
  return step(view, "end-scene", {
    prompt: scene.prompt,
    label: t`End scene`,
    tone: stakes(view, { type: "end-scene" }) ? "red" : safe,
    place: "link",
    open: () => act({ type: "end-scene" }, goto(ALL_VERDICTS)),
  });
}

function setOffStep(view: View, scene: SceneView): Step {
  return {
    id: "set-off",
    prompt: scene.prompt,
    label: t`Set off a laser`,
    tone: "blue",
    place: "link",
    open: () => setOffPanel(view, scene),
  };
}

/** What to do now, in step with the green button. */
function advice(view: View, scene: SceneView): Markdown {
  const own = ownKitten(view);
  switch (wayOn(view, scene)) {
    case "enter":
      return lines(
        md`**Enter** to be in the scene. It flips one of your laser cards.`,
        own?.laser.filter(({ up }) => up).length === FORCED_AT - 1 &&
          t`⚡ That will be your fourth, so your laser will have to go off.`,
      );
    case "laser":
      return lines(
        own?.forced
          ? md`⚡ Your laser has to go off in this scene. Pick your moment.`
          : md`⚡ Your laser looks strong. Fire it when the story needs it.`,
        own?.power,
        LASER_RULE,
      );
    case "end-scene":
      return md`Once the scene reaches a pause or a cliffhanger, **End scene**.`;
    case "conflict":
      return md`Tell the story together. When an outcome is in doubt, call a **Conflict**.`;
    case "plan":
      return md`Tell the story together. ${nameOf(view.host)} has the adventure, and calls its conflicts.`;
    case "lead":
      return md`Say what the kittens see, and play everyone else. They call the conflicts.`;
    default:
      return lines(
        ...scene.distractions.map(
          ({ player }) => md`🦋 ${nameOf(player)} has a distraction to choose.`,
        ),
        isPlayedOut(scene) &&
          !isStandIn(scene.captain) &&
          md`Play on until the Captain ends the scene.`,
      );
  }
}

function scenePage(view: View, scene: SceneView): Page {
  const { captain, premise, fired, volatile } = scene;
  const status = (player: PlayerId): Markdown => {
    const kitten = kittenOf(view, player);
    const laser = laserBrief(kitten);
    if (kitten.forced) return md`${bold(kitten)}: ${laser} ⚡ **must go off**`;
    return fired.includes(player)
      ? md`${bold(kitten)}: ${laser}, used`
      : md`${bold(kitten)}: ${laser}`;
  };
  // It comes below a result, so it has only the lasers that the viewer can fire.
  const lasers = scene.present.filter(
    (player) => player === view.viewer || volatile.includes(player),
  );
  const isToOpen = view.viewer === captain && scene.conflicts === 0 && !livePlan(view);
  const opening = premise ? md`“${premise}”` : isToOpen && md`🎬 Say how the scene opens.`;
  return {
    title: t`Scene ${view.scenes}`,
    text: lines(opening, advice(view, scene), ...lasers.map(status)),
    footnote:
      view.viewer === captain
        ? t`You are Captain: you play the house and everyone in it, and end the scene.`
        : undefined,
  };
}

export function narrationStep(view: View, { prompt, captain, isLast }: Narration): Step {
  const page = {
    title: t`Has every laser been narrated?`,
    text: md`Each result says who tells it. Go on once they have.`,
  };
  return step(view, "open-verdicts", {
    prompt,
    label: t`Done narrating`,
    tone: "green",
    place: "next",
    due: setsThePace(view, captain),
    open: () =>
      panel(page, [
        button("on", isLast ? t`On to the epilogue` : t`On to the verdicts`, "green", () =>
          act({ type: "open-verdicts" }, goto(ALL_VERDICTS)),
        ),
      ]),
  });
}

function laserPanel(view: View): Next {
  const kitten = ownKitten(view);
  const text = lines(kitten?.power, kitten && laserLine(kitten), LASER_RULE);
  return panel({ title: kitten?.cry ?? t`Laser`, text }, [
    button("fire", t`Fire!`, "green", () => act({ type: "fire" }), {
      basis: kitten && laserBrief(kitten).english,
    }),
  ]);
}

function setOffPanel(view: View, { volatile }: SceneView): Next {
  const page = {
    title: t`Set off a laser`,
    text: md`These have four cards up, and must go off in this scene. You may pick the moment.`,
  };
  return panel(
    page,
    volatile.map((player) =>
      button(player, kittenOf(view, player).name, "blue", () => act({ type: "fire", player })),
    ),
  );
}
