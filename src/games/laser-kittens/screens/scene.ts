import {
  act,
  button,
  form,
  goto,
  link,
  menu,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import type { Page } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { bold, lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { FORCED_AT, LIMITS } from "../content.ts";
import type { Narration } from "../state.ts";
import type { SceneView, View } from "../view.ts";
import { PROMPTS } from "./captain-tools.ts";
import { callStep, conflictSteps } from "./conflict.ts";
import { ALL_VERDICTS, ENTRANCE, OPEN_CONFLICT, SCENE } from "./ids.ts";
import { stakes } from "./stakes.ts";
import { type Next, pinned, type Step, step } from "./step.ts";
import { kittenOf, laserBrief, laserLine, ownKitten } from "./wording.ts";

export function sceneSteps(view: View, scene: SceneView): Step[] {
  const { prompt, conflict } = scene;
  const hesitates = scene.hesitating.some((player) => player === view.viewer);
  const distraction = scene.distractions.find(({ player }) => player === view.viewer);
  const isQuiet = !conflict && scene.hesitating.length === 0 && scene.distractions.length === 0;
  const call = callStep(view, scene);
  const endScene = endSceneStep(view, scene);
  const own = [...entranceSteps(view, scene, hesitates), call, laserStep(view, scene)];
  const captains = present([endScene, scene.volatile.length > 0 && setOffStep(view, scene)]);
  const runsScene = view.viewer === scene.captain || view.viewer === view.host;
  const open = (): Next =>
    panel(scenePage(view, scene, hesitates), [
      ...[...own, ...(runsScene ? captains : [])].map((each) => pinned(each)),
      link(OPEN_CONFLICT),
      link(PROMPTS),
    ]);
  return [
    step(view, "distract", {
      prompt: distraction?.prompt ?? prompt,
      label: t`Choose the distraction`,
      tone: "green",
      place: "next",
      due: true,
      open: () => distractionPanel(view),
    }),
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
    step(view, "play", {
      id: SCENE,
      prompt,
      label: t`Play the scene`,
      tone: conflict ? "grey" : "green",
      place: hesitates ? "link" : "next",
      due: isQuiet && view.viewer === scene.captain,
      unhurried: true,
      open,
    }),
    // Commands lead straight to these two.
    call,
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

function laserStep(view: View, { prompt }: SceneView): Step {
  return step(view, "laser", {
    prompt,
    label: t`Laser`,
    tone: "blue",
    place: "link",
    open: () => laserPanel(view),
  });
}

function endSceneStep(view: View, { prompt }: SceneView): Step {
  return step(view, "end-scene", {
    prompt,
    label: t`End scene`,
    tone: stakes(view, { type: "end-scene" }) ? "red" : "blue",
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

function scenePage(view: View, scene: SceneView, hesitates: boolean): Page {
  const { captain, premise, fired } = scene;
  const own = ownKitten(view);
  const status = (player: PlayerId): Markdown => {
    const kitten = kittenOf(view, player);
    const laser = laserBrief(kitten);
    if (kitten.forced) return md`${bold(kitten)}: ${laser} ⚡ **must go off**`;
    return fired.includes(player)
      ? md`${bold(kitten)}: ${laser}, used`
      : md`${bold(kitten)}: ${laser}`;
  };
  return {
    title: t`Scene ${view.scenes}`,
    text: lines(
      premise && md`“${premise}”`,
      hesitates
        ? md`**Enter** to be in the scene. It flips one of your laser cards.`
        : md`Tell the story in chat. When an outcome is in doubt, call a **Conflict**.`,
      hesitates &&
        own?.laser.filter(({ up }) => up).length === FORCED_AT - 1 &&
        t`⚡ That will be your fourth, so your laser will have to go off.`,
      view.viewer === captain &&
        t`You are Captain: you play the house and everyone in it, and end the scene.`,
    ),
    sections: [{ heading: t`In the scene`, text: lines(...scene.present.map(status)) }],
  };
}

export function narrationStep(view: View, { prompt, captain }: Narration): Step {
  const page = {
    title: t`Has every laser been narrated?`,
    text: md`Each result says who tells it. Go on once they have.`,
  };
  return step(view, "open-verdicts", {
    prompt,
    label: t`Done narrating`,
    tone: "green",
    place: "next",
    due: view.viewer === captain,
    open: () =>
      panel(page, [
        button("on", t`On to the verdicts`, "green", () =>
          act({ type: "open-verdicts" }, goto(ALL_VERDICTS)),
        ),
      ]),
  });
}

function laserPanel(view: View): Next {
  const kitten = ownKitten(view);
  const text = lines(
    kitten?.power,
    kitten && laserLine(kitten),
    md`All five cards are added up. **Above 0** you narrate a win. **At 0 or below** it backfires. You can fire once a scene.`,
  );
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

function distractionPanel({ house }: View): Next {
  const page = {
    title: t`What distracts the kittens?`,
    text: md`Choose something that has not been in this scene. It makes the conflict beside the point.`,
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
    [...house.npcs, ...house.situations],
    (label, at) => ({ value: String(at), label }),
    (distraction) => act({ type: "distract", distraction }),
  );
  return panel(page, [
    { ...fromHouse, basis: house },
    button("own", t`Write my own`, "blue", () =>
      form(t`A distraction`, [own], ({ text }) =>
        act({ type: "distract", distraction: text("distraction") }),
      ),
    ),
    link(SCENE),
  ]);
}
