/** The two settings that decide how every message of a table is drawn. */

import { md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { onOrOff, switchSetting } from "./setting.ts";

export const PICTURES = switchSetting({
  key: "pictures",
  initial: true,
  carriesOver: true,
  label: (isOn) => md`Pictures: **${onOrOff(isOn)}**`,
  turnOn: t`Turn pictures on`,
  turnOff: t`Turn pictures off`,
  news: (by, isOn) => ({
    text: isOn ? md`⚙️ ${nameOf(by)} turns pictures on.` : md`⚙️ ${nameOf(by)} turns pictures off.`,
  }),
});

/** Public messages have no embeds or decorative emoji. */
export const PLAIN_TEXT = switchSetting({
  key: "plainText",
  initial: false,
  carriesOver: true,
  label: (isOn) => isOn && md`Plain text, for screen readers: **${onOrOff(isOn)}**`,
  turnOn: t`Turn plain text on`,
  turnOff: t`Turn plain text off`,
  news: (by, isOn) => ({
    text: isOn
      ? md`⚙️ ${nameOf(by)} turns plain text on.`
      : md`⚙️ ${nameOf(by)} turns plain text off.`,
  }),
});
