import { barring } from "../../../engine/bars.ts";
import type { Control as AnyControl, Step as AnyStep, Flow } from "../../../engine/flow.ts";
import type { Action } from "../actions.ts";
import type { MagicalKitties } from "../terms.ts";
import { explain } from "./explain.ts";

export type Step = AnyStep<Action>;
export type Next = Flow<Action>;
export type Control = AnyControl<Action>;

export const { step, refused } = barring<MagicalKitties>(explain);
