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
  return [
    ...(cat?.roll ? [assignStep(view, cat, cat.roll)] : []),
    ...joinSteps(view),
    ...(view.stage === "lobby" ? lobbySteps(view) : []),
    ...moveSteps(view),
    ...sceneSteps(view),
    ...specialSteps(view),
    sheetStep(view),
    ...deskSteps(view),
    ...citySteps(view),
  ];
}
