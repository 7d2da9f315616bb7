import { button, confirm, goto, panel } from "../../engine/controls.ts";
import type { Button, Step } from "../../engine/flow.ts";
import { lines, md } from "../../engine/text.ts";
import type { Preferences } from "../../store/people.ts";
import { isAtTable, type RequestContext } from "../request/context.ts";
import { admin, atTable, type Operation } from "../request/intent.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";

const AGAIN = goto(STEP.me);

export function meStep(context: RequestContext): Step<Operation> {
  return tableStep(STEP.me, "My settings", () => mePanel(context));
}

function mePanel({ services, caller, participant }: RequestContext): Next {
  const preferences = services.store.people.preferences(caller.userId);
  const isPlaying = participant && isAtTable(participant) && !guardNotOver(participant);
  const isAway = participant?.table.match.tableState.away.includes(participant.player) ?? false;
  const flip = (key: keyof Preferences, what: string): Button<Operation> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, `Turn ${what} ${to}`, "grey", () =>
      admin({ kind: "prefer", changes: { [key]: !preferences[key] } }, AGAIN),
    );
  };
  const text = lines(
    md`My cards by DM: **${preferences.dms ? "On" : "Off"}**`,
    md`Reminders, at tables that use them: **${preferences.reminders ? "On" : "Off"}**`,
    isPlaying && md`At this table: **${isAway ? "Away, and play goes around me" : "Playing"}**`,
  );
  return panel({ title: "My settings", text }, [
    flip("dms", "DMs"),
    flip("reminders", "reminders"),
    isPlaying &&
      button(isAway ? "back" : "away", isAway ? "I'm back" : "I'm away", "grey", () =>
        atTable({ type: "away", away: !isAway }, AGAIN),
      ),
    button("erase", "Erase my data", "red", erasePanel),
  ]);
}

function erasePanel(): Next {
  const text = md`You leave every game, in every server. Your name, id and settings are erased, and so are the words you wrote in those games. This can't be undone.`;
  return confirm({ title: "Erase your data?", text }, "Erase it all", {
    admin: { kind: "erase-me" },
  });
}
