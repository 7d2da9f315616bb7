import { button, confirm, goto, link, panel } from "../../engine/controls.ts";
import type { Button, Step } from "../../engine/flow.ts";
import { lines, md } from "../../engine/text.ts";
import type { Preferences } from "../../store/people.ts";
import { isPersonAway } from "../reducer/state.ts";
import { isAtTable, isHost, type RequestContext } from "../request/context.ts";
import { admin, atTable, type Operation } from "../request/intent.ts";
import { ownChatButton } from "./book.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";

const AGAIN = goto(STEP.me);

export function preferencesStep(context: RequestContext): Step<Operation> {
  return tableStep(STEP.me, "My settings", () => preferencesPanel(context));
}

function preferencesPanel({ services, caller, participant }: RequestContext): Next {
  const preferences = services.store.people.preferences(caller.userId);
  const isPlaying = participant && isAtTable(participant) && !guardNotOver(participant);
  const isAway =
    !!participant && isPersonAway(participant.game, participant.table.match, participant.player);
  const showsChat = participant?.table.settings.chat || !preferences.chatInBooks;
  const flip = (key: keyof Preferences, what: string): Button<Operation> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, `Turn ${what} ${to}`, "grey", () =>
      admin({ kind: "prefer", changes: { [key]: !preferences[key] } }, AGAIN),
    );
  };
  const text = lines(
    md`DMs from my games: **${preferences.dms ? "On" : "Off"}**`,
    md`Reminders, at tables that use them: **${preferences.reminders ? "On" : "Off"}**`,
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
    button("erase", "Erase my data", "red", erasePanel),
  ]);
}

function erasePanel(): Next {
  const text = md`You leave every game, in every server. Your name, id, settings and characters are erased, and so are the words you wrote in those games. A table that you host waits for a new host. This can't be undone, and nor can anything before it in those games.`;
  return confirm({ title: "Erase your data?", text }, "Erase it all", {
    admin: { kind: "erase-me" },
  });
}
