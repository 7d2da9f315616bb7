import { button, goto, link, panel } from "../../../engine/controls.ts";
import type { Button, Step } from "../../../engine/flow.ts";
import { languageName } from "../../../engine/language.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import { isAtTable, isHost, type RequestContext } from "../../core/model/request.ts";
import { onOrOff, valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { guardLend } from "../../core/reducer/absence.ts";
import { isPersonAway } from "../../core/reducer/state.ts";
import { languageMenu } from "../../core/request/language-menu.ts";
import { guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";
import { CHAT, ownChatButton } from "../book/index.ts";
import { erasePanel } from "../erasure/index.ts";
import { zoneLabel } from "../meeting/index.ts";
import { PREFER } from "./prefer.ts";
import { zoneForm } from "./zone.ts";

const AGAIN = goto(STEP.me);

const AS_DISCORD = t`As my Discord`;
const SWITCHES = {
  dms: { on: t`Turn DMs on`, off: t`Turn DMs off` },
  reminders: { on: t`Turn reminders on`, off: t`Turn reminders off` },
  plainText: { on: t`Turn plain text on`, off: t`Turn plain text off` },
};

export function preferencesStep(context: RequestContext): Step<Effect> {
  return tableStep(STEP.me, t`My settings`, () => preferencesPanel(context));
}

function preferencesPanel(context: RequestContext): Next {
  const { services, caller, participant } = context;
  const preferences = services.store.people.preferences(caller.userId);
  const { timeZone, language } = preferences;
  const isPlaying = participant && isAtTable(participant) && !guardNotOver(participant);
  const isAway =
    !!participant && isPersonAway(participant.game, participant.table.match, participant.player);
  const showsChat = (participant && valueAt(participant.table, CHAT)) || !preferences.chatInBooks;
  const flip = (key: keyof typeof SWITCHES): Button<Effect> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, SWITCHES[key][to], "grey", () =>
      invoke(PREFER, { changes: { [key]: !preferences[key] } }, AGAIN),
    );
  };
  const text = lines(
    md`DMs from my games: **${onOrOff(preferences.dms)}**`,
    md`Reminders, at tables that use them: **${onOrOff(preferences.reminders)}**`,
    md`Time zone: **${timeZone ? zoneLabel(timeZone, services.now()) : t`Not set`}**`,
    md`My language: **${language ? languageName(language) : AS_DISCORD}**`,
    md`Plain text, for screen readers: **${onOrOff(preferences.plainText)}**`,
    showsChat &&
      (preferences.chatInBooks
        ? md`My chat in books: **Allowed**`
        : md`My chat in books: **Left out**`),
    isPlaying && (isAway ? md`At this table: **Away**` : md`At this table: **Playing**`),
  );
  return panel({ title: t`My settings`, text }, [
    languageMenu(AS_DISCORD, (chosen) =>
      invoke(PREFER, { changes: { language: chosen ?? null } }, AGAIN),
    ),
    flip("dms"),
    flip("reminders"),
    flip("plainText"),
    showsChat && ownChatButton(preferences.chatInBooks, AGAIN),
    isPlaying &&
      button(isAway ? "back" : "away", isAway ? t`I'm back` : t`I'm away`, "grey", () =>
        atTable({ type: "away", away: !isAway }, AGAIN),
      ),
    isPlaying &&
      !guardLend(participant.game, participant.table.match, participant.player) &&
      button("lend", t`Let a stand-in play for me`, "grey", () => atTable({ type: "lend" }, AGAIN)),
    isAway && participant && isHost(participant) && link(STEP.handOver),
    button("zone", t`Time zone`, "grey", () => zoneForm(context)),
    button("erase", t`Erase my data`, "red", erasePanel),
  ]);
}
