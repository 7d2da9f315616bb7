/** What an event means for the kitty that it comes of. */

import type { Fortune } from "../../../engine/stand-ins.ts";
import type { Event } from "../events.ts";

const FORTUNES: Partial<Record<Event["type"], Fortune>> = {
  owie: "hurt",
  injured: "hurt",
  "friend-die": "helps",
  "all-dice": "helps",
  "all-shrugged": "helps",
  "healing-power": "helps",
};

export function fortuneIn(event: Event): Fortune | undefined {
  if (event.type !== "resolved") return FORTUNES[event.type];
  // One success is too mixed to cheer or to console.
  if (event.successes === 1) return undefined;
  return event.successes > 0 ? "wins" : "loses";
}
