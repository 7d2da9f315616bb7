/** A check, from the GM's call to its result. */

import { refuseIf } from "../../../engine/guards.ts";
import { isOn } from "../../../engine/house-rules.ts";
import type { ActionOf } from "../actions.ts";
import { ATTRIBUTES, type Attribute, DIFFICULTY, MOST, type Result } from "../content.ts";
import { FAILURE_TEACHES } from "../house-rules.ts";
import type { Against, Call, Check, Foe, Kitty, PublicState, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { guardWound, putInScene, reveal, wound } from "./foes.ts";
import { guardAct, isIncapacitated } from "./harm.ts";
import {
  byId,
  guardDirect,
  guardKitty,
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
import { fromRoll, sourceOf } from "./sources.ts";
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
  context: RuleContext,
): Foe | undefined {
  if (id === undefined) return undefined;
  context.forbid(refuseIf(difficulty, "two-targets"));
  const foe = namedFoe(state, id, context);
  context.forbid(refuseIf(foe.defeated, "foe-defeated"));
  putInScene(state, foe);
  return foe;
}

/** Whether a kitty could roll, once its open choices are made. */
export function canAnswer(state: PublicState, kitty: Kitty, attribute: Attribute): boolean {
  return !isIncapacitated(kitty) && !kitty.unableToAct && bestSize(state, kitty, attribute) > 0;
}

export function canAnyoneRoll(state: PublicState): boolean {
  return state.kitties.some((kitty) => ATTRIBUTES.some((each) => canAnswer(state, kitty, each)));
}

/** The one kitty that the GM names, or everyone, less any who could not roll. */
export function calledKitties(
  state: PublicState,
  { player, attribute }: ActionOf<"call">,
): Kitty[] {
  return state.kitties.filter(
    (kitty) => (!player || kitty.player === player) && canAnswer(state, kitty, attribute),
  );
}

export function call(state: State, action: ActionOf<"call">, context: RuleContext): void {
  context.forbid(guardDirect(state, context.actor));
  const { attribute, goal, player } = action;
  const foe = foeFaced(state, action, context);
  const one = player ? namedKitty(state, player, context) : undefined;
  const called = calledKitties(state, action);
  context.forbid(refuseIf(called.length === 0, "cannot-roll"));
  const difficulty = action.difficulty ?? DIFFICULTY.typical;
  const gentle = foe?.kind === "foe" && action.gentle && { gentle: true };
  const replaces = called.filter((kitty) => kitty.call).map(({ name }) => name);
  for (const kitty of called) {
    delete kitty.rerollable;
    const against = foe ? { foe: foe.id, ...gentle } : { difficulty };
    kitty.call = { prompt: context.prompt, attribute, against, goal, everyone: !one };
  }
  context.emit({
    type: "called",
    kitty: one?.name,
    attribute,
    goal,
    ...(foe ? { foe: foe.name } : { difficulty }),
    ...gentle,
    call: context.prompt,
    ...(replaces.length > 0 && { replaces }),
  });
}

export function pass(state: State, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  context.forbid(refuseIf(!kitty.call, "not-called"));
  const source = sourceOf(kitty, { call: kitty.call?.prompt });
  delete kitty.call;
  context.emit({ type: "passed", kitty: kitty.name, source });
}

export function guardRoll(state: PublicState, player: Person): GuardResult {
  return guardKitty(
    state,
    player,
    (kitty) => guardAct(state, kitty) ?? refuseIf(kitty.check, "check-open"),
  );
}

/** Refuses a kitty to whom no attribute gives a die, even with every extra. */
export function guardHasDice(state: PublicState, kitty: Kitty): GuardResult {
  return refuseIf(
    ATTRIBUTES.every((each) => bestSize(state, kitty, each) === 0),
    "cannot-roll",
  );
}

/**
 * Whether a roll answers a call. A call against a foe takes that very foe, or an answer would give
 * its difficulty away.
 */
function answers(
  call: Call,
  attribute: Attribute,
  difficulty: number,
  foe: Foe | undefined,
): boolean {
  const { against } = call;
  return (
    call.attribute === attribute &&
    ("foe" in against ? against.foe === foe?.id : against.difficulty === difficulty)
  );
}

export function isGentle(against: Against): boolean {
  return "foe" in against && against.gentle === true;
}

export function roll(state: State, action: ActionOf<"roll">, context: RuleContext): void {
  context.forbid(guardRoll(state, context.actor));
  const { attribute } = action;
  const kitty = ownKitty(state, context);
  const foe = foeFaced(state, action, context);
  const talent = byId(kitty.talents, action.talent);
  const power = byId(kitty.powers, action.power);
  context.forbid(refuseIf(action.talent && !talent, "no-such-talent"));
  context.forbid(refuseIf(action.power && !power, "no-such-power"));
  context.forbid(refuseIf(power && !isReady(state, power), "power-spent"));
  const pool = poolOf(kitty, attribute, talent?.name, power?.name);
  if (sizeOf(pool) === 0) context.refuse({ why: "no-dice", pool });

  const difficulty = foe ? reveal(foe, attribute) : (action.difficulty ?? DIFFICULTY.typical);
  const dice = context.chance.roll(sizeOf(pool));
  const borrowed = power && usePower(power);
  kitty.bonusDice = 0;
  kitty.penaltyDice = 0;
  const call =
    kitty.call && answers(kitty.call, attribute, difficulty, foe) ? kitty.call : undefined;
  const gentle = action.gentle || (call && isGentle(call.against));
  const check: Check = {
    prompt: context.prompt,
    awaits: "reroll",
    dice,
    difficulty,
    foe: foe?.id,
    hurts: !gentle,
    ...(call && { call: call.prompt }),
  };
  if (call) delete kitty.call;
  delete kitty.rerollable;
  kitty.lastTarget = foe ? { foe: foe.id, ...(gentle && { gentle }) } : { difficulty };
  state.scene.rolled = true;
  state.scene.rolls = (state.scene.rolls ?? 0) + 1;
  context.emit({
    type: "rolled",
    source: sourceOf(kitty, check),
    kitty: kitty.name,
    pool,
    borrowed,
    difficulty,
    foe: foe?.name,
    goal: action.keepsGoal ? call?.goal : action.goal,
    dice,
    ...(call && { called: true }),
  });

  kitty.check = check;
  if (misses(check).length > 0 && resultOf(check) !== "super" && hasTreat(kitty)) {
    // A reroll comes before any consequence, so play waits only if there would be one.
    const wounds = check.hurts && foe?.kind === "foe";
    if (wounds || FOLLOWS[resultOf(check)] === "complication") return;
    if (context.older?.waitsForEveryReroll) return;
    kitty.rerollable = { ...check };
  }
  stand(state, kitty, check, context);
}

export function rerollOffer({ check, rerollable }: Kitty): Check | undefined {
  return check?.awaits === "reroll" ? check : rerollable;
}

export function keep(state: State, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const check = rerollOffer(kitty) ?? context.refuse({ why: "no-reroll" });
  if (kitty.rerollable) delete kitty.rerollable;
  else stand(state, kitty, check, context);
}

/** Rerolls dice for a Treat. A check takes only one, so the new dice stand. */
export function reroll(state: State, action: ActionOf<"reroll">, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const free = spendTreat(kitty, context);
  const check = rerollOffer(kitty) ?? context.refuse({ why: "no-reroll" });
  delete kitty.rerollable;
  const places = new Set(action.dice ?? misses(check));
  context.forbid(
    refuseIf(places.size === 0 || [...places].some((place) => !(place in check.dice)), "bad-dice"),
  );
  check.dice = check.dice.flatMap((pips, place) =>
    places.has(place) ? context.chance.roll(1) : pips,
  );
  const { dice, difficulty } = check;
  fromRoll(context, sourceOf(kitty, check)).emit({
    type: "rerolled",
    kitty: kitty.name,
    free,
    count: places.size,
    difficulty,
    dice,
  });
  stand(state, kitty, check, context);
}

/** Makes the dice final. Any success gives a foe one Owie; a second comes only as a super bonus. */
export function stand(state: State, kitty: Kitty, check: Check, given: RuleContext): void {
  const context = fromRoll(given, sourceOf(kitty, check));
  const result = resultOf(check);
  const experience = result === "failure" && isOn(state, FAILURE_TEACHES);
  if (experience) gainExperience(kitty, 1);
  context.emit({ type: "resolved", kitty: kitty.name, successes: successes(check), experience });
  const foe = byId(state.foes, check.foe);
  if (result !== "failure" && foe && !guardWound(foe)) {
    if (check.hurts) wound(foe, context);
    else context.emit({ type: "spared", foe: foe.name });
  }

  const awaits = FOLLOWS[result];
  if (awaits) kitty.check = { ...check, awaits, prompt: context.prompt };
  else delete kitty.check;
}

export function gainExperience(kitty: Kitty, points: number): void {
  kitty.experience = Math.min(kitty.experience + points, MOST.experience);
}
