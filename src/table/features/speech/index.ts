import type { Feature } from "../../core/model/feature.ts";
import { erasePassages } from "./erase.ts";
import { asSpeech, SAY_WITH_ACTION } from "./last-words.ts";
import { SPOTLIGHT_NOTICE, WHISPER_WAITS } from "./notices.ts";
import { EDIT_LINE, REMOVE_LINE, SAY, SPOTLIGHT, WHISPER, WHISPER_BACK } from "./operations.ts";
import { lineStep, speechSteps, spotlightStep } from "./screens.ts";
import { whisperBackStep, whispersStep } from "./whisper-screens.ts";

export { deletePassages, PASSAGES_AT_ONCE } from "./erase.ts";
export { WHISPER_WAITS } from "./notices.ts";
export { SAY, SPOTLIGHT, WHISPER } from "./operations.ts";
export { sayAsWhoever, voiceOption } from "./screens.ts";
export { findMember, guardWriting, SPEECH_LIMITS, voicesOf } from "./voices.ts";
export { whisperBackButton } from "./whisper-screens.ts";

/** Characters' lines, whispers and the spotlight. They belong to one story, so a sequel starts without. */
export const speech: Feature = {
  steps: (context, participant) => ({
    story: [whispersStep(context, participant), spotlightStep(context, participant)],
    linked: [...speechSteps(context, participant), whisperBackStep(context, participant)],
  }),
  stepsAnywhere: (context) => ({ linked: [lineStep(context)] }),
  operations: [SAY, SAY_WITH_ACTION, WHISPER, WHISPER_BACK, SPOTLIGHT, EDIT_LINE, REMOVE_LINE],
  notices: [SPOTLIGHT_NOTICE, WHISPER_WAITS],
  erase: (erasure) => erasure.inSlices(erasePassages(erasure)),
  carry: "nothing",
  intercept: asSpeech,
};
