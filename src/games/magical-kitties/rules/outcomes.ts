/** Complications, bonuses and super bonuses. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf, Bonus, Complication, SuperBonus } from "../actions.ts";
import { MOST } from "../content.ts";
import type { Kitty, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { addFoe, guardHoldOff, react, wound } from "./foes.ts";
import { heal, sufferOwie } from "./harm.ts";
import { byId, guardDirect, namedFoe, namedKitty, ownKitty } from "./lookup.ts";
import { fromRoll, sourceOf } from "./sources.ts";

function oneMore(count: number): number {
  return Math.min(count + 1, MOST.extraDice);
}

export function complicate(
  state: State,
  { player, also = [], choice }: ActionOf<"complication">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  for (const each of [player, ...also]) {
    const kitty = namedKitty(state, each, context);
    context.forbid(refuseIf(kitty.check?.awaits !== "complication", "no-complication"));
    const source = sourceOf(kitty, kitty.check);
    applyComplication(state, kitty, choice, fromRoll(context, source));
    if (kitty.threat?.prompt === context.prompt) kitty.threat.source = source;
    delete kitty.check;
  }
}

function applyComplication(
  state: State,
  kitty: Kitty,
  choice: Complication,
  context: RuleContext,
): void {
  switch (choice.kind) {
    case "reaction": {
      const foe = namedFoe(state, choice.foe, context);
      const reaction =
        byId(foe.reactions, choice.reaction) ?? context.refuse({ why: "no-such-reaction" });
      react(state, foe, reaction, kitty, context);
      break;
    }
    case "owie":
      sufferOwie(state, kitty, context);
      break;
    case "sticky":
      kitty.sticky = choice.text ?? "";
      context.emit({ type: "sticky", kitty: kitty.name, text: choice.text });
      break;
    case "unable":
      kitty.unableToAct = true;
      context.emit({ type: "unable", kitty: kitty.name });
      break;
    case "penalty":
      kitty.penaltyDice = oneMore(kitty.penaltyDice);
      context.emit({ type: "penalty", kitty: kitty.name });
      break;
    case "flaw":
      context.emit({ type: "flaw", kitty: kitty.name, flaw: kitty.flaw, player: kitty.player });
      break;
    case "disaster":
      addFoe(state, choice, context);
      break;
    case "other":
      context.emit({ type: "mishap", kitty: kitty.name, text: choice.text });
      break;
  }
}

export function takeBonus(state: State, choice: Bonus, given: RuleContext): void {
  const kitty = ownKitty(state, given);
  const context = fromRoll(given, sourceOf(kitty, kitty.check));
  context.forbid(refuseIf(kitty.check?.awaits !== "bonus", "no-bonus"));
  delete kitty.rerollable;
  delete kitty.check;
  switch (choice.kind) {
    case "friend-die": {
      const friend = namedKitty(state, choice.player, context);
      context.forbid(refuseIf(friend === kitty, "not-yourself"));
      friend.bonusDice = oneMore(friend.bonusDice);
      context.emit({ type: "friend-die", kitty: kitty.name, friend: friend.name });
      break;
    }
    case "shrug-owie":
      heal(namedKitty(state, choice.player, context), 1, 0, context);
      break;
    case "second-goal":
      context.emit({ type: "second-goal", kitty: kitty.name, text: choice.text });
      break;
    case "hold-off": {
      const foe = namedFoe(state, choice.foe, context);
      context.forbid(guardHoldOff(foe));
      foe.heldOff = true;
      context.emit({ type: "held-off", foe: foe.name });
      break;
    }
  }
}

export function takeSuperBonus(state: State, choice: SuperBonus, given: RuleContext): void {
  const kitty = ownKitty(state, given);
  const context = fromRoll(given, sourceOf(kitty, kitty.check));
  context.forbid(refuseIf(kitty.check?.awaits !== "super-bonus", "no-bonus"));
  delete kitty.check;
  switch (choice.kind) {
    case "all-dice":
      for (const each of state.kitties) each.bonusDice = oneMore(each.bonusDice);
      context.emit({ type: "all-dice", kitty: kitty.name });
      break;
    case "shrug-injury":
      heal(kitty, 0, 1, context);
      break;
    case "all-shrug": {
      const sore = state.kitties.filter(({ owies }) => owies > 0);
      context.forbid(refuseIf(sore.length === 0, "nothing-to-heal"));
      for (const each of sore) each.owies -= 1;
      context.emit({ type: "all-shrugged" });
      break;
    }
    case "extra-owie":
      wound(namedFoe(state, choice.foe, context), context);
      break;
    case "free-treat":
      kitty.freeTreats = Math.min(kitty.freeTreats + 1, MOST.treats);
      context.emit({ type: "free-treat", kitty: kitty.name });
      break;
  }
}

/**
 * Offers the GM a player's own complication or bonus. The lists are only examples, so a player
 * always may.
 */
export function suggest(state: State, text: string, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const { check } = kitty;
  if (!check || check.awaits === "reroll") context.refuse({ why: "no-choice" });
  context.forbid(refuseIf(check.idea, "idea-waiting"));
  delete kitty.rerollable;
  kitty.check = { ...check, idea: text, prompt: context.prompt };
  context.emit({ type: "suggested", kitty: kitty.name, text, source: sourceOf(kitty, check) });
}

/** Tells the GM that the player would like the kitty's Flaw as the complication. */
export function offerFlaw(state: State, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const { check, name, flaw } = kitty;
  if (check?.awaits !== "complication") context.refuse({ why: "no-complication" });
  context.forbid(
    refuseIf(check.idea, "idea-waiting") ?? refuseIf(check.offersFlaw, "flaw-offered"),
  );
  check.offersFlaw = true;
  context.emit({ type: "flaw-offered", kitty: name, flaw, source: sourceOf(kitty, check) });
}

export function rule(
  state: State,
  { player, approve }: ActionOf<"rule">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  const kitty = namedKitty(state, player, context);
  if (!kitty.check?.idea) context.refuse({ why: "no-idea" });
  const { idea, ...check } = kitty.check;
  fromRoll(context, sourceOf(kitty, check)).emit({
    type: "ruled",
    kitty: kitty.name,
    text: idea,
    approved: approve,
  });
  if (approve) delete kitty.check;
  else kitty.check = { ...check, prompt: context.prompt };
}

export function isStuck({ sticky, unableToAct }: Kitty): boolean {
  return unableToAct || sticky !== undefined;
}

export function unstick(kitty: Kitty): void {
  kitty.unableToAct = false;
  delete kitty.sticky;
}

export function free(state: State, player: PlayerId, context: RuleContext): void {
  context.forbid(guardDirect(state, context.actor));
  const kitty = namedKitty(state, player, context);
  context.forbid(refuseIf(!isStuck(kitty), "not-stuck"));
  unstick(kitty);
  context.emit({ type: "freed", kitty: kitty.name });
}
