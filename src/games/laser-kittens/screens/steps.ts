import { act, present } from "../../../engine/controls.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import type { View } from "../view.ts";
import { captainToolSteps } from "./captain-tools.ts";
import { captainSteps, electionSteps } from "./election.ts";
import { epilogueStep, lastCallStep, voteSteps } from "./ending.ts";
import { handSteps } from "./hand.ts";
import { houseSteps } from "./house.ts";
import { DM_HAND, HAND, HOUSE_SHEET, SHEET } from "./ids.ts";
import { joinStep, kittenSteps } from "./kittens.ts";
import { withLentAway } from "./pacing.ts";
import { narrationStep, sceneSteps } from "./scene.ts";
import { type Step, step } from "./step.ts";
import { swapStep } from "./swap.ts";
import { verdictsStep } from "./verdicts.ts";

export function steps(seen: View): Step[] {
  const view = withLentAway(seen);
  const standing = [...kittenSteps(view), ...handSteps(view), ...houseSteps(view)];
  if (view.stage === "over") {
    return standing.filter(({ id }) => [HAND, DM_HAND, SHEET, HOUSE_SHEET].includes(id));
  }
  const all = present([
    joinStep(view),
    ...(view.lastCall ? voteSteps(view, view.lastCall) : []),
    swapStep(view),
    ...phaseSteps(view),
    ...standing,
    ...captainToolSteps(view),
  ]);
  return withOneNext(all);
}

/** Leaves the most pressing step under the board's first button, and the runner-up under More. */
function withOneNext(all: readonly Step[]): Step[] {
  const offered = all.filter(({ place, disabledReason }) => place === "next" && !disabledReason);
  const [first, second] = new Set([
    ...offered.filter(({ due }) => due),
    ...offered.filter(({ timely }) => timely),
    ...offered,
  ]);
  return all.map((each) =>
    each !== first && offered.includes(each)
      ? { ...each, place: each === second ? "menu" : "link" }
      : each,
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
  const joinsFirst = !view.refusals.join;
  return step(view, "begin", {
    prompt: ALWAYS,
    label: t`Begin`,
    tone: joinsFirst ? "blue" : "green",
    place: joinsFirst ? "menu" : "next",
    due: !joinsFirst,
    open: () => act({ type: "begin" }),
  });
}
