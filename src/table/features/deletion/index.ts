import type { Feature } from "../../core/model/feature.ts";
import { DELETE_GAME, RECOVER, RECOVER_GAME, RECOVERED, recoverable } from "./recovery.ts";
import { endingSteps, recoverStep } from "./screens.ts";

export {
  abandonedGuilds,
  deleteSlice,
  deleteTable,
  GRACE_DAYS,
  graceEnd,
  removeTable,
} from "./delete.ts";
export { dueForPurge, mayRecover, purgeTime, RECOVER_GAME, RECOVERY_DAYS } from "./recovery.ts";

/** Ending a game at once, deleting it, and bringing it back. */
export const deletion: Feature = {
  steps: (context, participant) => ({ manage: endingSteps(context, participant) }),
  stepsAnywhere: (context) => ({ manage: [recoverStep(context)] }),
  operations: [DELETE_GAME, RECOVER_GAME],
  notices: [RECOVERED],
  erase: "nothing",
  carry: "nothing",
  buttonsWithoutGame: (context) => (recoverable(context).length > 0 ? [RECOVER] : []),
};
