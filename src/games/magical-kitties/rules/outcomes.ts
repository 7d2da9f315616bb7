/** Complications, bonuses and super bonuses. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf, Bonus, Complication, SuperBonus } from "../actions.ts";
import { MOST } from "../content.ts";
import type { Kitty, State } from "../state.ts";
import type { Turn } from "../terms.ts";
import { addFoe, barHoldOff, react, wound } from "./foes.ts";
import { heal, sufferOwie } from "./harm.ts";
import { barDirect, barNonGm, byId, namedFoe, namedKitty, ownKitty } from "./lookup.ts";

function oneMore(count: number): number {
  return Math.min(count + 1, MOST.extraDice);
}

export function complicate(
  state: State,
  { player, choice }: ActionOf<"complication">,
  turn: Turn,
): void {
  turn.forbid(barNonGm(state, turn.actor));
  const kitty = namedKitty(state, player, turn);
  turn.forbid(barIf(kitty.check?.awaits !== "complication", "no-complication"));
  applyComplication(state, kitty, choice, turn);
  delete kitty.check;
}

function applyComplication(state: State, kitty: Kitty, choice: Complication, turn: Turn): void {
  switch (choice.kind) {
    case "reaction": {
      const foe = namedFoe(state, choice.foe, turn);
      const reaction =
        byId(foe.reactions, choice.reaction) ?? turn.refuse({ why: "no-such-reaction" });
      react(state, foe, reaction, kitty, turn);
      break;
    }
    case "owie":
      sufferOwie(state, kitty, turn);
      break;
    case "sticky":
      kitty.sticky = choice.text ?? "";
      turn.tell({ type: "sticky", kitty: kitty.name, text: choice.text });
      break;
    case "unable":
      kitty.unableToAct = true;
      turn.tell({ type: "unable", kitty: kitty.name });
      break;
    case "penalty":
      kitty.penaltyDice = oneMore(kitty.penaltyDice);
      turn.tell({ type: "penalty", kitty: kitty.name });
      break;
    case "flaw":
      turn.tell({ type: "flaw", kitty: kitty.name, flaw: kitty.flaw });
      break;
    case "disaster":
      addFoe(state, choice, turn);
      break;
    case "other":
      turn.tell({ type: "mishap", kitty: kitty.name, text: choice.text });
      break;
  }
}

export function takeBonus(state: State, choice: Bonus, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  turn.forbid(barIf(kitty.check?.awaits !== "bonus", "no-bonus"));
  delete kitty.check;
  switch (choice.kind) {
    case "friend-die": {
      const friend = namedKitty(state, choice.player, turn);
      turn.forbid(barIf(friend === kitty, "not-yourself"));
      friend.bonusDice = oneMore(friend.bonusDice);
      turn.tell({ type: "friend-die", kitty: kitty.name, friend: friend.name });
      break;
    }
    case "shrug-owie":
      heal(namedKitty(state, choice.player, turn), 1, 0, turn);
      break;
    case "second-goal":
      turn.tell({ type: "second-goal", kitty: kitty.name, text: choice.text });
      break;
    case "hold-off": {
      const foe = namedFoe(state, choice.foe, turn);
      turn.forbid(barHoldOff(foe));
      foe.heldOff = true;
      turn.tell({ type: "held-off", foe: foe.name });
      break;
    }
  }
}

export function takeSuperBonus(state: State, choice: SuperBonus, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  turn.forbid(barIf(kitty.check?.awaits !== "super-bonus", "no-bonus"));
  delete kitty.check;
  switch (choice.kind) {
    case "all-dice":
      for (const each of state.kitties) each.bonusDice = oneMore(each.bonusDice);
      turn.tell({ type: "all-dice", kitty: kitty.name });
      break;
    case "shrug-injury":
      heal(kitty, 0, 1, turn);
      break;
    case "all-shrug": {
      const sore = state.kitties.filter(({ owies }) => owies > 0);
      turn.forbid(barIf(sore.length === 0, "nothing-to-heal"));
      for (const each of sore) each.owies -= 1;
      turn.tell({ type: "all-shrugged" });
      break;
    }
    case "extra-owie":
      wound(namedFoe(state, choice.foe, turn), turn);
      break;
    case "free-treat":
      kitty.freeTreats = Math.min(kitty.freeTreats + 1, MOST.treats);
      turn.tell({ type: "free-treat", kitty: kitty.name });
      break;
  }
}

/** The lists are only examples, so a player may always offer something else. */
export function suggest(state: State, text: string, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  const { check } = kitty;
  if (!check || check.awaits === "reroll") turn.refuse({ why: "no-choice" });
  turn.forbid(barIf(check.idea, "idea-waiting"));
  kitty.check = { ...check, idea: text, prompt: turn.prompt };
  turn.tell({ type: "suggested", kitty: kitty.name, text });
}

export function rule(state: State, { player, approve }: ActionOf<"rule">, turn: Turn): void {
  turn.forbid(barNonGm(state, turn.actor));
  const kitty = namedKitty(state, player, turn);
  if (!kitty.check?.idea) turn.refuse({ why: "no-idea" });
  const { idea, ...check } = kitty.check;
  turn.tell({ type: "ruled", kitty: kitty.name, text: idea, approved: approve });
  if (approve) delete kitty.check;
  else kitty.check = { ...check, prompt: turn.prompt };
}

export function isStuck({ sticky, unableToAct }: Kitty): boolean {
  return unableToAct || sticky !== undefined;
}

export function unstick(kitty: Kitty): void {
  kitty.unableToAct = false;
  delete kitty.sticky;
}

export function free(state: State, player: PlayerId, turn: Turn): void {
  turn.forbid(barDirect(state, turn.actor));
  const kitty = namedKitty(state, player, turn);
  turn.forbid(barIf(!isStuck(kitty), "not-stuck"));
  unstick(kitty);
  turn.tell({ type: "freed", kitty: kitty.name });
}
