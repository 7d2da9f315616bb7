import type { Feature } from "../../core/model/feature.ts";
import { PREFER } from "./prefer.ts";
import { preferencesStep } from "./screens.ts";
import { ASK_ZONE, zoneStep } from "./zone.ts";

/** A person's own settings. They belong to no table, and go as soon as erasing is asked for. */
export const preferences: Feature = {
  stepsAnywhere: (context) => ({ seat: [preferencesStep(context)], linked: [zoneStep()] }),
  operations: [PREFER, ASK_ZONE],
  erase: "nothing",
  carry: "nothing",
};
