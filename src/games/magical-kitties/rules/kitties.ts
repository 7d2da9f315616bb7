/** Making, bringing and editing kitties. */

import { refuseIf } from "../../../engine/guards.ts";
import { isSameName } from "../../../engine/names.ts";
import { guardFreeSeat, guardName } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf, Sheet } from "../actions.ts";
import { type Attributes, MOST, SEATS } from "../content.ts";
import { startingSpread, treatsEachEpisode } from "../house-rules.ts";
import { FLAWS, HUMANS, LOOKS, NAMES, POWERS, TALENTS } from "../ideas.ts";
import type { Id, Kitty, PublicState, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { owieLimitOf, trackIncapacity } from "./harm.ts";
import { byId, guardKitty, newId, ownKitty, type Person, players } from "./lookup.ts";

export function guardJoin(state: PublicState, player: Person): GuardResult {
  return guardFreeSeat(SEATS, state, players(state), player);
}

/** In mid-episode a new kitty would wipe away hurts and refill Treats. */
export function guardSwap(state: PublicState, player: Person): GuardResult {
  return (
    guardKitty(state, player) ??
    refuseIf(state.phase !== "lobby" && state.phase !== "rest", "no-swap-now")
  );
}

/** Every different way to share out a new kitty's three numbers. */
export function spreads(state: PublicState): Attributes[] {
  const scores = startingSpread(state);
  const ways = new Map<string, Attributes>();
  for (const [at, cute] of scores.entries()) {
    const rest = scores.toSpliced(at, 1);
    for (const [cunning = cute, fierce = cute] of [rest, rest.toReversed()]) {
      ways.set(spreadKey({ cute, cunning, fierce }), { cute, cunning, fierce });
    }
  }
  return [...ways.values()];
}

export function spreadKey({ cute, cunning, fierce }: Attributes): string {
  return `${cute}-${cunning}-${fierce}`;
}

function traitsOf({ look, human, flaw, talents, powers }: Kitty): string[] {
  return [look, human, flaw, ...[...talents, ...powers].map(({ name }) => name)];
}

export function join(state: State, wanted: ActionOf<"join">, context: RuleContext): void {
  context.forbid((wanted.swap ? guardSwap : guardJoin)(state, context.actor));
  const { pick } = context.chance;
  const allowed = spreads(state);
  const name = wanted.name ?? pick(NAMES.filter((each) => !guardName(state.kitties, each)));
  const attributes = wanted.attributes ?? pick(allowed);
  context.forbid(refuseIf(!allowed.map(spreadKey).includes(spreadKey(attributes)), "bad-spread"));
  const others = state.kitties.filter(({ player }) => player !== context.actor);
  const taken = others.flatMap(traitsOf);
  /** An idea that no other kitty has, while there is one. */
  const fresh = (ideas: readonly string[]): string => {
    const free = ideas.filter((idea) => !taken.some((each) => isSameName(each, idea)));
    return pick(free.length > 0 ? free : ideas);
  };
  const power = wanted.power ?? fresh(POWERS.map((each) => each.name));
  // Those who fill in the form describe their kitty themselves, next.
  const isRandom = !wanted.attributes;
  const sheet = {
    name,
    attributes,
    look: isRandom ? fresh(LOOKS) : "",
    human: isRandom ? fresh(HUMANS) : "",
    talents: [wanted.talent ?? fresh(TALENTS)],
    flaw: wanted.flaw ?? fresh(FLAWS),
    powers: [{ name: power, heals: /\bheal/i.test(power), features: [] }],
    experience: 0,
  };
  seat(state, sheet, false, context);
}

export function bring(
  state: State,
  { sheet, swap }: ActionOf<"bring">,
  context: RuleContext,
): void {
  context.forbid((swap ? guardSwap : guardJoin)(state, context.actor));
  seat(state, sheet, true, context);
}

export function sheetOf(kitty: Kitty): Sheet {
  const { name, look, human, attributes, flaw, owieLimit, experience } = kitty;
  const talents = kitty.talents.map((talent) => talent.name);
  const powers = kitty.powers.map(({ name, heals, features }) => ({ name, heals, features }));
  return { name, look, human, attributes, talents, flaw, powers, owieLimit, experience };
}

function seat(state: State, sheet: Sheet, brought: boolean, context: RuleContext): void {
  const player = context.actor;
  context.forbid(guardName(state.kitties, sheet.name, player));
  unseat(state, player);
  const isUnderWay = state.phase === "opening" || state.phase === "scene";
  state.kitties.push({
    player,
    ...sheet,
    talents: sheet.talents.map((name) => ({ id: newId(state), name })),
    powers: sheet.powers.map((power) => ({ id: newId(state), ...power, used: false })),
    treats: isUnderWay ? treatsEachEpisode(state) : 0,
    freeTreats: 0,
    owies: 0,
    injuries: 0,
    freshInjuries: 0,
    bonusDice: 0,
    penaltyDice: 0,
    unableToAct: false,
  });
  context.emit({
    type: "joined",
    player,
    kitty: sheet.name,
    brought,
    late: state.stage !== "lobby",
  });
}

/** Whatever waited on a kitty is kept with it, and so goes with it. */
export function unseat(state: State, player: PlayerId): void {
  state.kitties = state.kitties.filter((kitty) => kitty.player !== player);
}

export function describe(
  state: State,
  { name, look, human }: ActionOf<"describe">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  context.forbid(guardName(state.kitties, name, context.actor));
  context.emit({ type: "described", was: kitty.name, kitty: name, look, human });
  Object.assign(kitty, { name, look, human });
}

export function setTraits(
  state: State,
  { talents, flaw }: ActionOf<"traits">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  kitty.talents = talents.map((name) => ({ id: newId(state), name }));
  kitty.flaw = flaw;
  context.emit({ type: "traits-changed", kitty: kitty.name, talents, flaw });
}

export function setNumbers(
  state: State,
  { attributes, owieLimit }: ActionOf<"numbers">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  trackIncapacity(kitty, context, () => {
    kitty.attributes = { ...attributes };
    if (owieLimit !== owieLimitOf(state, kitty)) kitty.owieLimit = owieLimit;
    context.emit({ type: "numbers-changed", kitty: kitty.name, attributes, owieLimit });
  });
}

/** Rewrites a power, or with none named, adds one. */
export function setPower(
  state: State,
  { power: id, sheet }: ActionOf<"power">,
  context: RuleContext,
): void {
  const kitty = ownKitty(state, context);
  if (id) {
    Object.assign(byId(kitty.powers, id) ?? context.refuse({ why: "no-such-power" }), sheet);
  } else {
    context.forbid(refuseIf(kitty.powers.length >= MOST.powers, "too-many-powers"));
    kitty.powers.push({ id: newId(state), ...sheet, used: false });
  }
  const { name: power, heals, features } = sheet;
  context.emit({ type: "power-changed", kitty: kitty.name, power, heals, features });
}

export function dropPower(state: State, id: Id, context: RuleContext): void {
  const kitty = ownKitty(state, context);
  const power = byId(kitty.powers, id) ?? context.refuse({ why: "no-such-power" });
  context.forbid(refuseIf(kitty.powers.length === 1, "last-power"));
  kitty.powers = kitty.powers.filter((other) => other !== power);
  context.emit({ type: "power-dropped", kitty: kitty.name, power: power.name });
}
