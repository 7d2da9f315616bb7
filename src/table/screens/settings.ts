import { button, goto, link, menu, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { type HouseRule, houseRule } from "../../engine/house-rules.ts";
import { counted, lines, md } from "../../engine/text.ts";
import type { Plain } from "../../engine/words.ts";
import { DOORS, type Door } from "../reducer/state.ts";
import { isHost, type Participant, type RequestContext } from "../request/context.ts";
import { admin, atTable, type Operation } from "../request/intent.ts";
import type { Services } from "../services.ts";
import { DOOR_LABELS } from "./board/news.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";
import { tableChatButton } from "./story/book.ts";

const REMINDER_HOURS = [0, 1, 4, 12, 24, 72];
const DOOR_OPTIONS: Record<Door, string> = {
  anyone: "Anyone may join",
  approved: "I approve each player",
  invited: "Only those I invite",
};
const AGAIN = goto(STEP.settings);

export function settingsStep(
  { services }: RequestContext,
  participant: Participant,
): Step<Operation> {
  return tableStep(
    STEP.settings,
    "Table settings",
    () => settingsPanel(services, participant),
    guardNotOver(participant),
  );
}

function reminderLabel(hours: number): string {
  return hours === 0 ? "No reminders" : `Remind after ${counted(hours, "hour")}`;
}

function settingsPanel(services: Services, participant: Participant): Next {
  const { game, table } = participant;
  const { houseRules = [] } = game;
  const { pictures, reminderHours } = table.settings;
  const setting = (rule: HouseRule): Plain | undefined =>
    rule.options.find(({ value }) => value === houseRule(table.match.state, rule))?.label;
  const page = {
    title: "Table settings",
    text: lines(
      md`Who may join: **${DOOR_LABELS[table.match.tableState.door]}**`,
      md`Pictures: **${pictures ? "On" : "Off"}**`,
      md`Play by post: **${reminderLabel(reminderHours)}**`,
      table.settings.chat && md`Chat woven into the book: **On**`,
      ...houseRules.map((rule) => md`${rule.label}: **${setting(rule)}**`),
      !isHost(participant) && `The ${game.hostTitle} can change these.`,
    ),
  };
  if (!isHost(participant)) return panel(page);

  const rulePanel = (rule: HouseRule): Next =>
    panel({ title: rule.label, text: md`Now: **${setting(rule)}**` }, [
      menu(
        "to",
        "Change it to",
        rule.options.filter(({ label }) => label !== setting(rule)),
        (option) => option,
        ({ value }) => atTable({ type: "house-rule", rule: rule.key, value }, AGAIN),
      ),
    ]);
  return panel(page, [
    menu(
      "rule",
      "Change a house rule",
      houseRules,
      (rule) => ({ value: rule.key, label: rule.label, description: setting(rule) }),
      rulePanel,
    ),
    menu(
      "door",
      "Who may join",
      DOORS,
      (door) => ({ value: door, label: DOOR_OPTIONS[door] }),
      (door) => atTable({ type: "door", door }, AGAIN),
    ),
    menu(
      "remind",
      "Reminders",
      REMINDER_HOURS,
      (hours) => ({ value: String(hours), label: reminderLabel(hours) }),
      (hours) => admin({ kind: "settings", changes: { reminderHours: hours } }, AGAIN),
    ),
    button(
      `pictures-${pictures ? "off" : "on"}`,
      `Turn pictures ${pictures ? "off" : "on"}`,
      "grey",
      () => admin({ kind: "settings", changes: { pictures: !pictures } }, AGAIN),
    ),
    tableChatButton(services, table, AGAIN),
    link(STEP.plans),
  ]);
}
