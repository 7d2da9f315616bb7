import type { Action } from "../actions.ts";
import type { State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { call, keep, pass, reroll, roll } from "./check.ts";
import {
  endEpisode,
  finish,
  giveExperience,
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
  release,
  removeFoe,
} from "./foes.ts";
import { answerThreat, dealOwie, healByPower } from "./harm.ts";
import { bring, describe, dropPower, join, setNumbers, setPower, setTraits } from "./kitties.ts";
import { complicate, free, rule, suggest, takeBonus, takeSuperBonus } from "./outcomes.ts";
import { settle } from "./settle.ts";
import { addToStory, award, borrow } from "./treats.ts";

export function act(state: State, action: Action, turn: Turn): void {
  apply(state, action, turn);
  settle(state, turn);
}

function apply(state: State, action: Action, turn: Turn): unknown {
  switch (action.type) {
    case "join":
      return join(state, action, turn);
    case "bring":
      return bring(state, action, turn);
    case "describe":
      return describe(state, action, turn);
    case "traits":
      return setTraits(state, action, turn);
    case "numbers":
      return setNumbers(state, action, turn);
    case "power":
      return setPower(state, action, turn);
    case "drop-power":
      return dropPower(state, action.power, turn);
    case "call":
      return call(state, action, turn);
    case "pass":
      return pass(state, turn);
    case "roll":
      return roll(state, action, turn);
    case "keep":
      return keep(state, turn);
    case "reroll":
      return reroll(state, action, turn);
    case "complication":
      return complicate(state, action, turn);
    case "bonus":
      return takeBonus(state, action.choice, turn);
    case "super-bonus":
      return takeSuperBonus(state, action.choice, turn);
    case "suggest":
      return suggest(state, action.text, turn);
    case "rule":
      return rule(state, action, turn);
    case "injury":
      return answerThreat(state, action.avoid, turn);
    case "borrow":
      return borrow(state, action, turn);
    case "story":
      return addToStory(state, action.text, turn);
    case "award":
      return award(state, action, turn);
    case "owie":
      return dealOwie(state, action.player, turn);
    case "free":
      return free(state, action.player, turn);
    case "heal":
      return healByPower(state, action, turn);
    case "foe-heal":
      return healByReaction(state, action, turn);
    case "add-foe":
      return addFoe(state, action.sheet, turn);
    case "ready-foe":
      return addReadyFoe(state, action.ready, turn);
    case "edit-foe":
      return editFoe(state, action, turn);
    case "foe-owie":
      return dealFoeOwie(state, action.foe, turn);
    case "release":
      return release(state, action.foe, turn);
    case "remove-foe":
      return removeFoe(state, action.foe, turn);
    case "start-episode":
      return startEpisode(state, action, turn);
    case "reset":
      return reset(state, action.heal, turn);
    case "next-scene":
      return nextScene(state, action, turn);
    case "name-episode":
      return nameEpisode(state, action.title, turn);
    case "name-scene":
      return nameScene(state, action.title, turn);
    case "end-episode":
      return endEpisode(state, turn);
    case "experience":
      return giveExperience(state, action.feats, turn);
    case "finish":
      return finish(state, turn);
    default:
      return action satisfies never;
  }
}
