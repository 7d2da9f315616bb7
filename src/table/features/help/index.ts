import type { Feature } from "../../core/model/feature.ts";
import { helpStep } from "./screens.ts";

export { findTopics } from "./screens.ts";

/** The rules of each game, and how the bot works. */
export const help: Feature = {
  stepsAnywhere: (context) => ({ linked: [helpStep(context)] }),
  erase: "nothing",
  carry: "nothing",
};
