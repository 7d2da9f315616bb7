/** Making a cat, and teaching it new moves. */

import { refuseIf } from "../../../engine/guards.ts";
import { guardFreeSeat, guardHost, guardName } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { FIRST_MOVES, SEATS } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import { homebrewMove } from "../sheets/homebrew.ts";
import { SPECIALS, sheetOf, sheetsWith, slotsIn } from "../sheets/index.ts";
import type { Sheet, Special } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import { bondAtRandom, chooseBond } from "./bonds.ts";
import type { RuleContext } from "./context.ts";
import { copyHomebrew, hasRoomFor, homebrewFor } from "./homebrew.ts";
import { ownTraits, talliesOf, tracksOf } from "./kit.ts";
import {
  actingCat,
  catIf,
  catless,
  guardBegun,
  namedCat,
  players,
  who,
  whoInFull,
} from "./lookup.ts";
import { deal } from "./scene.ts";

export function freeSheets({ cats, homebrew }: PublicState): Sheet[] {
  return sheetsWith(homebrew).filter(({ id }) => !cats.some(({ sheet }) => sheet === id));
}

/** A cat's sheet, with all the moves that the table has for it. Its own copy has only those it took. */
export function sheetInFull(state: PublicState, cat: Cat): Sheet {
  return sheetOf({ sheet: cat.sheet, homebrew: homebrewFor(state, cat) });
}

/** The moves that a new cat chooses among, and how many it takes. */
export function firstMoves({ moves, given }: Sheet): { options: Special[]; count: number } {
  return {
    options: moves.filter(({ id }) => id !== given),
    count: Math.min(FIRST_MOVES, moves.length) - Number(given !== undefined),
  };
}

export function freeNames({ cats }: PublicState, { names }: Sheet): string[] {
  return names.filter((name) => !guardName(cats, name));
}

/** Who may make a cat. A player whose cat has retired still holds a seat, and may fill it. */
export function guardJoin(state: PublicState, player: PlayerId | undefined): GuardResult {
  const taken = players(state).filter((each) => each !== player || catIf(state, each));
  return guardFreeSeat(SEATS, state, taken, player);
}

function startingMoves(
  sheet: Sheet,
  wanted: readonly string[] | undefined,
  context: RuleContext,
): string[] {
  const { options, count } = firstMoves(sheet);
  const named = wanted?.filter((id) => id !== sheet.given);
  const chosen = named
    ? options.filter(({ id }) => named.includes(id))
    : context.chance.sample(options, count);
  if (chosen.length !== count || (named && named.length !== count))
    context.refuse({ why: "wrong-moves", count });
  return [...(sheet.given ? [sheet.given] : []), ...chosen.map(({ id }) => id)];
}

/** The sheet that was asked for, or else a free one by chance. */
export function chooseSheet(state: State, id: string | undefined, context: RuleContext): Sheet {
  const free = freeSheets(state);
  if (id === undefined) return context.chance.pick(free);
  const why = sheetsWith(state.homebrew).some((sheet) => sheet.id === id)
    ? "sheet-taken"
    : "no-such-sheet";
  return free.find((sheet) => sheet.id === id) ?? context.refuse({ why });
}

export function join(state: State, action: ActionOf<"join">, context: RuleContext): void {
  context.forbid(guardJoin(state, context.actor));
  const sheet = chooseSheet(state, action.sheet, context);
  // "Wildcat, the Wildcat" is for a player to choose, not for chance.
  const names = freeNames(state, sheet).filter((each) => each !== sheet.name.english);
  const name = action.name ?? context.chance.pick(names);
  context.forbid(guardName(state.cats, name));
  const cat: Cat = {
    player: context.actor,
    sheet: sheet.id,
    name,
    look: action.look ?? sheet.look.example.in(state.language),
    moves: startingMoves(sheet, action.moves, context),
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
  copyHomebrew(state, cat);
  state.cats.push(cat);
  state.bereaved = state.bereaved.filter((player) => player !== context.actor);
  const late = state.stage !== "lobby";
  context.emit({
    type: "joined",
    who: whoInFull(cat, cat.moves),
    look: cat.look,
    moves: cat.moves,
    late,
  });
  if (action.bond) chooseBond(state, action.bond, context);
  else if (late) bondAtRandom(state, cat, context);
  if (state.scene) deal(state, [cat], context);
}

export function revise(
  state: State,
  { name, look, moves }: ActionOf<"revise">,
  context: RuleContext,
): void {
  const cat = actingCat(state, context);
  context.forbid(guardName(state.cats, name, cat.player));
  context.forbid(refuseIf(moves && state.stage !== "lobby", "already-begun"));
  Object.assign(cat, { name, look });
  if (moves) cat.moves = startingMoves(sheetInFull(state, cat), moves, context);
  copyHomebrew(state, cat);
  context.emit({ type: "revised", who: who(cat), look });
}

/** Those of some moves that a cat lacks, and could use. */
function newTo(cat: Cat, moves: readonly Special[]): Special[] {
  const parts = [...ownTraits(cat).flatMap(slotsIn), ...tracksOf(cat), ...talliesOf(cat)];
  return moves
    .filter(({ id }) => !cat.moves.includes(id) && hasRoomFor(cat, id))
    .filter(({ relies }) => !relies || parts.some(({ id }) => id === relies));
}

/**
 * The moves that a cat may learn. Its own come first, and after them it borrows what it could use
 * from unplayed sheets. Homebrew moves of no sheet are always on offer.
 */
export function learnable(state: PublicState, cat: Cat): Special[] {
  const own = sheetInFull(state, cat).moves.filter(
    ({ id }) => !cat.moves.includes(id) && hasRoomFor(cat, id),
  );
  const common = state.homebrew?.moves.filter(({ sheet }) => !sheet).map(homebrewMove) ?? [];
  const borrowed = own.length > 0 ? [] : freeSheets(state).flatMap(({ moves }) => moves);
  return [...own, ...newTo(cat, [...common, ...borrowed])];
}

/** The moves that the MC may grant a cat, whoever plays their sheets. */
export function grantable({ homebrew }: PublicState, cat: Cat): Special[] {
  return newTo(cat, [...(homebrew?.moves.map(homebrewMove) ?? []), ...SPECIALS]);
}

export function guardLearn(state: PublicState, player: PlayerId | undefined): GuardResult {
  const cat = catIf(state, player);
  if (!cat) return catless(state, player);
  return (
    refuseIf(cat.fate, "doomed") ??
    refuseIf(cat.unlearned === 0, "nothing-earned") ??
    refuseIf(learnable(state, cat).length === 0, "nothing-to-learn")
  );
}

export function learn(state: State, move: string, context: RuleContext): void {
  context.forbid(guardLearn(state, context.actor));
  const cat = actingCat(state, context);
  context.forbid(refuseIf(!learnable(state, cat).some(({ id }) => id === move), "cannot-learn"));
  cat.unlearned -= 1;
  cat.moves.push(move);
  copyHomebrew(state, cat);
  context.emit({ type: "learned", who: whoInFull(cat, [move]), move });
}

/** The MC gives a cat a move for no experience, which is our house rule. */
export function grant(
  state: State,
  { player, move }: ActionOf<"grant">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor) ?? guardBegun(state));
  const cat = namedCat(state, player, context);
  context.forbid(refuseIf(!grantable(state, cat).some(({ id }) => id === move), "cannot-grant"));
  cat.moves.push(move);
  copyHomebrew(state, cat);
  context.emit({ type: "learned", who: whoInFull(cat, [move]), move, granted: true });
}
