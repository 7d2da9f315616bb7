import { menu } from "../../../engine/controls.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { plural, t, type Words } from "../../../engine/words.ts";
import type { Setting } from "../../core/model/setting.ts";
import { REMINDER_HOURS, watch } from "./reminders.ts";

const CHOICES = [0, 1, 4, 12, 24, 72];

function reminderLabel(hours: number): Words {
  return hours === 0 ? t`No reminders` : t`Remind after ${plural(hours, "# hour", "# hours")}`;
}

export const REMINDERS: Setting<number> = {
  ...REMINDER_HOURS,
  carriesOver: true,
  label: (hours) => md`Play by post: **${reminderLabel(hours)}**`,
  control: (_, change) =>
    menu(
      "remind",
      t`Reminders`,
      CHOICES,
      (hours) => ({ value: String(hours), label: reminderLabel(hours) }),
      change,
    ),
  notice: {
    type: "reminders",
    field: "hours",
    news: (by, hours) => ({
      text:
        hours > 0
          ? md`⚙️ ${nameOf(by)} turns reminders on, after ${plural(hours, "# hour", "# hours")} of waiting.`
          : md`⚙️ ${nameOf(by)} turns reminders off.`,
    }),
  },
  afterChange: watch,
};
