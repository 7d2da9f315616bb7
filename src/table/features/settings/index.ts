import type { Feature } from "../../core/model/feature.ts";
import { isHost } from "../../core/model/request.ts";
import { CHANGE_SETTING, OWN_SETTINGS } from "./change.ts";
import { settingsStep } from "./screens.ts";

export { settingControl } from "./change.ts";

/** **Table settings**: the panel that shows every feature's settings, beside the logged ones. */
export const settings: Feature = {
  steps: (context, participant) => ({
    [isHost(participant) ? "manage" : "seat"]: [settingsStep(context, participant)],
  }),
  operations: [CHANGE_SETTING],
  settings: OWN_SETTINGS,
  erase: "nothing",
  carry: "nothing",
};
