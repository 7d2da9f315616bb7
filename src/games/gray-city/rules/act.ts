import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { assign } from "./assign.ts";
import { chooseBond } from "./bonds.ts";
import { join, learn, revise } from "./cats.ts";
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
} from "./desk.ts";
import { retire } from "./fate.ts";
import { answer, begin } from "./prologue.ts";
import { aim, roll } from "./roll.ts";
import { close, endScene, openForMove, startScene } from "./scene.ts";
import { settling } from "./settle.ts";
import { employ } from "./uses.ts";

export function act(state: State, action: Action, turn: Turn): void {
  settling(state, turn, () => apply(state, action, turn));
}

function apply(state: State, action: Action, turn: Turn): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, turn);
    case "revise":
      return revise(state, action, turn);
    case "bond":
      return chooseBond(state, action.partner, turn);
    case "answer":
      return answer(state, action, turn);
    case "begin":
      return begin(state, turn);
    case "start-scene":
      return startScene(state, action, turn);
    case "end-scene":
      return endScene(state, action, turn);
    case "close":
      return close(state, action, turn);
    case "aim":
      openForMove(state, turn);
      return aim(state, action.goal, turn);
    case "roll":
      openForMove(state, turn);
      return roll(state, action, turn);
    case "assign":
      return assign(state, action, turn);
    case "use":
      return employ(state, action, turn);
    case "learn":
      return learn(state, action.move, turn);
    case "retire":
      return retire(state, action.story ?? "", turn);
    case "endanger":
      return endanger(state, action, turn);
    case "edge":
      return setEdge(state, action, turn);
    case "waive":
      return waive(state, action, turn);
    case "mend":
      return mend(state, action, turn);
    case "cancel":
      return cancel(state, action.player, turn);
    case "cast":
      return castExtra(state, action, turn);
    case "introduce":
      return introduce(state, action.id, turn);
    case "dismiss":
      return dismiss(state, action.id, turn);
    case "chart":
      return chart(state, action, turn);
    case "unchart":
      return unchart(state, action.id, turn);
    default:
      return action satisfies never;
  }
}
