import type { OtherTables } from "../../../engine/game.ts";
import type { MagicalKitties } from "../types.ts";
import type { View } from "../view.ts";
import { editStep } from "./editing.ts";
import { episodeSteps } from "./episodes.ts";
import { foeSteps } from "./foes.ts";
import { gmSteps } from "./gm.ts";
import { joinSteps } from "./joining.ts";
import { questionSteps } from "./questions.ts";
import { requestSteps } from "./requests.ts";
import { rollSteps } from "./roll.ts";
import { sheetStep } from "./sheet.ts";
import type { Step } from "./step.ts";
import { treatSteps } from "./treats.ts";

export function steps(view: View, otherTables: OtherTables<MagicalKitties>): Step[] {
  if (view.stage === "over") return [sheetStep(view)];
  const questions = questionSteps(view);
  const rolls = rollSteps(view);
  const hasNext = [...questions, ...rolls].some(
    ({ place, disabledReason }) => place === "next" && !disabledReason,
  );
  return [
    ...questions,
    ...rolls,
    ...treatSteps(view, hasNext),
    ...joinSteps(view, otherTables),
    ...requestSteps(view),
    ...gmSteps(view, hasNext),
    ...episodeSteps(view),
    editStep(view),
    sheetStep(view),
    ...foeSteps(view),
  ];
}
