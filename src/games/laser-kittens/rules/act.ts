import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { appoint } from "./captain.ts";
import { call, cancel, confirm, setClass, takeSide } from "./conflict.ts";
import { bidForCaptain, close, pass, propose } from "./election.ts";
import { lastCall, tellEpilogue, vote } from "./ending.ts";
import { fire } from "./laser.ts";
import { endScene, enter, sitOut } from "./scene.ts";
import { settle } from "./settle.ts";
import { begin, create, describe, join, rewriteHouse } from "./setup.ts";
import { bidForWorld, bidInConflict, distract } from "./showdown.ts";
import { judge, swap } from "./verdicts.ts";

export function act(state: State, action: Action, turn: Turn): void {
  apply(state, action, turn);
  settle(state, turn);
}

function apply(state: State, action: Action, turn: Turn): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, turn);
    case "create":
      return create(state, action, turn);
    case "describe":
      return describe(state, action, turn);
    case "house":
      return rewriteHouse(state, action, turn);
    case "begin":
      return begin(state, turn);
    case "propose":
      return propose(state, action, turn);
    case "pass":
      return pass(state, turn);
    case "close":
      return close(state, turn);
    case "appoint":
      return appoint(state, action, turn);
    case "bid":
      return state.phase.name === "election"
        ? bidForCaptain(state, action.card, turn)
        : bidInConflict(state, action, turn);
    case "enter":
      return enter(state, turn);
    case "sit-out":
      return sitOut(state, turn);
    case "end-scene":
      return endScene(state, turn);
    case "fire":
      return fire(state, action, turn);
    case "conflict":
      return call(state, action, turn);
    case "take-side":
      return takeSide(state, action, turn);
    case "set-class":
      return setClass(state, action, turn);
    case "confirm":
      return confirm(state, turn);
    case "cancel":
      return cancel(state, turn);
    case "world":
      return bidForWorld(state, action, turn);
    case "distract":
      return distract(state, action.distraction, turn);
    case "judge":
      return judge(state, action, turn);
    case "swap":
      return swap(state, action.slot, turn);
    case "last-call":
      return lastCall(state, turn);
    case "vote":
      return vote(state, action.agree, turn);
    case "epilogue":
      return tellEpilogue(state, action.story, turn);
    default:
      return action satisfies never;
  }
}
