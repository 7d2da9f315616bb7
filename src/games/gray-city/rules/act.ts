import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import { ask, call, rule, withdraw } from "./asking.ts";
import { assign } from "./assign.ts";
import { bondByChance, chooseBond } from "./bonds.ts";
import { grant, join, learn, revise } from "./cats.ts";
import type { RuleContext } from "./context.ts";
import { retire } from "./fate.ts";
import { brew } from "./homebrew.ts";
import {
  cancel,
  castExtra,
  chart,
  dismiss,
  endanger,
  introduce,
  mend,
  setEdge,
  unchart,
  waive,
} from "./mc.ts";
import { answer, answerByChance, begin, correctAnswer } from "./prologue.ts";
import { aim, roll } from "./roll.ts";
import { close, conclude, endScene, openForMove, startScene } from "./scene.ts";
import { settling } from "./settle.ts";
import { applyUse } from "./uses.ts";

export function act(state: State, action: Action, context: RuleContext): void {
  settling(state, context, () => apply(state, action, context));
}

function apply(state: State, action: Action, context: RuleContext): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, context);
    case "revise":
      return revise(state, action, context);
    case "bond":
      return action.partner
        ? chooseBond(state, action.partner, context)
        : bondByChance(state, context);
    case "answer":
      return answer(state, action, context);
    case "answer-by-chance":
      return answerByChance(state, context);
    case "correct-answer":
      return correctAnswer(state, action, context);
    case "begin":
      return begin(state, context);
    case "start-scene":
      return startScene(state, action, context);
    case "end-scene":
      return endScene(state, action, context);
    case "close":
      return close(state, action, context);
    case "conclude":
      return conclude(state, action, context);
    case "ask":
      openForMove(state, context);
      return ask(state, action, context);
    case "withdraw":
      return withdraw(state, context);
    case "aim":
      openForMove(state, context);
      return aim(state, action.goal, context);
    case "roll":
      openForMove(state, context);
      return roll(state, action, context);
    case "assign":
      return assign(state, action, context);
    case "use":
      return applyUse(state, action, context);
    case "learn":
      return learn(state, action.move, context);
    case "retire":
      return retire(state, action.story ?? "", context);
    case "call":
      return call(state, action, context);
    case "rule":
      return rule(state, action, context);
    case "endanger":
      return endanger(state, action, context);
    case "edge":
      return setEdge(state, action, context);
    case "waive":
      return waive(state, action, context);
    case "mend":
      return mend(state, action, context);
    case "cancel":
      return cancel(state, action.player, context);
    case "cast":
      return castExtra(state, action, context);
    case "introduce":
      return introduce(state, action.id, context);
    case "dismiss":
      return dismiss(state, action.id, context);
    case "chart":
      return chart(state, action, context);
    case "unchart":
      return unchart(state, action.id, context);
    case "homebrew":
      return brew(state, action, context);
    case "grant":
      return grant(state, action, context);
    default:
      return action satisfies never;
  }
}
