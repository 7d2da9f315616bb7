import type { State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { settleElection } from "./election.ts";
import { settleEpilogue, settleLastCall } from "./ending.ts";
import { isShortHanded } from "./lookup.ts";
import { settleConflict } from "./showdown.ts";
import { closeVerdicts } from "./verdicts.ts";

/** Moves on from any question that everyone has now answered. It follows every change. */
export function settle(state: State, context: RuleContext): void {
  if (state.lastCall) settleLastCall(state, state.lastCall.agreed, context);
  if (state.lastCall || isShortHanded(state)) return;
  const { phase } = state;
  if (phase.name === "election") settleElection(state, phase, context);
  if (phase.name === "scene" && phase.conflict)
    settleConflict(state, phase, phase.conflict, context);
  if (phase.name === "verdicts" && phase.unjudged.length === 0)
    closeVerdicts(state, phase, context);
  if (phase.name === "epilogue") settleEpilogue(state, phase.told, context);
}
