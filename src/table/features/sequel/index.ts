import type { Feature } from "../../core/model/feature.ts";
import { OPEN_SEQUEL } from "./opening.ts";
import { sequelStep } from "./screens.ts";

/** Opens a new game that carries on from a finished one, with what each feature carries. */
export const sequel: Feature = {
  steps: (context, participant) => ({ story: [sequelStep(context, participant)] }),
  operations: [OPEN_SEQUEL],
  erase: "nothing",
  carry: "nothing",
};
