import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { call, keep, pass, reroll, roll } from "./check.ts";
import { describe, dropPower, setNumbers, setPower, setTraits } from "./editing.ts";
import {
  endEpisode,
  finish,
  firstScene,
  giveExperience,
  lastCall,
  nameEpisode,
  nameScene,
  nextScene,
  reset,
  startEpisode,
} from "./episodes.ts";
import {
  addFoe,
  addReadyFoe,
  dealFoeOwie,
  editFoe,
  healByReaction,
  leaveBehind,
  release,
  removeFoe,
} from "./foes.ts";
import { dropRequest, grow } from "./growth.ts";
import { answerThreat, dealOwie, healByPower } from "./harm.ts";
import { bring, join, review, swapBack } from "./kitties.ts";
import {
  complicate,
  free,
  offerFlaw,
  rule,
  suggest,
  takeBonus,
  takeSuperBonus,
} from "./outcomes.ts";
import { settle } from "./settle.ts";
import { addToStory, award, borrow } from "./treats.ts";

export function act(state: State, action: Action, context: RuleContext): void {
  apply(state, action, context);
  settle(state, context);
}

function apply(state: State, action: Action, context: RuleContext): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, context);
    case "bring":
      return bring(state, action, context);
    case "review":
      return review(state, action, context);
    case "swap-back":
      return swapBack(state, action, context);
    case "describe":
      return describe(state, action, context);
    case "traits":
      return setTraits(state, action, context);
    case "numbers":
      return setNumbers(state, action, context);
    case "power":
      return setPower(state, action, context);
    case "drop-power":
      return dropPower(state, action.power, context);
    case "grow":
      return grow(state, action, context);
    case "drop-request":
      return dropRequest(state, action.player, context);
    case "call":
      return call(state, action, context);
    case "pass":
      return pass(state, context);
    case "roll":
      return roll(state, action, context);
    case "keep":
      return keep(state, context);
    case "reroll":
      return reroll(state, action, context);
    case "complication":
      return complicate(state, action, context);
    case "bonus":
      return takeBonus(state, action.choice, context);
    case "super-bonus":
      return takeSuperBonus(state, action.choice, context);
    case "offer-flaw":
      return offerFlaw(state, context);
    case "suggest":
      return suggest(state, action.text, context);
    case "rule":
      return rule(state, action, context);
    case "injury":
      return answerThreat(state, action.avoid, context);
    case "borrow":
      return borrow(state, action, context);
    case "story":
      return addToStory(state, action.text, context);
    case "award":
      return award(state, action, context);
    case "owie":
      return dealOwie(state, action.player, context);
    case "free":
      return free(state, action.player, context);
    case "heal":
      return healByPower(state, action, context);
    case "foe-heal":
      return healByReaction(state, action, context);
    case "add-foe":
      return addFoe(state, action.sheet, context);
    case "ready-foe":
      return addReadyFoe(state, action.ready, context);
    case "edit-foe":
      return editFoe(state, action, context);
    case "foe-owie":
      return dealFoeOwie(state, action.foe, context);
    case "release":
      return release(state, action.foe, context);
    case "remove-foe":
      return removeFoe(state, action.foe, context);
    case "start-episode":
      return startEpisode(state, action, context);
    case "reset":
      return reset(state, action.heal, context);
    case "first-scene":
      return firstScene(state, action.title ?? "", context);
    case "leave-behind":
      return leaveBehind(state, action.foes, context);
    case "next-scene":
      return nextScene(state, action, context);
    case "name-episode":
      return nameEpisode(state, action.title, context);
    case "name-scene":
      return nameScene(state, action.title, context);
    case "end-episode":
      return endEpisode(state, context);
    case "experience":
      return giveExperience(state, action.feats, context);
    case "finish":
      return finish(state, context);
    case "last-call":
      return lastCall(state, context);
    default:
      return action satisfies never;
  }
}
