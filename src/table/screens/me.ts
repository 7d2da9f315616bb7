import { button, confirm, goto, panel } from "../../engine/controls.ts";
import type { Button, Step } from "../../engine/flow.ts";
import { lines, md } from "../../engine/text.ts";
import type { Preferences } from "../../store/people.ts";
import { atTable, type Deed, errand } from "../deeds.ts";
import { isAtTable, type Visit } from "../visit.ts";
import { STEP } from "./ids.ts";
import { barOver, type Next, tableStep } from "./step.ts";

const AGAIN = goto(STEP.me);

export function meStep(visit: Visit): Step<Deed> {
  return tableStep(STEP.me, "My settings", () => mePanel(visit));
}

function mePanel({ venue, caller, seat }: Visit): Next {
  const preferences = venue.store.people.preferences(caller.userId);
  const isPlaying = seat && isAtTable(seat) && !barOver(seat);
  const isAway = seat?.table.match.manners.away.includes(seat.player) ?? false;
  const flip = (key: keyof Preferences, what: string): Button<Deed> => {
    const to = preferences[key] ? "off" : "on";
    return button(`${key}-${to}`, `Turn ${what} ${to}`, "grey", () =>
      errand({ kind: "prefer", changes: { [key]: !preferences[key] } }, AGAIN),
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
    errand: { kind: "erase-me" },
  });
}
