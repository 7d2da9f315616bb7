/** What a stand-in does with a bonus or a healing power. A person's kitty comes first. */

import type { Mind } from "../../../engine/stand-ins.ts";
import type { Action, Bonus, SuperBonus } from "../actions.ts";
import { guardHoldOff, guardWound } from "../rules/foes.ts";
import { guardHeal, owieLimitOf } from "../rules/harm.ts";
import { byId } from "../rules/lookup.ts";
import { cures } from "../screens/treats.ts";
import type { Check, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { powersAtHand } from "./rolls.ts";
import { TEMPERS } from "./temper.ts";

/** People's kitties before the others, and the worst hurt of each first. */
function byNeed({ kitties, away }: View, { people }: Mind): Kitty[] {
  const isPerson = ({ player }: Kitty): number => Number(people.includes(player));
  return kitties
    .filter(({ player }) => !away?.includes(player))
    .toSorted((a, b) => isPerson(b) - isPerson(a) || b.injuries - a.injuries || b.owies - a.owies);
}

/** Whether its next Owie would be an Injury. */
function isAtLimit(view: View, kitty: Kitty): boolean {
  return kitty.owies >= owieLimitOf(view, kitty);
}

export function healing(view: View, kitty: Kitty, mind: Mind): Action | undefined {
  const power = powersAtHand(view, kitty, mind).find(({ heals }) => heals);
  if (!power || guardHeal(view, kitty.player)) return undefined;
  const patient = byNeed(view, mind).find((each) => each.injuries > 0 || isAtLimit(view, each));
  const cure = patient && cures(patient)[0];
  return cure && { type: "heal", player: patient.player, power: power.id, ...cure };
}

export function pickBonus(view: View, kitty: Kitty, check: Check, mind: Mind): Bonus {
  const kitties = byNeed(view, mind);
  const needy = kitties.find((each) => isAtLimit(view, each));
  if (needy) return { kind: "shrug-owie", player: needy.player };
  const sore = kitties.find(({ owies }) => owies > 0);
  const friend = kitties.find(({ player }) => player !== kitty.player);
  const foe = byId(view.foes, check.foe);
  const possible: Record<Bonus["kind"], Bonus | false | undefined> = {
    "shrug-owie": sore && { kind: "shrug-owie", player: sore.player },
    "friend-die": friend && { kind: "friend-die", player: friend.player },
    "hold-off": foe && !guardHoldOff(foe) && { kind: "hold-off", foe: foe.id },
    "second-goal": !friend?.call && { kind: "second-goal" },
  };
  return (
    possible[TEMPERS[mind.temperament].bonus] || possible["friend-die"] || { kind: "second-goal" }
  );
}

export function pickSuperBonus(view: View, kitty: Kitty, check: Check, mind: Mind): SuperBonus {
  const { kitties } = view;
  if (kitties.some((each) => isAtLimit(view, each))) return { kind: "all-shrug" };
  if (kitty.injuries > 0) return { kind: "shrug-injury" };
  const foe = byId(view.foes, check.foe);
  // It leaves a foe standing for a person who has yet to roll.
  const isPersonNext = kitties.some(({ player, call }) => call && mind.people.includes(player));
  const mayWound = foe && check.hurts && !isPersonNext && !guardWound(foe);
  const possible: Partial<Record<SuperBonus["kind"], SuperBonus | false | undefined>> = {
    "extra-owie": mayWound && { kind: "extra-owie", foe: foe.id },
    "all-shrug": kitties.some(({ owies }) => owies > 0) && { kind: "all-shrug" },
    "free-treat": { kind: "free-treat" },
  };
  return possible[TEMPERS[mind.temperament].superBonus] || { kind: "all-dice" };
}
