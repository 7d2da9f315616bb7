/** Making a cat, and teaching it new moves. */

import { barIf } from "../../../engine/bars.ts";
import { isSameName } from "../../../engine/names.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { FIRST_MOVES, SEATS } from "../content.ts";
import { SHEETS, sheetNamed, slotsIn } from "../sheets/index.ts";
import type { Sheet, Special } from "../sheets/types.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { bondAtRandom, chooseBond } from "./bonds.ts";
import { ownTraits, talliesOf, tracksOf } from "./kit.ts";
import { actingCat, catIf, catless, players, who } from "./lookup.ts";
import { deal } from "./scene.ts";

export function freeSheets({ cats }: Table): Sheet[] {
  return SHEETS.filter(({ id }) => !cats.some(({ sheet }) => sheet === id));
}

/** The moves that a new cat chooses among, and how many it takes. */
export function firstMoves({ moves, given }: Sheet): { options: Special[]; count: number } {
  return {
    options: moves.filter(({ id }) => id !== given),
    count: FIRST_MOVES - Number(given !== undefined),
  };
}

export function isNameTaken({ cats }: Table, name: string, except?: PlayerId): boolean {
  return cats.some((cat) => cat.player !== except && isSameName(cat.name, name));
}

export function barJoin(table: Table, player: PlayerId | undefined): Bar {
  const seated = players(table);
  return (
    barIf(player === table.host, "mc-has-no-cat") ??
    barIf(catIf(table, player), "already-seated") ??
    barIf(seated.length >= SEATS.max && !seated.some((each) => each === player), "table-full")
  );
}

function startingMoves(sheet: Sheet, wanted: readonly string[] | undefined, turn: Turn): string[] {
  const { options, count } = firstMoves(sheet);
  const named = wanted?.filter((id) => id !== sheet.given);
  const chosen = named
    ? options.filter(({ id }) => named.includes(id))
    : turn.chance.sample(options, count);
  if (chosen.length !== count || (named && named.length !== count))
    turn.refuse({ why: "wrong-moves", count });
  return [...(sheet.given ? [sheet.given] : []), ...chosen.map(({ id }) => id)];
}

function chooseSheet(state: State, id: string | undefined, turn: Turn): Sheet {
  const free = freeSheets(state);
  if (id === undefined) return turn.chance.pick(free);
  const why = SHEETS.some((sheet) => sheet.id === id) ? "sheet-taken" : "no-such-sheet";
  return free.find((sheet) => sheet.id === id) ?? turn.refuse({ why });
}

export function join(state: State, action: ActionOf<"join">, turn: Turn): void {
  turn.forbid(barJoin(state, turn.actor));
  const sheet = chooseSheet(state, action.sheet, turn);
  const name =
    action.name ?? turn.chance.pick(sheet.names.filter((each) => !isNameTaken(state, each)));
  turn.forbid(barIf(isNameTaken(state, name), "name-taken"));
  const cat: Cat = {
    player: turn.actor,
    sheet: sheet.id,
    name,
    look: action.look ?? sheet.look.example,
    moves: startingMoves(sheet, action.moves, turn),
    pool: 0,
    hidden: 0,
    marks: {},
    tallies: {},
    statuses: [],
    experience: 0,
    unlearned: 0,
    usedThisScene: [],
    usedThisGame: [],
    fresh: false,
    ranOut: false,
    harmsWay: false,
  };
  state.cats.push(cat);
  state.bereaved = state.bereaved.filter((player) => player !== turn.actor);
  const late = state.stage !== "lobby";
  turn.tell({ type: "joined", who: who(cat), look: cat.look, moves: cat.moves, late });
  if (action.bond) chooseBond(state, action.bond, turn);
  else if (late) bondAtRandom(state, cat, turn);
  if (state.scene) deal(state, [cat], turn);
}

export function revise(state: State, { name, look, moves }: ActionOf<"revise">, turn: Turn): void {
  const cat = actingCat(state, turn);
  turn.forbid(barIf(isNameTaken(state, name, cat.player), "name-taken"));
  turn.forbid(barIf(moves && state.stage !== "lobby", "already-begun"));
  Object.assign(cat, { name, look });
  if (moves) cat.moves = startingMoves(sheetNamed(cat.sheet), moves, turn);
  turn.tell({ type: "revised", who: who(cat), look });
}

/** A cat's own moves come first. After them it borrows what it could use from unplayed sheets. */
export function learnable(table: Table, cat: Cat): Special[] {
  const isNew = ({ id }: Special): boolean => !cat.moves.includes(id);
  const own = sheetNamed(cat.sheet).moves.filter(isNew);
  if (own.length > 0) return own;
  const parts = [...ownTraits(cat).flatMap(slotsIn), ...tracksOf(cat), ...talliesOf(cat)];
  return freeSheets(table)
    .flatMap(({ moves }) => moves.filter(isNew))
    .filter(({ relies }) => !relies || parts.some(({ id }) => id === relies));
}

export function barLearn(table: Table, player: PlayerId | undefined): Bar {
  const cat = catIf(table, player);
  if (!cat) return catless(table, player);
  return (
    barIf(cat.fate, "doomed") ??
    barIf(cat.unlearned === 0, "nothing-earned") ??
    barIf(learnable(table, cat).length === 0, "nothing-to-learn")
  );
}

export function learn(state: State, move: string, turn: Turn): void {
  turn.forbid(barLearn(state, turn.actor));
  const cat = actingCat(state, turn);
  turn.forbid(barIf(!learnable(state, cat).some(({ id }) => id === move), "cannot-learn"));
  cat.unlearned -= 1;
  cat.moves.push(move);
  turn.tell({ type: "learned", who: who(cat), move });
}
