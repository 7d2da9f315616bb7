import type { Feature } from "../../core/model/feature.ts";
import { ERASE_ME } from "./erase.ts";
import { TO_RENAME } from "./news.ts";

export { applyErasure, leaveTable, patchLog, repeatErasures } from "./erase.ts";
export { eraseFromFeatures } from "./from-features.ts";
export { erasePanel } from "./screens.ts";

/** Erases a person from every game: from its log here, and from all else through each feature's `erase`. */
export const erasure: Feature = {
  operations: [ERASE_ME],
  notices: [TO_RENAME],
  erase: "nothing",
  carry: "nothing",
};
