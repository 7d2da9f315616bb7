import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import { appoint } from "./captain.ts";
import { confirm, setClass } from "./classes.ts";
import { call, cancel, suggest } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { bidForCaptain, close, pass, propose } from "./election.ts";
import { lastCall, tellEpilogue, vote } from "./ending.ts";
import { takeSide, turnAway, withdraw } from "./helpers.ts";
import { fire } from "./laser.ts";
import { endNarration, endScene, enter, setScene, sitOut } from "./scene.ts";
import { settle } from "./settle.ts";
import { addToHouse, begin, create, describe, join, rewriteHouse } from "./setup.ts";
import { bidForWorld, bidInConflict, distract } from "./showdown.ts";
import { judge, judgeAll, swap } from "./verdicts.ts";

export function act(state: State, action: Action, context: RuleContext): void {
  apply(state, action, context);
  settle(state, context);
}

function apply(state: State, action: Action, context: RuleContext): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, context);
    case "create":
      return create(state, action, context);
    case "describe":
      return describe(state, action, context);
    case "house":
      return rewriteHouse(state, action, context);
    case "add-to-house":
      return addToHouse(state, action, context);
    case "begin":
      return begin(state, context);
    case "propose":
      return propose(state, action, context);
    case "pass":
      return pass(state, context);
    case "close":
      return close(state, context);
    case "appoint":
      return appoint(state, action, context);
    case "bid":
      return state.phase.name === "election"
        ? bidForCaptain(state, action.card, context)
        : bidInConflict(state, action, context);
    case "set-scene":
      return setScene(state, action.premise, context);
    case "suggest":
      return suggest(state, action, context);
    case "enter":
      return enter(state, context);
    case "sit-out":
      return sitOut(state, context);
    case "end-scene":
      return endScene(state, context);
    case "fire":
      return fire(state, action, context);
    case "conflict":
      return call(state, action, context);
    case "take-side":
      return takeSide(state, action, context);
    case "withdraw":
      return withdraw(state, context);
    case "turn-away":
      return turnAway(state, action, context);
    case "set-class":
      return setClass(state, action, context);
    case "confirm":
      return confirm(state, context);
    case "cancel":
      return cancel(state, context);
    case "world":
      return bidForWorld(state, action, context);
    case "distract":
      return distract(state, action.distraction ?? "", context);
    case "open-verdicts":
      return endNarration(state, context);
    case "verdicts":
      return judgeAll(state, action, context);
    case "judge":
      return judge(state, action, context);
    case "swap":
      return swap(state, action.slot, context);
    case "last-call":
      return lastCall(state, context);
    case "vote":
      return vote(state, action.agree, context);
    case "epilogue":
      return tellEpilogue(state, action.story, context);
    default:
      return action satisfies never;
  }
}
