/** How rules 1 to 3 differed from today's. Only the replay of an older log entry comes here. */

import type { Counter, Rules } from "../../engine/game.ts";
import { withoutEvent } from "../../engine/older-rules.ts";
import { keptToChange } from "../../engine/seating.ts";
import type { Action, ActionOf } from "./actions.ts";
import { act } from "./rules/act.ts";
import { bondTheRest } from "./rules/bonds.ts";
import { chooseSheet, freeNames, guardJoin } from "./rules/cats.ts";
import type { OlderRules, RuleContext } from "./rules/context.ts";
import { othersOf } from "./rules/lookup.ts";
import { answerTheRest, begin, guardBegin } from "./rules/prologue.ts";
import { settling } from "./rules/settle.ts";
import type { State } from "./state.ts";
import type { GrayCity } from "./types.ts";

/** Wraps today's rules, so that an entry logged under rules 1 to 3 plays as it did then. */
export function withOlderRules(rules: Rules<GrayCity>): Rules<GrayCity> {
  return {
    ...rules,
    act: (state, action, context) =>
      asLogged(state, context, (logged) =>
        (context.version < 2 ? actUnderRules1 : rules.act)(state, action, logged),
      ),
    leave: (state, player, context) =>
      asLogged(state, context, (logged) => rules.leave(state, player, logged)),
    restore: (state, cat, context) =>
      asLogged(state, context, (logged) => rules.restore(state, cat, logged)),
    skip: (state, player, context) =>
      asLogged(state, context, (logged) => rules.skip?.(state, player, logged) ?? false),
    counters: (state) => rules.counters?.(state).map((each) => olderCounter(state, each)) ?? [],
  };
}

// Chance could bond a cat to one whose player was away.
const RULES_3: OlderRules = { bondsToAway: true };

const RULES_1: OlderRules = {
  ...RULES_3,
  // The Magus's player made the theft that opens a scene with a button.
  stealsByHand: true,
  // A cat missed the deal if its doom was no later than the scene's start.
  missedDeal: ({ fate }, { prompt }) => fate !== undefined && fate.prompt <= prompt,
};

/** Runs any rule, with the differences that ran all through the entry's own rules. */
function asLogged<Result>(
  state: State,
  context: RuleContext,
  rule: (context: RuleContext) => Result,
): Result {
  if (context.version >= 4) return rule(context);
  const logged = underRules3(state, context);
  const result = context.version < 2 ? underRules1(state, logged, rule) : rule(logged);
  // None of these was noted, so an advocate could also erase a box marked in the same scene.
  for (const cat of [...state.cats, ...keptToChange(state)]) {
    delete cat.newMarks;
    delete cat.hasUsed;
    delete cat.ruled;
  }
  delete state.scene?.perilous;
  return result;
}

/** A context in which a roll is told apart from its goal while another cat is in mid-move. */
function underRules3(state: State, context: RuleContext): RuleContext {
  return {
    ...context,
    older: RULES_3,
    emit(event) {
      const isApart =
        event.type === "rolled" && othersOf(state, event.who).some(({ roll }) => roll);
      context.emit(isApart ? { ...event, aimed: false } : event);
    },
  };
}

function underRules1<Result>(
  state: State,
  context: RuleContext,
  rule: (context: RuleContext) => Result,
): Result {
  const keptBefore = state.kept.length;
  const result = rule({ ...withoutEvent(context, "stalled"), older: RULES_1 });
  // A stalled scene was neither told of nor noted, and a cat that retired was not kept.
  delete state.scene?.stalled;
  state.kept = state.kept.slice(0, keptBefore);
  return result;
}

function actUnderRules1(state: State, action: Action, context: RuleContext): void {
  if (action.type === "begin") beginUnderRules1(state, context);
  else if (action.type === "join") joinUnderRules1(state, action, context);
  else act(state, action, context);
}

/** Begins play, telling of chance's bonds before the beginning, and not noting when it began. */
function beginUnderRules1(state: State, context: RuleContext): void {
  settling(state, context, () => {
    context.forbid(guardBegin(state, context.actor));
    answerTheRest(state, context);
    bondTheRest(state, context);
    begin(state, context);
    delete state.begun;
  });
}

/** Makes a cat, which chance may name after its own sheet: "Wildcat, the Wildcat". */
function joinUnderRules1(state: State, action: ActionOf<"join">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  const sheet = chooseSheet(state, action.sheet, context);
  const name = action.name ?? context.chance.pick(freeNames(state, sheet));
  act(state, { ...action, sheet: sheet.id, name }, context);
}

/** Wraps a counter. Under rules 1 and 2, a pool that was corrected to nothing had run out. */
function olderCounter(state: State, counter: Counter<GrayCity>): Counter<GrayCity> {
  return {
    ...counter,
    set: (value, context) =>
      asLogged(state, context, (logged) => {
        const cat = state.cats.find(({ player }) => counter.key === `${player}.pool`);
        if (cat && context.version < 3)
          settling(state, logged, () => Object.assign(cat, { pool: value }));
        else counter.set(value, logged);
      }),
  };
}
