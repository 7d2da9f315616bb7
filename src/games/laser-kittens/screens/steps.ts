import { act, present } from "../../../engine/controls.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import type { View } from "../view.ts";
import { captainSteps, electionSteps } from "./election.ts";
import { epilogueStep, lastCallStep, voteSteps } from "./ending.ts";
import { HAND, handStep } from "./hand.ts";
import { HOUSE_SHEET, houseSteps } from "./house.ts";
import { kittenSteps, SHEET } from "./kittens.ts";
import { sceneSteps } from "./scene.ts";
import { type Step, step } from "./step.ts";
import { judgeStep, swapStep } from "./verdicts.ts";

export function steps(view: View): Step[] {
  const standing = [...kittenSteps(view), handStep(view), ...houseSteps(view)];
  if (view.stage === "over") {
    return standing.filter(({ id }) => [HAND, SHEET, HOUSE_SHEET].includes(id));
  }
  return present([
    ...(view.lastCall ? voteSteps(view, view.lastCall.prompt) : []),
    swapStep(view),
    ...phaseSteps(view),
    ...standing,
  ]);
}

function phaseSteps(view: View): Step[] {
  const { phase } = view;
  if (phase.name === "lobby") return [beginStep(view)];
  if (phase.name === "epilogue") return [epilogueStep(view, phase.prompt)];
  const always = [lastCallStep(view, phase.prompt), ...captainSteps(view, phase.prompt)];
  if (phase.name === "election") return [...electionSteps(view, phase), ...always];
  if (phase.name === "scene") return [...sceneSteps(view, phase), ...always];
  return [judgeStep(view, phase), ...always];
}

function beginStep(view: View): Step {
  return step(view, "begin", {
    prompt: ALWAYS,
    label: "Begin",
    tone: "green",
    place: "next",
    due: true,
    open: () => act({ type: "begin" }),
  });
}
