import {
  button,
  confirm,
  draft,
  form,
  goto,
  link,
  panel,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Act, Button, Field, Step } from "../../../engine/flow.ts";
import { languageName } from "../../../engine/language.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { admin, atTable, type Operation } from "../../core/model/effect.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { isPersonAway } from "../../core/reducer/state.ts";
import { isAtTable, isHost, type RequestContext } from "../../core/request/context.ts";
import { languageMenu } from "../../core/request/language-menu.ts";
import { guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";
import { ownChatButton } from "../book/screens.ts";
import { readCallersZone, UNKNOWN_ZONE } from "../meeting/scheduling.ts";
import { TIME_LIMITS } from "../meeting/time/read-time.ts";
import { isZone, zoneLabel } from "../meeting/time/zones.ts";
import { onOrOff } from "../settings/screens.ts";

const AGAIN = goto(STEP.me);

const AS_DISCORD = t`As my Discord`;
const SWITCHES = {
  dms: { on: t`Turn DMs on`, off: t`Turn DMs off` },
  reminders: { on: t`Turn reminders on`, off: t`Turn reminders off` },
  plainText: { on: t`Turn plain text on`, off: t`Turn plain text off` },
};

export function preferencesStep(context: RequestContext): Step<Operation> {
  return tableStep(STEP.me, t`My settings`, () => preferencesPanel(context));
}

/** Takes the answer to `zoneQuestion`. */
export function zoneStep(): Step<Operation> {
  return tableStep(STEP.zone, t`Time zone`, () =>
    draft("", (name) => {
      const zone = name.replaceAll(".", "/");
      return isZone(zone) ? keepZone(zone) : refuse(UNKNOWN_ZONE);
    }),
  );
}

function preferencesPanel(context: RequestContext): Next {
  const { services, caller, participant } = context;
  const preferences = services.store.people.preferences(caller.userId);
  const { timeZone, language } = preferences;
  const isPlaying = participant && isAtTable(participant) && !guardNotOver(participant);
  const isAway =
    !!participant && isPersonAway(participant.game, participant.table.match, participant.player);
  const showsChat = participant?.table.settings.chat || !preferences.chatInBooks;
  const flip = (key: keyof typeof SWITCHES): Button<Operation> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, SWITCHES[key][to], "grey", () =>
      admin({ kind: "prefer", changes: { [key]: !preferences[key] } }, AGAIN),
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
      admin({ kind: "prefer", changes: { language: chosen ?? null } }, AGAIN),
    ),
    flip("dms"),
    flip("reminders"),
    flip("plainText"),
    showsChat && ownChatButton(preferences.chatInBooks, AGAIN),
    isPlaying &&
      button(isAway ? "back" : "away", isAway ? t`I'm back` : t`I'm away`, "grey", () =>
        atTable({ type: "away", away: !isAway }, AGAIN),
      ),
    isAway && participant && isHost(participant) && link(STEP.handOver),
    button("zone", t`Time zone`, "grey", () => zoneForm(context)),
    button("erase", t`Erase my data`, "red", erasePanel),
  ]);
}

export function zoneField(optional = true): Field {
  return textField({
    key: "zone",
    label: t`Your time zone`,
    hint: t`A large city that keeps your time, or an offset such as UTC+5:30.`,
    limit: TIME_LIMITS.text,
    example: "Honolulu",
    optional,
  });
}

/** Left blank, it forgets the zone. */
function zoneForm(context: RequestContext): Next {
  return form(t`Time zone`, [zoneField()], ({ text }) => {
    if (!text("zone")) return keepZone(null);
    const { choices, isSure } = readCallersZone(context, text("zone"));
    if (!choices[0]) return refuse(UNKNOWN_ZONE);
    return isSure ? keepZone(choices[0].zone) : admin({ kind: "which-zone", choices });
  });
}

function keepZone(timeZone: string | null): Act<Operation> {
  return admin({ kind: "prefer", changes: { timeZone } }, AGAIN);
}

function erasePanel(): Next {
  const text = md`You leave every game, in every server. Your name, id, settings and characters are erased, and so are the words you wrote in those games. A table that you host waits for a new host. This can't be undone, and nor can anything before it in those games.`;
  return confirm({ title: t`Erase your data?`, text }, t`Erase it all`, {
    admin: { kind: "erase-me" },
  });
}
