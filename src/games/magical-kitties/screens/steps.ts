import type { OtherTables } from "../../../engine/game.ts";
import { isWaiting } from "../rules/lookup.ts";
import type { MagicalKitties } from "../types.ts";
import type { View } from "../view.ts";
import { editStep } from "./editing.ts";
import { episodeSteps } from "./episodes.ts";
import { foeSteps } from "./foes.ts";
import { gmSteps } from "./gm.ts";
import { joinSteps } from "./joining.ts";
import { questionSteps } from "./questions.ts";
import { rollSteps } from "./roll.ts";
import { sheetStep } from "./sheet.ts";
import type { Step } from "./step.ts";
import { treatSteps } from "./treats.ts";

export function steps(view: View, otherTables: OtherTables<MagicalKitties>): Step[] {
  if (view.stage === "over") return [sheetStep(view)];
  // While anyone is waited for, the board keeps to that, and the rest moves to the menu.
  const isCalm = view.phase === "scene" && !view.kitties.some(isWaiting);
  return [
    ...questionSteps(view),
    ...rollSteps(view),
    ...treatSteps(view, isCalm),
    ...joinSteps(view, otherTables),
    ...gmSteps(view, isCalm),
    ...foeSteps(view, isCalm),
    ...episodeSteps(view, isCalm),
    editStep(view),
    sheetStep(view),
  ];
}
