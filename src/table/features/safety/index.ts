import { hostOf } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Feature } from "../../core/model/feature.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { dueStep } from "../../core/request/table-step.ts";
import { safetyStep } from "./screens.ts";

/** Pausing, lines and veils. They are nobody's words, and a sequel's opening action carries them. */
export const safety: Feature = {
  steps: (_, participant) => ({ linked: [safetyStep(participant)] }),
  questions({ match: { tableState, state } }, player) {
    const { pause } = tableState;
    return pause && player === hostOf(state)
      ? [dueStep(STEP.resume, pause.prompt, t`Resume`, () => atTable({ type: "resume" }))]
      : [];
  },
  erase: "nothing",
  carry: "nothing",
};
