/** The bot as a cat. It moves only when it is called on, so it never runs ahead of the people. */

import type { Mind, StandIns } from "../../engine/stand-ins.ts";
import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import { awaitsRuling, isPending } from "./rules/asking.ts";
import { catIf } from "./rules/lookup.ts";
import { guardAnswer } from "./rules/prologue.ts";
import { fortuneIn } from "./stand-in/fortunes.ts";
import { lastingChoice, newCat } from "./stand-in/life.ts";
import { answerCall, finishMove } from "./stand-in/moves.ts";
import { answerPlea, wantedUse } from "./stand-in/uses.ts";
import type { View } from "./view.ts";

function choose(view: View, mind: Mind): Action | undefined {
  const cat = catIf(view, view.viewer);
  if (!guardAnswer(view, view.viewer)) return { type: "answer-by-chance" };
  if (!cat) return mind.isLent ? undefined : newCat(view, mind);
  if (cat.roll) return answerPlea(view, cat, mind) ?? finishMove(view, cat, cat.roll, mind);
  return (
    answerPlea(view, cat, mind) ??
    wantedUse(view, cat, mind) ??
    (mind.isLent ? undefined : lastingChoice(view, cat, mind)) ??
    (isPending(cat) && !awaitsRuling(cat) ? answerCall(view, cat, mind) : undefined)
  );
}

export const standIns: StandIns<View, Action, Event> = {
  join: { type: "join" },
  choose: (view, _, mind) => choose(view, mind),
  fortunesIn(event) {
    const fortune = fortuneIn(event);
    return fortune && "who" in event ? [{ player: event.who.player, fortune }] : [];
  },
};
