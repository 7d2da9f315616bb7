import type { Feature } from "../../core/model/feature.ts";
import { shippedTexts } from "./adventures.ts";
import { carrySecrets } from "./carry.ts";
import { keptOffStage } from "./desk.ts";
import { deskSteps } from "./desk-screens.ts";
import { askAboutDesk, formerDeskStep } from "./former-host.ts";
import { EXPORT_PACK } from "./pack-export.ts";
import { PREVIEW_PACK, packsStep } from "./pack-screens.ts";
import { metStep, withReadyMade } from "./player-screens.ts";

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
export { hasFormerDesk } from "./former-host.ts";
export { EXPORT_PACK } from "./pack-export.ts";
export { PACK_LIMITS, packJsonSchema } from "./pack-format.ts";
export { TOO_LARGE } from "./pack-limits.ts";
export { mistakeLines, readPack } from "./pack-reader.ts";
export { guardLoad, PREVIEW_PACK, toShelvedPack } from "./pack-screens.ts";
export { shelfOf } from "./shelf.ts";

/** The host's desk of notes, cast, foes and planned scenes, and packs. Its words are all in the log. */
export const prep: Feature = {
  steps(context, participant) {
    const { desk, planned } = deskSteps(context, participant);
    return {
      story: [metStep(context, participant)],
      seat: [formerDeskStep(participant)],
      manage: [desk],
      buttons: [planned],
      linked: [packsStep(context, participant)],
    };
  },
  operations: [PREVIEW_PACK, EXPORT_PACK],
  erase: "nothing",
  carry: carrySecrets,
  joinStep: withReadyMade,
  intercept: (context, effect) => keptOffStage(context, effect) ?? askAboutDesk(context, effect),
  shippedTexts: (game) => shippedTexts([game]).map(({ text }) => text),
};
