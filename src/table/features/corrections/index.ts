import type { Feature } from "../../core/model/feature.ts";
import { correctionSteps } from "./screens.ts";

export { counterOption, countersAt } from "./screens.ts";

/** The host's undo and corrections. */
export const corrections: Feature = {
  steps: (context, participant) => ({ manage: correctionSteps(context, participant) }),
  erase: "nothing",
  carry: "nothing",
};
