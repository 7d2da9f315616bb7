/** How rules 1 to 3 differed from today's. Only the replay of an older log entry comes here. */

import type { Rules } from "../../engine/game.ts";
import { allowing } from "../../engine/older-rules.ts";
import type { Action } from "./actions.ts";
import { act } from "./rules/act.ts";
import { guardSetClass } from "./rules/classes.ts";
import { bidderOf, conflictOf, declare, dropConflict, guardCancel } from "./rules/conflict.ts";
import type { RuleContext } from "./rules/context.ts";
import { proposalOf } from "./rules/election.ts";
import { openEpilogue } from "./rules/ending.ts";
import { guardTakeSide } from "./rules/helpers.ts";
import { conflictIf, except, kittenOf, phaseIf } from "./rules/lookup.ts";
import { settle } from "./rules/settle.ts";
import { openVerdicts } from "./rules/verdicts.ts";
import type { State } from "./state.ts";
import type { LaserKittens } from "./types.ts";
import { READY_BY_CRY } from "./upgrades.ts";

/** Wraps today's rules, so that an entry logged under older ones plays as it did then. */
export function withOlderRules(rules: Rules<LaserKittens>): Rules<LaserKittens> {
  return {
    ...rules,
    act(state, action, context) {
      if (context.version < 2) actUnderRules1(state, action, context);
      else if (context.version < 4) actUnderRules3(state, action, context);
      else rules.act(state, action, context);
      settleUnderRules3(state, context);
    },
    leave(state, player, context) {
      // Under rules 1, a kitten that left and came back could fire again in the same scene.
      const scene = phaseIf(state, "scene");
      if (context.version < 2 && scene) scene.fired = except(scene.fired, player);
      rules.leave(state, player, context);
      settleUnderRules3(state, context);
    },
    restore(state, kitten, context) {
      rules.restore(state, kitten, context);
      settleUnderRules3(state, context);
    },
    skip(state, player, context) {
      const isSkipped = rules.skip?.(state, player, context) ?? false;
      settleUnderRules3(state, context);
      return isSkipped;
    },
  };
}

/** Follows every change under rules 3 and earlier, and takes out what they did not have. */
function settleUnderRules3(state: State, context: RuleContext): void {
  if (context.version >= 4) return;
  const { phase } = state;
  // The epilogue did not wait for the last lasers to be narrated.
  if (phase.name === "narration" && phase.isLast) openEpilogue(state, context);
  if (phase.name === "scene") delete phase.conflicts;
  if (phase.name !== "election") return;
  delete phase.hands;
  delete phase.playsOn;
}

/** Every bidder waited for the Captain to confirm, and until then the caller too could call it off. */
function actUnderRules3(state: State, action: Action, context: RuleContext): void {
  switch (action.type) {
    case "conflict":
      declare(state, action, context);
      break;
    case "take-side": {
      context.forbid(guardTakeSide(state, context.actor));
      const { side, subject } = action;
      conflictOf(state).bidders.push({ player: context.actor, side, subject });
      break;
    }
    case "set-class": {
      context.forbid(guardSetClass(state, context.actor, action.player));
      const bidder = bidderOf(state, action.player);
      if (bidder) bidder.subject = action.subject;
      break;
    }
    case "cancel":
      if (conflictIf(state)?.initiator !== context.actor)
        context.forbid(guardCancel(state, context.actor));
      dropConflict(state, context);
      break;
    default: {
      const conflict = conflictIf(state);
      if (action.type === "fire" && conflict) conflict.interrupted = true;
      act(state, action, context);
      return;
    }
  }
  settle(state, context);
}

function actUnderRules1(state: State, action: Action, context: RuleContext): void {
  // A kitten could join during the epilogue.
  const isJoining = action.type === "join" || action.type === "create";
  actUnderRules3(state, action, isJoining ? allowing(context, "story-ended") : context);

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
