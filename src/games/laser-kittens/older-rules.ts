/** How rules 1 differed from today's. Only the replay of an older log entry comes here. */

import type { Rules } from "../../engine/game.ts";
import { allowing } from "../../engine/older-rules.ts";
import type { Action } from "./actions.ts";
import { act } from "./rules/act.ts";
import type { RuleContext } from "./rules/context.ts";
import { proposalOf } from "./rules/election.ts";
import { except, kittenOf, phaseIf } from "./rules/lookup.ts";
import { settle } from "./rules/settle.ts";
import { openVerdicts } from "./rules/verdicts.ts";
import type { State } from "./state.ts";
import type { LaserKittens } from "./types.ts";
import { READY_BY_CRY } from "./upgrades.ts";

/** Wraps today's rules, so that an entry logged under rules 1 plays as it did then. */
export function withOlderRules(rules: Rules<LaserKittens>): Rules<LaserKittens> {
  return {
    ...rules,
    act: (state, action, context) =>
      (context.version < 2 ? actUnderRules1 : rules.act)(state, action, context),
    leave(state, player, context) {
      // Under rules 1, a kitten that left and came back could fire again in the same scene.
      const scene = phaseIf(state, "scene");
      if (context.version < 2 && scene) scene.fired = except(scene.fired, player);
      rules.leave(state, player, context);
    },
  };
}

function actUnderRules1(state: State, action: Action, context: RuleContext): void {
  // A kitten could join during the epilogue.
  const isJoining = action.type === "join" || action.type === "create";
  act(state, action, isJoining ? allowing(context, "story-ended") : context);

  // One's own kitten counted as a ready-made one if it had the same cry.
  if (action.type === "create") kittenOf(state, context.actor).ready = READY_BY_CRY.get(action.cry);

  // A proposal had no prompt of its own.
  if (action.type === "propose") delete proposalOf(state, context.actor)?.prompt;

  // Verdicts opened as the scene ended, with no wait for forced lasers to be narrated.
  if (action.type === "end-scene" && state.phase.name === "narration") {
    openVerdicts(state, state.phase, context);
    settle(state, context);
  }
}
