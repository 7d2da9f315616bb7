/** How rules 1 to 3 differed from today's. Only the replay of an older log entry comes here. */

import type { Rules } from "../../engine/game.ts";
import { allowing, withoutEvent } from "../../engine/older-rules.ts";
import type { Action, ActionOf, Sheet } from "./actions.ts";
import { ATTRIBUTE_RANGE, ATTRIBUTES, DIFFICULTY } from "./content.ts";
import { startingSpread, usualOwieLimit } from "./house-rules.ts";
import { act } from "./rules/act.ts";
import { everyKitty } from "./rules/episodes.ts";
import { askToGrow, changedNumbers } from "./rules/growth.ts";
import { kittyIf, ownKitty } from "./rules/lookup.ts";
import { withoutSources } from "./rules/sources.ts";
import type { Kitty, PublicState, State } from "./state.ts";
import type { MagicalKitties, OlderRules, RuleContext } from "./types.ts";

const RULES_1: OlderRules = {
  // Players improved their own sheets, and brought kitties over whole, without asking the GM.
  growsFreely: true,
  // Any roll that a Treat could improve waited for its player to keep it, even a plain success.
  waitsForEveryReroll: true,
};

/** Wraps today's rules, so that an action logged under older ones plays as it did then. */
export function withOlderRules(rules: Rules<MagicalKitties>): Rules<MagicalKitties> {
  const { skip, counters } = rules;
  return {
    ...rules,
    act: (state, action, given) =>
      inItsDay(state, given, (context) => {
        if (context.version < 2) actUnderRules1(state, action, { ...context, older: RULES_1 });
        else if (context.version < 4 && action.type === "bring")
          bringUnderRules3(state, action, context);
        else rules.act(state, action, context);
      }),
    restore: (state, kitty, given) =>
      inItsDay(state, given, (context) => rules.restore(state, kitty, context)),
    skip: (state, player, given) =>
      inItsDay(state, given, (context) => skip?.(state, player, context) ?? false),
    counters: (state) =>
      (counters?.(state) ?? []).map((counter) => ({
        ...counter,
        set: (value, given) => inItsDay(state, given, (context) => counter.set(value, context)),
      })),
  };
}

/**
 * Runs a rule. Before rules 4, nothing named the roll that it came of, nobody was told of a foe that
 * was spared, no pace was kept, no kitty was looked over, and a target outlasted its scene.
 */
function inItsDay<T>(state: State, context: RuleContext, rule: (context: RuleContext) => T): T {
  if (context.version >= 4) return rule(context);
  const targets = new Map(everyKitty(state).map((kitty) => [kitty, kitty.lastTarget]));
  const result = rule(withoutSources(withoutEvent(withUnnamedCalls(context), "spared")));
  delete state.scene.rolls;
  delete state.scene.foes;
  delete state.episode.hasFoe;

  for (const kitty of everyKitty(state)) {
    const target = kitty.lastTarget ?? targets.get(kitty);
    if (target) kitty.lastTarget = "foe" in target ? { foe: target.foe } : target;
    delete kitty.review;
    delete kitty.check?.call;
    delete kitty.rerollable?.call;
    delete kitty.threat?.source;
  }
  return result;
}

function withUnnamedCalls(context: RuleContext): RuleContext {
  return {
    ...context,
    emit(event) {
      if (event.type === "called") delete event.call;
      context.emit(event);
    },
  };
}

/** Once play had begun, a kitty that was brought over started as a new one, and asked for the rest. */
function bringUnderRules3(state: State, action: ActionOf<"bring">, context: RuleContext): void {
  const isCut = state.stage !== "lobby";
  act(state, isCut ? { ...action, sheet: asNewKitty(state, action.sheet) } : action, context);
  if (isCut) askForTheRest(state, ownKitty(state, context), action.sheet, context);
}

/** A sheet cut down to what a new kitty here could have. Its best attribute stays its best. */
function asNewKitty(state: PublicState, sheet: Sheet): Sheet {
  const { owieLimit, ...rest } = sheet;
  const spread = startingSpread(state);
  const attributes = { ...sheet.attributes };
  const bestFirst = ATTRIBUTES.toSorted((a, b) => attributes[b] - attributes[a]);
  for (const [at, each] of bestFirst.entries())
    attributes[each] = Math.min(attributes[each], spread[at] ?? ATTRIBUTE_RANGE.min);
  return {
    ...rest,
    ...(owieLimit !== undefined && owieLimit <= usualOwieLimit(state) && { owieLimit }),
    attributes,
    talents: sheet.talents.slice(0, 1),
    powers: sheet.powers.slice(0, 1).map((power) => ({ ...power, features: [] })),
  };
}

/** Asks for what `asNewKitty` cut from the sheet. */
function askForTheRest(state: State, kitty: Kitty, sheet: Sheet, context: RuleContext): void {
  const powers = sheet.powers.map((power, at) => {
    const own = kitty.powers[at];
    return own ? { ...power, id: own.id, heals: false } : power;
  });
  const gains = { ...changedNumbers(state, kitty, sheet), talents: sheet.talents.slice(1), powers };
  askToGrow(state, kitty, gains, context);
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
