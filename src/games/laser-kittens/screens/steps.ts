import { act, present } from "../../../engine/controls.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import type { View } from "../view.ts";
import { captainToolSteps } from "./captain-tools.ts";
import { captainSteps, electionSteps } from "./election.ts";
import { epilogueStep, lastCallStep, voteSteps } from "./ending.ts";
import { handStep } from "./hand.ts";
import { houseSteps } from "./house.ts";
import { HAND, HOUSE_SHEET, SHEET } from "./ids.ts";
import { kittenSteps } from "./kittens.ts";
import { narrationStep, sceneSteps } from "./scene.ts";
import { type Step, step } from "./step.ts";
import { swapStep } from "./swap.ts";
import { verdictsStep } from "./verdicts.ts";

export function steps(view: View): Step[] {
  const standing = [...kittenSteps(view), handStep(view), ...houseSteps(view)];
  if (view.stage === "over") {
    return standing.filter(({ id }) => [HAND, SHEET, HOUSE_SHEET].includes(id));
  }
  const all = present([
    ...(view.lastCall ? voteSteps(view, view.lastCall) : []),
    swapStep(view),
    ...phaseSteps(view),
    ...standing,
    ...captainToolSteps(view),
  ]);
  // A host who has no kitten yet may want either Join or Begin.
  return view.stage === "lobby" ? all : withOneNext(all);
}

/**
 * Leaves one step under the board's first button: the first that is due, or else the first on
 * offer.
 */
function withOneNext(all: readonly Step[]): Step[] {
  const offered = all.filter(({ place, disabledReason }) => place === "next" && !disabledReason);
  const first = offered.find(({ due }) => due) ?? offered[0];
  return all.map((each) =>
    each !== first && offered.includes(each) ? { ...each, place: "menu" } : each,
  );
}

function phaseSteps(view: View): Step[] {
  const { phase } = view;
  if (phase.name === "lobby") return [beginStep(view)];
  if (phase.name === "epilogue") return [epilogueStep(view, phase.prompt)];
  const always = [lastCallStep(view, phase.prompt), ...captainSteps(view, phase.prompt)];
  if (phase.name === "election") return [...electionSteps(view, phase), ...always];
  if (phase.name === "scene") return [...sceneSteps(view, phase), ...always];
  if (phase.name === "narration") return [narrationStep(view, phase), ...always];
  return [verdictsStep(view, phase), ...always];
}

function beginStep(view: View): Step {
  return step(view, "begin", {
    prompt: ALWAYS,
    label: t`Begin`,
    tone: "green",
    place: "next",
    due: true,
    open: () => act({ type: "begin" }),
  });
}
