import type { Feature } from "../../core/model/feature.ts";
import { serverStep } from "./screens.ts";
import { CHANGE_SERVER } from "./settings.ts";

export { CHANGE_SERVER, guardStarter, serverSettings } from "./settings.ts";

/** What a server's managers choose for all its tables. It holds roles, and nothing of any person. */
export const server: Feature = {
  stepsAnywhere: (context) => ({ linked: [serverStep(context)] }),
  operations: [CHANGE_SERVER],
  erase: "nothing",
  carry: "nothing",
};
