import type { Feature } from "../../core/model/feature.ts";
import { OPEN_LOBBY } from "./opening.ts";

export { OPEN_LOBBY, type Opening, openTable } from "./opening.ts";

/** Opening a table. */
export const lobby: Feature = { operations: [OPEN_LOBBY], erase: "nothing", carry: "nothing" };
