/** What an event means for the cat in it. */

import type { Fortune } from "../../../engine/stand-ins.ts";
import type { Event } from "../events.ts";
import { reachesGoal } from "../rules/assign.ts";
import { HARM, STEP_IN } from "../sheets/parts.ts";

const FAVOURS = [STEP_IN, "vouch", "believe"];

export function fortuneIn(event: Event): Fortune | undefined {
  if (event.type === "used") return FAVOURS.includes(event.use) ? "helps" : undefined;
  if (event.type !== "assigned") return undefined;
  if (event.results.some(({ box }) => box?.track === HARM)) return "hurt";
  return reachesGoal(event.results) ? "wins" : "loses";
}
