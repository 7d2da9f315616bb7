import type { Feature } from "../../core/model/feature.ts";
import { LISTED } from "./free-seats.ts";
import { gameStep, tablesStep } from "./own-screens.ts";
import { MODERATE, MODERATED, serverTablesStep } from "./server-screens.ts";

export { atGameMeant, suggestGames } from "./choosing.ts";

/** The lists of games: one's own, a server's free seats, and for its managers, all of them. */
export const listing: Feature = {
  steps: (context, participant) => ({ linked: [gameStep(context, participant)] }),
  stepsAnywhere: (context) => ({ linked: [tablesStep(context), serverTablesStep(context)] }),
  operations: [MODERATE],
  notices: [MODERATED],
  settings: [LISTED],
  erase: "nothing",
  carry: "nothing",
};
