import { refuseIf } from "../../../engine/guards.ts";
import { folded } from "../../../engine/names.ts";
import { guardFreeSeat, guardHost, guardName } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { worded } from "../../../engine/words.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS, READY_IDS, READY_KITTENS, type ReadyId, SEATS, type Sheet } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import type { Kitten, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { deal } from "./deck.ts";
import { openElection } from "./election.ts";
import { houseOf } from "./house.ts";
import { captainIf, guardSeated, isShortHanded, kittenOf, players, who } from "./lookup.ts";
import { settle } from "./settle.ts";

export function guardJoin(state: State, player: PlayerId | undefined): GuardResult {
  return (
    guardFreeSeat(SEATS, state, players(state), player) ??
    refuseIf(state.phase.name === "epilogue", "story-ended")
  );
}

const READY_NAMES = READY_IDS.map((id) => folded(READY_KITTENS[id].name));

export function freeKittens({ kittens }: State): ReadyId[] {
  const names = kittens.map(({ name }) => folded(name));
  return READY_IDS.filter(
    (id, at) =>
      kittens.every(({ ready }) => ready !== id) && names.every((name) => name !== READY_NAMES[at]),
  );
}

export function join(state: State, { kitten, name }: ActionOf<"join">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  const free = freeKittens(state);
  context.forbid(
    refuseIf(kitten === "random" ? free.length === 0 : !free.includes(kitten), "kitten-taken"),
  );
  const ready = kitten === "random" ? context.chance.pick(free) : kitten;
  const sheet = READY_KITTENS[ready];
  seat(state, { ...sheet, name: name ?? sheet.name }, ready, context);
}

/** Whether a sheet has two As, two Bs and a C, like the ready-made ones. */
export function hasFitGrades({ aClasses, cClass }: Sheet): boolean {
  return aClasses.length === 2 && new Set([...aClasses, cClass]).size === 3;
}

export function create(state: State, sheet: ActionOf<"create">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  context.forbid(refuseIf(!hasFitGrades(sheet), "bad-grades"));
  seat(state, sheet, undefined, context);
}

function seat(
  state: State,
  { name, cry, power, aClasses, cClass }: Sheet,
  ready: ReadyId | undefined,
  context: RuleContext,
): void {
  context.forbid(guardName(state.kittens, name));
  const player = context.actor;
  const sheet = worded({ name, cry, power, aClasses, cClass }, state.language);
  const kitten: Kitten = { player, ready, ...sheet, description: "", hand: [], laser: [] };
  const late = state.stage === "playing";
  state.kittens.push(kitten);
  context.emit({ type: "joined", who: who(state, player), late });
  context.emitTo(player, { type: "welcomed", who: who(state, player) });
  if (late) deal(state, kitten, context);
}

/** Seats a kept kitten again. It gets new cards, since its own were discarded when it left. */
export function restore(state: State, { gift: _, ...kept }: Kitten, context: RuleContext): void {
  context.forbid(guardJoin(state, kept.player));
  const kitten: Kitten = { ...kept, hand: [], laser: [] };
  state.kittens.push(kitten);
  if (state.stage === "playing") deal(state, kitten, context);
  settle(state, context);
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

export function guardRunScene(state: State, player: PlayerId): GuardResult {
  return refuseIf(player !== captainIf(state), "captain-adds");
}

export function addToHouse(
  state: State,
  { list, line }: ActionOf<"add-to-house">,
  context: RuleContext,
): void {
  const lines = state.house[list];
  context.forbid(
    guardRunScene(state, context.actor) ??
      refuseIf(lines.length >= LIMITS.houseLines, "house-full"),
  );
  lines.push(line);
  context.emit({ type: "house-grew", line });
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
  context.emit({ type: "begun", situations: houseOf(state).situations });
  openElection(state, context);
}
