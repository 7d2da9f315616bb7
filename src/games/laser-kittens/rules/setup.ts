import { refuseIf } from "../../../engine/guards.ts";
import { isSameName } from "../../../engine/names.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { READY_IDS, READY_KITTENS, type ReadyId, SEATS, type Sheet } from "../content.ts";
import type { Kitten, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { deal } from "./deck.ts";
import { openElection } from "./election.ts";
import { guardHost, guardSeated, isShortHanded, kittenIf, kittenOf, who } from "./lookup.ts";

export function guardJoin(state: State, player: PlayerId): GuardResult {
  return (
    refuseIf(kittenIf(state, player), "already-seated") ??
    refuseIf(state.kittens.length >= SEATS.max, "table-full")
  );
}

function isNameTaken(state: State, name: string): boolean {
  return state.kittens.some((kitten) => isSameName(kitten.name, name));
}

/** A ready-made kitten may be renamed, so it is known by its cry too. */
export function freeKittens(state: State): ReadyId[] {
  return READY_IDS.filter((id) => {
    const { name, cry } = READY_KITTENS[id];
    return !isNameTaken(state, name) && state.kittens.every((kitten) => kitten.cry !== cry);
  });
}

export function join(state: State, { kitten, name }: ActionOf<"join">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  const free = freeKittens(state);
  context.forbid(
    refuseIf(kitten === "random" ? free.length === 0 : !free.includes(kitten), "kitten-taken"),
  );
  const sheet = READY_KITTENS[kitten === "random" ? context.chance.pick(free) : kitten];
  seat(state, { ...sheet, name: name ?? sheet.name }, context);
}

/** One's own kitten has two As, two Bs and a C, like the ready-made ones. */
export function create(state: State, sheet: ActionOf<"create">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  const { aClasses, cClass } = sheet;
  context.forbid(
    refuseIf(aClasses.length !== 2 || new Set([...aClasses, cClass]).size !== 3, "bad-grades"),
  );
  seat(state, sheet, context);
}

function seat(
  state: State,
  { name, cry, power, aClasses, cClass }: Sheet,
  context: RuleContext,
): void {
  context.forbid(refuseIf(isNameTaken(state, name), "name-taken"));
  const player = context.actor;
  const sheet = { name, cry, power, aClasses: [...aClasses], cClass };
  const kitten: Kitten = { player, ...sheet, description: "", hand: [], laser: [] };
  const late = state.stage === "playing";
  state.kittens.push(kitten);
  context.emit({ type: "joined", who: who(state, player), late });
  context.emitTo(player, { type: "welcomed", who: who(state, player) });
  if (late) deal(state, kitten, context);
}

export function describe(
  state: State,
  { description }: ActionOf<"describe">,
  context: RuleContext,
): void {
  context.forbid(guardSeated(state, context.actor));
  kittenOf(state, context.actor).description = description;
  context.emit({ type: "described", who: who(state, context.actor), description });
}

export function rewriteHouse(state: State, action: ActionOf<"house">, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor));
  state.house = { situations: action.situations, npcs: action.npcs };
  context.emit({ type: "house-rewritten", ...state.house });
}

export function guardBegin(state: State, player: PlayerId): GuardResult {
  return (
    refuseIf(state.stage !== "lobby", "already-begun") ??
    guardHost(state, player) ??
    refuseIf(isShortHanded(state), "too-few")
  );
}

export function begin(state: State, context: RuleContext): void {
  context.forbid(guardBegin(state, context.actor));
  state.stage = "playing";
  for (const kitten of state.kittens) deal(state, kitten, context);
  context.emit({ type: "begun", situations: state.house.situations });
  openElection(state, context);
}
