/** The bot as a kitty. It rolls only when it is called on, so it never runs ahead of the people. */

import type { Mind, StandIns } from "../../engine/stand-ins.ts";
import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import { guardRoll } from "./rules/check.ts";
import { kittyIf } from "./rules/lookup.ts";
import { fortuneIn } from "./stand-in/fortunes.ts";
import { healing, pickBonus, pickSuperBonus } from "./stand-in/help.ts";
import { answerCall, keepOrReroll } from "./stand-in/rolls.ts";
import type { View } from "./view.ts";

function choose(view: View, mind: Mind): Action | undefined {
  const kitty = kittyIf(view, view.viewer);
  if (!kitty) return undefined;
  const { threat, check, call } = kitty;
  if (threat) return { type: "injury", avoid: !mind.isLent };
  if (check?.awaits === "reroll") return keepOrReroll(kitty, check, mind);
  if (check?.awaits === "bonus" && !check.idea)
    return { type: "bonus", choice: pickBonus(view, kitty, check, mind) };
  if (check?.awaits === "super-bonus" && !check.idea)
    return { type: "super-bonus", choice: pickSuperBonus(view, kitty, check, mind) };
  return (
    healing(view, kitty, mind) ??
    (call && !guardRoll(view, kitty.player) ? answerCall(view, kitty, call, mind) : undefined)
  );
}

export const standIns: StandIns<View, Action, Event> = {
  join: { type: "join" },
  choose: (view, _, mind) => choose(view, mind),
  fortunesIn(event) {
    const fortune = fortuneIn(event);
    const player = event.type === "healing-power" ? event.standIn : event.source?.player;
    return fortune && player ? [{ player, fortune }] : [];
  },
};
