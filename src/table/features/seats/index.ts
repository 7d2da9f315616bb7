import type { Feature } from "../../core/model/feature.ts";
import { absenceStep, awayStep } from "./absence.ts";
import { addSeatStep } from "./extra-seats.ts";
import { handOverStep, voteSteps } from "./hosting.ts";
import { joinStep, lobbyJoinStep } from "./joining.ts";
import { seatQuestions } from "./questions.ts";
import { leaveStep, seatSteps } from "./seats.ts";

export { leaveAsWhoever } from "./extra-seats.ts";
export { keptFor, keyOf, RETURN, seatFor, wouldAdd } from "./joining.ts";

/** Joining, leaving, who may join, and who hosts. All of it is logged. */
export const seats: Feature = {
  steps: (context, participant) => ({
    seat: [
      ...addSeatStep(context, participant),
      ...voteSteps(participant),
      awayStep(participant),
      leaveStep(participant),
    ],
    manage: [
      absenceStep(context, participant),
      ...seatSteps(context, participant),
      handOverStep(context, participant),
    ],
    linked: [lobbyJoinStep(participant, ...addSeatStep(context, participant))],
  }),
  questions: seatQuestions,
  joinStep: (_, participant, step) => joinStep(participant, step),
  erase: "nothing",
  carry: "nothing",
};
