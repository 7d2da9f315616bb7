import type { Feature } from "../../core/model/feature.ts";
import { valueAt } from "../../core/model/setting.ts";
import { updateCalls } from "./calls.ts";
import { REMINDERS } from "./reminder-setting.ts";
import { REMINDER_HOURS, watch } from "./reminders.ts";

export { answerCalls, callToSpotlight, openCalls } from "./calls.ts";
export { dueReminders, type LastWritten, remind, watch } from "./reminders.ts";
export { playersMeant, sceneRunner } from "./scene-runner.ts";

/** Whose turn it is to tell, and reminders for those whom play waits for. It keeps nobody's words. */
export const turns: Feature = {
  settings: [REMINDERS],
  erase: "nothing",
  carry: "nothing",
  afterAction(services, before, committed) {
    const table = updateCalls(services, before, committed);
    if (valueAt(table, REMINDER_HOURS) > 0) watch(services, table);
    return table;
  },
};
