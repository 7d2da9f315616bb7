import type { Feature } from "../../core/model/feature.ts";
import { addSeatStep } from "./extra-seats.ts";
import { hostSteps } from "./hosting.ts";
import { joinStep } from "./joining.ts";
import { seatQuestions } from "./questions.ts";
import { seatSteps } from "./seats.ts";

export { leaveAsWhoever } from "./extra-seats.ts";
export { guardSecond, RETURN } from "./joining.ts";

/** Joining, leaving, who may join, and who hosts. All of it is logged. */
export const seats: Feature = {
  steps: (context, participant) => ({
    options: [
      ...seatSteps(context, participant),
      ...addSeatStep(context, participant),
      ...hostSteps(context, participant),
    ],
  }),
  questions: seatQuestions,
  joinStep: (_, participant, step) => joinStep(participant, step),
  erase: "nothing",
  carry: "nothing",
};
