import {
  button,
  confirm,
  form,
  goto,
  link,
  panel,
  refuse,
  textField,
} from "../../engine/controls.ts";
import type { Button, Field, Step } from "../../engine/flow.ts";
import { lines, md } from "../../engine/text.ts";
import { isPersonAway } from "../reducer/state.ts";
import { isAtTable, isHost, type RequestContext } from "../request/context.ts";
import { admin, atTable, type Operation } from "../request/intent.ts";
import { TIME_LIMITS } from "../time/read-time.ts";
import { UNKNOWN_ZONE } from "../time/scheduling.ts";
import { readZone, zoneLabel } from "../time/zones.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";
import { ownChatButton } from "./story/book.ts";

const AGAIN = goto(STEP.me);

export function preferencesStep(context: RequestContext): Step<Operation> {
  return tableStep(STEP.me, "My settings", () => preferencesPanel(context));
}

function preferencesPanel({ services, caller, participant }: RequestContext): Next {
  const preferences = services.store.people.preferences(caller.userId);
  const { timeZone } = preferences;
  const isPlaying = participant && isAtTable(participant) && !guardNotOver(participant);
  const isAway =
    !!participant && isPersonAway(participant.game, participant.table.match, participant.player);
  const showsChat = participant?.table.settings.chat || !preferences.chatInBooks;
  const flip = (key: "dms" | "reminders", what: string): Button<Operation> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, `Turn ${what} ${to}`, "grey", () =>
      admin({ kind: "prefer", changes: { [key]: !preferences[key] } }, AGAIN),
    );
  };
  const text = lines(
    md`DMs from my games: **${preferences.dms ? "On" : "Off"}**`,
    md`Reminders, at tables that use them: **${preferences.reminders ? "On" : "Off"}**`,
    md`Time zone: **${timeZone ? zoneLabel(timeZone, services.now()) : "Not set"}**`,
    showsChat && md`My chat in books: **${preferences.chatInBooks ? "Allowed" : "Left out"}**`,
    isPlaying && md`At this table: **${isAway ? "Away" : "Playing"}**`,
  );
  return panel({ title: "My settings", text }, [
    flip("dms", "DMs"),
    flip("reminders", "reminders"),
    showsChat && ownChatButton(preferences.chatInBooks, AGAIN),
    isPlaying &&
      button(isAway ? "back" : "away", isAway ? "I'm back" : "I'm away", "grey", () =>
        atTable({ type: "away", away: !isAway }, AGAIN),
      ),
    isAway && participant && isHost(participant) && link(STEP.handOver),
    button("zone", "Time zone", "grey", () => zoneForm(services.now())),
    button("erase", "Erase my data", "red", erasePanel),
  ]);
}

export function zoneField(): Field {
  return textField({
    key: "zone",
    label: "Your time zone",
    hint: "A large city that keeps your time, or an offset such as UTC+5:30.",
    limit: TIME_LIMITS.text,
    example: "Honolulu",
    optional: true,
  });
}

/** Left blank, it forgets the zone. */
function zoneForm(now: number): Next {
  return form("Time zone", [zoneField()], ({ text }) => {
    const timeZone = text("zone") ? readZone(text("zone"), now) : null;
    return timeZone === undefined
      ? refuse(UNKNOWN_ZONE)
      : admin({ kind: "prefer", changes: { timeZone } }, AGAIN);
  });
}

function erasePanel(): Next {
  const text = md`You leave every game, in every server. Your name, id, settings and characters are erased, and so are the words you wrote in those games. A table that you host waits for a new host. This can't be undone, and nor can anything before it in those games.`;
  return confirm({ title: "Erase your data?", text }, "Erase it all", {
    admin: { kind: "erase-me" },
  });
}
