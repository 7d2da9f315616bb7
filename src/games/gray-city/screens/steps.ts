import { catIf } from "../rules/lookup.ts";
import type { View } from "../view.ts";
import { assignStep } from "./assign.ts";
import { citySteps, lobbySteps } from "./city.ts";
import { deskSteps } from "./desk.ts";
import { joinSteps } from "./join.ts";
import { moveSteps } from "./move.ts";
import { sceneSteps } from "./scene.ts";
import { sheetStep } from "./sheet.ts";
import { specialSteps } from "./specials.ts";
import type { Step } from "./step.ts";

export function steps(view: View): Step[] {
  if (view.stage === "over") return [sheetStep(view), ...citySteps(view)];
  const cat = catIf(view, view.viewer);
  return withOneNext([
    ...(cat?.roll ? [assignStep(view, cat, cat.roll)] : []),
    ...joinSteps(view),
    ...(view.stage === "lobby" ? lobbySteps(view) : []),
    ...moveSteps(view),
    ...sceneSteps(view),
    ...specialSteps(view),
    sheetStep(view),
    ...deskSteps(view),
    ...citySteps(view),
  ]);
}

/**
 * Leaves one step under the board's first button: whatever is due, or else the first that is open.
 * The others go under More, and its panel links to them.
 */
function withOneNext(all: readonly Step[]): Step[] {
  const open = all.filter(({ place, disabledReason }) => place === "next" && !disabledReason);
  const due = open.filter((step) => step.due);
  const rest = open.filter((step, at) => (due.length > 0 ? !step.due : at > 0));
  return all.map((step) => (rest.includes(step) ? { ...step, place: "menu" } : step));
}
