/** A check, from the GM's call to its result. */

import { barIf } from "../../../engine/bars.ts";
import { isOn } from "../../../engine/house-rules.ts";
import type { ActionOf } from "../actions.ts";
import { ATTRIBUTES, type Attribute, DIFFICULTY, MOST, type Result } from "../content.ts";
import { FAILURE_TEACHES } from "../house-rules.ts";
import type { Check, Foe, Kitty, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { barWound, reveal, wound } from "./foes.ts";
import { barAct, isIncapacitated } from "./harm.ts";
import {
  barDirect,
  barKitty,
  byId,
  namedFoe,
  namedKitty,
  ownKitty,
  type Person,
} from "./lookup.ts";
import {
  bestSize,
  isReady,
  misses,
  poolOf,
  resultOf,
  sizeOf,
  successes,
  usePower,
} from "./pool.ts";
import { hasTreat, spendTreat } from "./treats.ts";

const FOLLOWS: Record<Result, Check["awaits"] | undefined> = {
  failure: "complication",
  "success-but": "complication",
  success: undefined,
  "success-and": "bonus",
  super: "super-bonus",
};

function foeFaced(
  state: State,
  { foe: id, difficulty }: ActionOf<"call" | "roll">,
  turn: Turn,
): Foe | undefined {
  if (id === undefined) return undefined;
  turn.forbid(barIf(difficulty, "two-targets"));
  const foe = namedFoe(state, id, turn);
  turn.forbid(barIf(foe.defeated, "foe-defeated"));
  return foe;
}

/** Whether a kitty could roll, once its open choices are made. */
export function canAnswer(table: Table, kitty: Kitty, attribute: Attribute): boolean {
  return !isIncapacitated(kitty) && !kitty.unableToAct && bestSize(table, kitty, attribute) > 0;
}

export function canAnyoneRoll(table: Table): boolean {
  return table.kitties.some((kitty) => ATTRIBUTES.some((each) => canAnswer(table, kitty, each)));
}

export function call(state: State, action: ActionOf<"call">, turn: Turn): void {
  turn.forbid(barDirect(state, turn.actor));
  const { attribute, goal, player } = action;
  const foe = foeFaced(state, action, turn);
  const one = player ? namedKitty(state, player, turn) : undefined;
  const called = (one ? [one] : state.kitties).filter((kitty) =>
    canAnswer(state, kitty, attribute),
  );
  turn.forbid(barIf(called.length === 0, "cannot-roll"));
  const difficulty = action.difficulty ?? DIFFICULTY.typical;
  for (const kitty of called) {
    const against = foe ? { foe: foe.id } : { difficulty };
    kitty.call = { prompt: turn.prompt, attribute, against, goal, everyone: !one };
  }
  turn.tell({
    type: "called",
    kitty: one?.name,
    attribute,
    goal,
    ...(foe ? { foe: foe.name } : { difficulty }),
  });
}

export function pass(state: State, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  turn.forbid(barIf(!kitty.call, "not-called"));
  delete kitty.call;
  turn.tell({ type: "passed", kitty: kitty.name });
}

export function barRoll(table: Table, player: Person): Bar {
  return barKitty(
    table,
    player,
    (kitty) => barAct(table, kitty) ?? barIf(kitty.check, "check-open"),
  );
}

/** No attribute gives a die, even with every extra. */
export function barEmptyPaws(table: Table, kitty: Kitty): Bar {
  return barIf(
    ATTRIBUTES.every((each) => bestSize(table, kitty, each) === 0),
    "cannot-roll",
  );
}

export function roll(state: State, action: ActionOf<"roll">, turn: Turn): void {
  turn.forbid(barRoll(state, turn.actor));
  const { attribute } = action;
  const kitty = ownKitty(state, turn);
  const foe = foeFaced(state, action, turn);
  const talent = byId(kitty.talents, action.talent);
  const power = byId(kitty.powers, action.power);
  turn.forbid(barIf(action.talent && !talent, "no-such-talent"));
  turn.forbid(barIf(action.power && !power, "no-such-power"));
  turn.forbid(barIf(power && !isReady(state, power), "power-spent"));
  const pool = poolOf(kitty, attribute, talent?.name, power?.name);
  if (sizeOf(pool) === 0) turn.refuse({ why: "no-dice", pool });

  const difficulty = foe ? reveal(foe, attribute) : (action.difficulty ?? DIFFICULTY.typical);
  const dice = turn.chance.roll(sizeOf(pool));
  const borrowed = power && usePower(power);
  kitty.bonusDice = 0;
  kitty.penaltyDice = 0;
  if (kitty.call?.attribute === attribute) delete kitty.call;
  state.scene.rolled = true;
  turn.tell({
    type: "rolled",
    kitty: kitty.name,
    pool,
    borrowed,
    difficulty,
    foe: foe?.name,
    goal: action.goal,
    dice,
  });

  const check: Check = {
    prompt: turn.prompt,
    awaits: "reroll",
    dice,
    difficulty,
    foe: foe?.id,
    hurts: !action.gentle,
  };
  kitty.check = check;
  const couldImprove = misses(check).length > 0 && resultOf(check) !== "super";
  if (!couldImprove || !hasTreat(kitty)) stand(state, kitty, check, turn);
}

function rerollOffer(kitty: Kitty, turn: Turn): Check {
  return kitty.check?.awaits === "reroll" ? kitty.check : turn.refuse({ why: "no-reroll" });
}

export function keep(state: State, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  stand(state, kitty, rerollOffer(kitty, turn), turn);
}

/** One Treat a check, so the new dice stand. */
export function reroll(state: State, action: ActionOf<"reroll">, turn: Turn): void {
  const kitty = ownKitty(state, turn);
  const free = spendTreat(kitty, turn);
  const check = rerollOffer(kitty, turn);
  const places = new Set(action.dice ?? misses(check));
  turn.forbid(
    barIf(places.size === 0 || [...places].some((place) => !(place in check.dice)), "bad-dice"),
  );
  check.dice = check.dice.flatMap((pips, place) =>
    places.has(place) ? turn.chance.roll(1) : pips,
  );
  const { dice, difficulty } = check;
  turn.tell({ type: "rerolled", kitty: kitty.name, free, count: places.size, difficulty, dice });
  stand(state, kitty, check, turn);
}

/** The dice are final. Any success gives a foe one Owie; a second comes only as a super bonus. */
export function stand(state: State, kitty: Kitty, check: Check, turn: Turn): void {
  const result = resultOf(check);
  const experience = result === "failure" && isOn(state, FAILURE_TEACHES);
  if (experience) gainExperience(kitty, 1);
  turn.tell({ type: "resolved", kitty: kitty.name, successes: successes(check), experience });
  const foe = byId(state.foes, check.foe);
  if (result !== "failure" && check.hurts && foe && !barWound(foe)) wound(foe, turn);

  const awaits = FOLLOWS[result];
  if (awaits) kitty.check = { ...check, awaits, prompt: turn.prompt };
  else delete kitty.check;
}

export function gainExperience(kitty: Kitty, points: number): void {
  kitty.experience = Math.min(kitty.experience + points, MOST.experience);
}
