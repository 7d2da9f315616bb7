import { isGuided } from "../../../engine/seats.ts";
import type { Feature } from "../../core/model/feature.ts";
import { FIRST_HOST } from "../../core/reducer/state.ts";
import { commitIfAccepted } from "../../core/storage/commit.ts";
import { choiceQuestion, choicesStep } from "./choices.ts";
import { guideMoves } from "./moves.ts";
import { guideStep, oracleStep } from "./screens.ts";

/** The bot as GM or MC. The scene card is its script, and all that it does is logged. */
export const guide: Feature = {
  steps: (context, participant) => ({
    story: [oracleStep(participant)],
    manage: [guideStep(participant)],
    linked: [choicesStep(context, participant)],
  }),
  questions: choiceQuestion,
  moves: guideMoves,
  erase: "nothing",
  carry({ context, from, to }) {
    const actor = { player: FIRST_HOST, moderator: false };
    if (isGuided(from.match.state))
      commitIfAccepted(context.services, to, { actor, action: { type: "guide", isOn: true } });
  },
};
