import type { Feature } from "../../core/model/feature.ts";
import { OPEN_LOBBY } from "./opening.ts";
import { tablesStep } from "./screens.ts";

export { OPEN_LOBBY, type Opening, openTable } from "./opening.ts";

/** Opening a table, and finding one with `/tables`. */
export const lobby: Feature = {
  stepsAnywhere: (context) => ({ linked: [tablesStep(context)] }),
  operations: [OPEN_LOBBY],
  erase: "nothing",
  carry: "nothing",
};
