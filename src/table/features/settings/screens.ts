import { button, goto, link, menu, panel, present } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { type HouseRule, houseRule } from "../../../engine/house-rules.ts";
import { type Language, languageName, OFFERED } from "../../../engine/language.ts";
import { lines, md } from "../../../engine/text.ts";
import { type Plain, t, type Words } from "../../../engine/words.ts";
import { DOOR_LABELS } from "../../core/board/news.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { languageAt } from "../../core/model/table.ts";
import { DOORS, type Door } from "../../core/reducer/state.ts";
import { guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";
import { settingControl, settingsAt } from "./change.ts";

const DOOR_OPTIONS: Record<Door, Words> = {
  lobby: t`Anyone until Begin, then I approve`,
  anyone: t`Anyone may join`,
  approved: t`I approve each player`,
  invited: t`Only those I invite`,
};
const AGAIN = goto(STEP.settings);

export function settingsStep({ services }: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(
    STEP.settings,
    t`Table settings`,
    () => settingsPanel(services, participant),
    guardNotOver(participant),
  );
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
  const settings = settingsAt(table);
  const setting = (rule: HouseRule): Plain | undefined =>
    rule.options.find(({ value }) => value === houseRule(table.match.state, rule))?.label;
  const page = {
    title: t`Table settings`,
    text: lines(
      md`Who may join: **${DOOR_LABELS[table.match.tableState.door]}**`,
      md`Language: **${languageName(languageAt(table))}**`,
      ...settings.map((each) => each.label(valueAt(table, each))),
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
  const controls = present(settings.map((each) => settingControl(services, table, each, AGAIN)));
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
    ...controls.filter(({ kind }) => kind === "menu"),
    ...controls.filter(({ kind }) => kind !== "menu"),
    link(STEP.plans),
    button("language", t`Language`, "grey", () => languagePanel(languageAt(table))),
  ]);
}
