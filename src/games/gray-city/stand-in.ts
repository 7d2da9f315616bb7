import { usualAnswer } from "../../engine/green.ts";
import type { StandIns } from "../../engine/stand-ins.ts";
import type { Action } from "./actions.ts";
import type { Event } from "./events.ts";
import type { View } from "./view.ts";

export const standIns: StandIns<View, Action, Event> = {
  join: { type: "join" },
  choose: (_, steps, { chance }) => usualAnswer(steps, chance),
  fortunesIn: () => [],
};
