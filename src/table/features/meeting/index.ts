import type { Feature } from "../../core/model/feature.ts";
import { plansText } from "./board.ts";
import { erasePitch, PITCH, WRITE_PITCH } from "./pitch.ts";
import { SET_TIME } from "./scheduling.ts";
import { planSteps } from "./screens.ts";

export { PITCH, PITCH_LIMIT, pitchOf } from "./pitch.ts";
export {
  onlyTime,
  readCallersTime,
  readCallersZone,
  SET_TIME,
  timeQuestion,
  UNKNOWN_ZONE,
  WHICH_ZONE,
  zoneField,
} from "./scheduling.ts";
export { planSteps } from "./screens.ts";
export { TIME_LIMITS } from "./time/read-time.ts";
export type { ZoneChoice } from "./time/read-zone.ts";
export { isZone, zoneLabel } from "./time/zones.ts";

/** A table's pitch, and when it meets. A sequel makes its own plans. */
export const meeting: Feature = {
  steps(context, participant) {
    const { adjourn, plans, when } = planSteps(context, participant);
    return { manage: [adjourn], linked: [plans, when] };
  },
  operations: [WRITE_PITCH, SET_TIME],
  values: [PITCH],
  erase: erasePitch,
  carry: "nothing",
  boardText: plansText,
};
