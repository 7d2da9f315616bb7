import type { State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { settleElection } from "./election.ts";
import { settleEpilogue, settleLastCall } from "./ending.ts";
import { isShortHanded } from "./lookup.ts";
import { settleConflict } from "./showdown.ts";
import { closeVerdicts } from "./verdicts.ts";

/** Moves on from any question that everyone has now answered. It follows every change. */
export function settle(state: State, turn: Turn): void {
  if (state.lastCall) settleLastCall(state, state.lastCall.agreed, turn);
  if (state.lastCall || isShortHanded(state)) return;
  const { phase } = state;
  if (phase.name === "election") settleElection(state, phase, turn);
  if (phase.name === "scene" && phase.conflict) settleConflict(state, phase, phase.conflict, turn);
  if (phase.name === "verdicts" && phase.unjudged.length === 0) closeVerdicts(state, phase, turn);
  if (phase.name === "epilogue") settleEpilogue(state, phase.told, turn);
}
