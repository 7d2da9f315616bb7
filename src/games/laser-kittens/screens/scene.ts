import { act, button, form, menu, panel, present, textField } from "../../../engine/controls.ts";
import { lines, md } from "../../../engine/text.ts";
import { LIMITS } from "../content.ts";
import type { SceneView, View } from "../view.ts";
import { callStep, conflictSteps } from "./conflict.ts";
import { type Next, type Step, step } from "./step.ts";
import { kittenOf, laserLine, ownKitten } from "./wording.ts";

export function sceneSteps(view: View, scene: SceneView): Step[] {
  const { prompt, conflict } = scene;
  const hesitates = scene.hesitating.some((player) => player === view.viewer);
  const isPresent = scene.present.some((player) => player === view.viewer);
  const distraction = scene.distractions.find(({ player }) => player === view.viewer);
  // During a conflict the board shows only the conflict's own steps.
  const place = conflict ? "menu" : "next";
  const isQuiet = !conflict && scene.hesitating.length === 0 && scene.distractions.length === 0;
  return present([
    ...(conflict ? conflictSteps(view, scene, conflict) : []),
    step(view, "distract", {
      prompt: distraction?.prompt ?? prompt,
      label: "Choose the distraction",
      tone: "green",
      place: "next",
      due: true,
      open: () => distractionPanel(view),
    }),
    step(view, "enter", {
      prompt,
      label: "Enter",
      tone: hesitates ? "green" : "blue",
      place: hesitates ? "next" : "menu",
      due: hesitates,
      open: () => act({ type: "enter" }),
    }),
    step(view, "sit-out", {
      prompt,
      label: isPresent ? "Leave the scene" : "Sit this one out",
      tone: hesitates ? "blue" : "grey",
      place: hesitates ? "next" : "menu",
      open: () => act({ type: "sit-out" }),
    }),
    callStep(view, scene),
    step(view, "laser", {
      prompt,
      label: "Laser",
      tone: "blue",
      place,
      open: () => laserPanel(view),
    }),
    scene.volatile.length > 0 && {
      id: "set-off",
      prompt,
      label: "Captain: set off a laser",
      tone: "blue",
      place,
      open: () => setOffPanel(view, scene),
    },
    step(view, "end-scene", {
      prompt,
      label: "End scene",
      tone: "blue",
      place,
      due: isQuiet && view.viewer === scene.captain,
      open: () => act({ type: "end-scene" }),
    }),
  ]);
}

function laserPanel(view: View): Next {
  const kitten = ownKitten(view);
  const text = lines(
    kitten?.power,
    kitten && laserLine(kitten),
    md`All five cards are added up. **Above 0** you narrate a win. **At 0 or below** it backfires. You can fire once a scene.`,
  );
  return panel({ title: kitten?.cry ?? "Laser", text }, [
    button("fire", "Fire!", "green", () => act({ type: "fire" })),
  ]);
}

function setOffPanel(view: View, { volatile }: SceneView): Next {
  const page = {
    title: "Set off a laser",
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
    title: "What distracts the kittens?",
    text: md`Choose something that has not been in this scene. It makes the conflict beside the point.`,
  };
  const own = textField({
    key: "distraction",
    label: "What turns up?",
    limit: LIMITS.goal,
    example: "A moth flutters in through the window",
  });
  return panel(page, [
    menu(
      "house",
      "From the house sheet",
      [...house.npcs, ...house.situations],
      (label, at) => ({ value: String(at), label }),
      (distraction) => act({ type: "distract", distraction }),
    ),
    button("own", "Write my own", "blue", () =>
      form("A distraction", [own], ({ text }) =>
        act({ type: "distract", distraction: text("distraction") }),
      ),
    ),
  ]);
}
