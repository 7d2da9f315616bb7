import type { Control as AnyControl, Step as AnyStep, Flow } from "../../../engine/flow.ts";
import { guardedSteps } from "../../../engine/guards.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { MagicalKitties } from "../types.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;
export type Control = AnyControl<Action>;

export const { step, refused } = guardedSteps<MagicalKitties>(explain, t`GM`);
