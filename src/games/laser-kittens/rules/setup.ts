import { barIf } from "../../../engine/bars.ts";
import { isSameName } from "../../../engine/names.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { READY_IDS, READY_KITTENS, type ReadyId, SEATS, type Sheet } from "../content.ts";
import type { Kitten, State } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { deal } from "./deck.ts";
import { openElection } from "./election.ts";
import { barNonHost, barUnseated, isShortHanded, kittenIf, kittenOf, who } from "./lookup.ts";

export function barJoin(state: State, player: PlayerId): Bar {
  return (
    barIf(kittenIf(state, player), "already-seated") ??
    barIf(state.kittens.length >= SEATS.max, "table-full")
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

export function join(state: State, { kitten, name }: ActionOf<"join">, turn: Turn): void {
  turn.forbid(barJoin(state, turn.actor));
  const free = freeKittens(state);
  turn.forbid(
    barIf(kitten === "random" ? free.length === 0 : !free.includes(kitten), "kitten-taken"),
  );
  const sheet = READY_KITTENS[kitten === "random" ? turn.chance.pick(free) : kitten];
  seat(state, { ...sheet, name: name ?? sheet.name }, turn);
}

/** One's own kitten has two As, two Bs and a C, like the ready-made ones. */
export function create(state: State, sheet: ActionOf<"create">, turn: Turn): void {
  turn.forbid(barJoin(state, turn.actor));
  const { aClasses, cClass } = sheet;
  turn.forbid(
    barIf(aClasses.length !== 2 || new Set([...aClasses, cClass]).size !== 3, "bad-grades"),
  );
  seat(state, sheet, turn);
}

function seat(state: State, { name, cry, power, aClasses, cClass }: Sheet, turn: Turn): void {
  turn.forbid(barIf(isNameTaken(state, name), "name-taken"));
  const player = turn.actor;
  const sheet = { name, cry, power, aClasses: [...aClasses], cClass };
  const kitten: Kitten = { player, ...sheet, description: "", hand: [], laser: [] };
  const late = state.stage === "playing";
  state.kittens.push(kitten);
  turn.tell({ type: "joined", who: who(state, player), late });
  turn.whisper(player, { type: "welcomed", who: who(state, player) });
  if (late) deal(state, kitten, turn);
}

export function describe(state: State, { description }: ActionOf<"describe">, turn: Turn): void {
  turn.forbid(barUnseated(state, turn.actor));
  kittenOf(state, turn.actor).description = description;
  turn.tell({ type: "described", who: who(state, turn.actor), description });
}

export function rewriteHouse(state: State, action: ActionOf<"house">, turn: Turn): void {
  turn.forbid(barNonHost(state, turn.actor));
  state.house = { situations: action.situations, npcs: action.npcs };
  turn.tell({ type: "house-rewritten", ...state.house });
}

export function barBegin(state: State, player: PlayerId): Bar {
  return (
    barIf(state.stage !== "lobby", "already-begun") ??
    barNonHost(state, player) ??
    barIf(isShortHanded(state), "too-few")
  );
}

export function begin(state: State, turn: Turn): void {
  turn.forbid(barBegin(state, turn.actor));
  state.stage = "playing";
  for (const kitten of state.kittens) deal(state, kitten, turn);
  turn.tell({ type: "begun", situations: state.house.situations });
  openElection(state, turn);
}
