import type { Feature } from "../../core/model/feature.ts";
import { shippedTexts } from "./adventures.ts";
import { complicationSteps, sceneCardStep } from "./card-screens.ts";
import { carrySecrets } from "./carry.ts";
import { countersOnBoard, countersStep } from "./counter-screens.ts";
import { keptOffStage } from "./desk.ts";
import { deskStep } from "./desk-screens.ts";
import { firstQuestion, MAKE_UP_OWN, OWN_STORY } from "./first-step.ts";
import { askAboutDesk, formerDeskStep } from "./former-host.ts";
import { withDeskInStep, withHook } from "./intercepts.ts";
import { EXPORT_PACK } from "./pack-export.ts";
import { PREVIEW_PACK, packsStep } from "./pack-screens.ts";
import { metStep, withReadyMade } from "./player-screens.ts";

export { Card, cardOf } from "./card.ts";
export { complicationSteps } from "./card-screens.ts";
export { askFor, type Cue, cueOf, OWN_ROLL, openRolls, waysCue } from "./cues.ts";
export {
  aboutOf,
  type DeskItem,
  deskOf,
  entriesAt,
  putEntry,
  revealAction,
  toEntry,
  toldOf,
} from "./desk.ts";
export { NOT_BEGUN } from "./desk-screens.ts";
export { isStoryOpen } from "./first-step.ts";
export { hasFormerDesk } from "./former-host.ts";
export { guardGuidedStart } from "./guided.ts";
export { beginAction } from "./intercepts.ts";
export { EXPORT_PACK } from "./pack-export.ts";
export { PACK_LIMITS, packJsonSchema } from "./pack-format.ts";
export { TOO_LARGE } from "./pack-limits.ts";
export { mistakeLines, readPack } from "./pack-reader.ts";
export { guardLoad, PREVIEW_PACK, toShelvedPack } from "./pack-screens.ts";
export { shelfOf } from "./shelf.ts";

/** The host's desk of notes, cast, foes and planned scenes, and packs. Its words are all in the log. */
export const prep: Feature = {
  steps(context, participant) {
    return {
      story: [metStep(context, participant)],
      seat: [formerDeskStep(participant)],
      manage: [deskStep(context, participant)],
      buttons: [sceneCardStep(context, participant)],
      linked: [
        packsStep(context, participant),
        countersStep(context, participant),
        ...complicationSteps(context, participant),
      ],
    };
  },
  operations: [PREVIEW_PACK, EXPORT_PACK, MAKE_UP_OWN],
  values: [OWN_STORY],
  questions: firstQuestion,
  boardText: countersOnBoard,
  erase: "nothing",
  carry: carrySecrets,
  joinStep: withReadyMade,
  intercept: (context, effect) =>
    keptOffStage(context, effect) ??
    withHook(context, effect) ??
    withDeskInStep(context, effect) ??
    askAboutDesk(context, effect),
  shippedTexts: (game) => shippedTexts([game]).map(({ text }) => text),
};
