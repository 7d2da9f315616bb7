/** A stand-in's lasting choices: its bond, its new moves, and its next cat. */

import type { Mind } from "../../../engine/stand-ins.ts";
import type { Action } from "../actions.ts";
import { guardBond, partnersFor } from "../rules/bonds.ts";
import { guardJoin, guardLearn, learnable } from "../rules/cats.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";

export function newCat(view: View, { people, chance }: Mind): Action | undefined {
  if (guardJoin(view, view.viewer)) return undefined;
  const friends = view.cats.filter(({ player, fate }) => people.includes(player) && !fate);
  return { type: "join", ...(friends.length > 0 && { bond: chance.pick(friends).player }) };
}

/** It bonds with a person's cat if it can, and changes to one who arrives before play begins. */
function bond(view: View, cat: Cat, { people, chance }: Mind): Action | undefined {
  if (guardBond(view, cat.player) || (cat.bond && people.includes(cat.bond))) return undefined;
  const friends = partnersFor(view, cat).filter(({ player }) => people.includes(player));
  if (friends.length > 0) return { type: "bond", partner: chance.pick(friends).player };
  return cat.bond || cat.bondWaits ? undefined : { type: "bond" };
}

/** It prefers a move that brings dice, since those are the ones that it knows how to use. */
function learn(view: View, cat: Cat, { chance }: Mind): Action | undefined {
  if (guardLearn(view, cat.player)) return undefined;
  const moves = learnable(view, cat);
  const handy = moves.filter(({ claims }) => claims?.some(({ dice }) => dice));
  return { type: "learn", move: chance.pick(handy.length > 0 ? handy : moves).id };
}

export function lastingChoice(view: View, cat: Cat, mind: Mind): Action | undefined {
  return cat.fate ? { type: "retire" } : (bond(view, cat, mind) ?? learn(view, cat, mind));
}
