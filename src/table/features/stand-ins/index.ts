import type { Feature } from "../../core/model/feature.ts";
import { BEGIN, beginQuestion, beginStep, lobbyText } from "./begin.ts";
import { standInMoves } from "./moves.ts";
import { remarksOn } from "./remarks.ts";
import { standInsStep, withTakeOver } from "./screens.ts";

export { beginning } from "./begin.ts";

/** The bot as a player, in a seat that nobody fills or that someone has lent. All of it is logged. */
export const standIns: Feature = {
  steps: (context, participant) => ({
    manage: [standInsStep(context, participant)],
    buttons: [beginStep(participant)],
  }),
  operations: [BEGIN],
  questions: beginQuestion,
  boardText: lobbyText,
  joinStep: (_, participant, step) => withTakeOver(participant, step),
  *moves(_, table, run, chance) {
    yield* remarksOn(table, run, chance);
    yield* standInMoves(table, chance);
  },
  erase: "nothing",
  carry: "nothing",
};
