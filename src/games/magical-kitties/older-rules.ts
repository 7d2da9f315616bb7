/** How rules 1 differed from today's. Only the replay of an older log entry comes here. */

import type { Rules } from "../../engine/game.ts";
import { allowing, withoutEvent } from "../../engine/older-rules.ts";
import type { Action, ActionOf } from "./actions.ts";
import { DIFFICULTY } from "./content.ts";
import { act } from "./rules/act.ts";
import { everyKitty } from "./rules/episodes.ts";
import { kittyIf, ownKitty } from "./rules/lookup.ts";
import type { State } from "./state.ts";
import type { MagicalKitties, OlderRules, RuleContext } from "./types.ts";

const RULES_1: OlderRules = {
  // Players improved their own sheets, and brought kitties over whole, without asking the GM.
  growsFreely: true,
  // Any roll that a Treat could improve waited for its player to keep it, even a plain success.
  waitsForEveryReroll: true,
};

/** Wraps today's rules, so that an action logged under rules 1 plays as it did then. */
export function withOlderRules(rules: Rules<MagicalKitties>): Rules<MagicalKitties> {
  return {
    ...rules,
    act: (state, action, context) =>
      context.version < 2
        ? actUnderRules1(state, action, { ...context, older: RULES_1 })
        : rules.act(state, action, context),
  };
}

function actUnderRules1(state: State, action: Action, context: RuleContext): unknown {
  switch (action.type) {
    case "join":
      return arrive(state, withGuessedHealing(action), context);
    case "bring":
      return arrive(state, action, context);
    case "roll":
      return roll(state, action, context);
    case "borrow":
      // A power that was spent could still borrow a Bonus Feature.
      return act(state, action, allowing(context, "power-spent"));
    case "start-episode":
      return startEpisode(state, action, context);
    default:
      return act(state, action, context);
  }
}

/** Says from a written power's name whether it heals, since nobody was asked. */
function withGuessedHealing(action: ActionOf<"join">): ActionOf<"join"> {
  const { power, heals } = action;
  return power === undefined ? action : { ...action, heals: heals ?? /\bheal/i.test(power) };
}

/**
 * Seats a kitty with no regard to kept ones: they set no limit and pass on no Treats, and a kitty
 * that is swapped out does not join them. One that arrives during the wrap-up has not sat out.
 */
function arrive(state: State, action: ActionOf<"join" | "bring">, context: RuleContext): void {
  const { kept } = state;
  state.kept = [];
  act(state, action, withoutEvent(context, "stepped-out"));
  state.kept = kept;
  delete ownKitty(state, context).satOut;
}

/** Rolls, answering any call for that attribute whatever its target, and remembering no target. */
function roll(state: State, action: ActionOf<"roll">, context: RuleContext): void {
  const { attribute, foe, difficulty = DIFFICULTY.typical } = action;
  const call = kittyIf(state, context.actor)?.call;
  if (call?.attribute === attribute) call.against = foe === undefined ? { difficulty } : { foe };
  act(state, action, context);
  delete ownKitty(state, context).lastTarget;
}

/** Starts an episode, into which bonus and penalty dice carry over. */
function startEpisode(state: State, action: ActionOf<"start-episode">, context: RuleContext): void {
  const carried = everyKitty(state).map(
    (kitty) => [kitty, { bonusDice: kitty.bonusDice, penaltyDice: kitty.penaltyDice }] as const,
  );
  act(state, action, context);
  for (const [kitty, dice] of carried) Object.assign(kitty, dice);
}
