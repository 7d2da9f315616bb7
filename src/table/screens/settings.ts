import { button, goto, link, menu, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { type HouseRule, houseRule } from "../../engine/house-rules.ts";
import { type Language, languageName, OFFERED } from "../../engine/language.ts";
import { lines, md } from "../../engine/text.ts";
import type { Plain } from "../../engine/words.ts";
import { inContext, plural, t, type Words } from "../../engine/words.ts";
import { DOORS, type Door } from "../reducer/state.ts";
import { isHost, type Participant, type RequestContext } from "../request/context.ts";
import { admin, atTable, type Operation } from "../request/intent.ts";
import type { Services } from "../services.ts";
import { languageAt } from "../storage/table.ts";
import { DOOR_LABELS } from "./board/news.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";
import { tableChatButton } from "./story/book.ts";

const REMINDER_HOURS = [0, 1, 4, 12, 24, 72];
const DOOR_OPTIONS: Record<Door, Words> = {
  lobby: t`Anyone until Begin, then I approve`,
  anyone: t`Anyone may join`,
  approved: t`I approve each player`,
  invited: t`Only those I invite`,
};
const AGAIN = goto(STEP.settings);

export function settingsStep(
  { services }: RequestContext,
  participant: Participant,
): Step<Operation> {
  return tableStep(
    STEP.settings,
    t`Table settings`,
    () => settingsPanel(services, participant),
    guardNotOver(participant),
  );
}

export function onOrOff(isOn: boolean | undefined): Words {
  return isOn ? inContext("the state of a setting")`On` : inContext("the state of a setting")`Off`;
}

function reminderLabel(hours: number): Words {
  return hours === 0 ? t`No reminders` : t`Remind after ${plural(hours, "# hour", "# hours")}`;
}

function languagePanel(now: Language): Next {
  const text = lines(
    md`Now: **${languageName(now)}**`,
    md`It is for what everyone sees. Each person sets the language of their private screens in \`/preferences\`.`,
  );
  return panel({ title: t`The table's language`, text }, [
    menu(
      "to",
      t`Change it to`,
      OFFERED.filter((language) => language !== now),
      (language) => ({ value: language, label: languageName(language) }),
      (language) => atTable({ type: "language", language }, AGAIN),
    ),
  ]);
}

function settingsPanel(services: Services, participant: Participant): Next {
  const { game, table } = participant;
  const { houseRules = [] } = game;
  const { pictures, plainText, reminderHours } = table.settings;
  const setting = (rule: HouseRule): Plain | undefined =>
    rule.options.find(({ value }) => value === houseRule(table.match.state, rule))?.label;
  const page = {
    title: t`Table settings`,
    text: lines(
      md`Who may join: **${DOOR_LABELS[table.match.tableState.door]}**`,
      md`Language: **${languageName(languageAt(table))}**`,
      md`Pictures: **${onOrOff(pictures)}**`,
      plainText && md`Plain text, for screen readers: **${onOrOff(plainText)}**`,
      md`Play by post: **${reminderLabel(reminderHours)}**`,
      table.settings.chat && md`Chat woven into the book: **On**`,
      ...houseRules.map((rule) => md`${rule.label}: **${setting(rule)}**`),
      !isHost(participant) && t`The ${game.hostTitle} can change these.`,
    ),
  };
  if (!isHost(participant)) return panel(page);

  const rulePanel = (rule: HouseRule): Next =>
    panel({ title: rule.label, text: md`Now: **${setting(rule)}**` }, [
      menu(
        "to",
        t`Change it to`,
        rule.options.filter(({ value }) => value !== houseRule(table.match.state, rule)),
        (option) => option,
        ({ value }) => atTable({ type: "house-rule", rule: rule.key, value }, AGAIN),
      ),
    ]);
  return panel(page, [
    menu(
      "rule",
      t`Change a house rule`,
      houseRules,
      (rule) => ({ value: rule.key, label: rule.label, description: setting(rule) }),
      rulePanel,
    ),
    menu(
      "door",
      t`Who may join`,
      DOORS,
      (door) => ({ value: door, label: DOOR_OPTIONS[door] }),
      (door) => atTable({ type: "door", door }, AGAIN),
    ),
    menu(
      "remind",
      t`Reminders`,
      REMINDER_HOURS,
      (hours) => ({ value: String(hours), label: reminderLabel(hours) }),
      (hours) => admin({ kind: "settings", changes: { reminderHours: hours } }, AGAIN),
    ),
    button(
      `pictures-${pictures ? "off" : "on"}`,
      pictures ? t`Turn pictures off` : t`Turn pictures on`,
      "grey",
      () => admin({ kind: "settings", changes: { pictures: !pictures } }, AGAIN),
    ),
    tableChatButton(services, table, AGAIN),
    link(STEP.plans),
    button("language", t`Language`, "grey", () => languagePanel(languageAt(table))),
    button(
      `plain-${plainText ? "off" : "on"}`,
      plainText ? t`Turn plain text off` : t`Turn plain text on`,
      "grey",
      () => admin({ kind: "settings", changes: { plainText: !plainText } }, AGAIN),
    ),
  ]);
}
