/** The table's homebrew, and the copies of it that cats hold. */

import { refuseIf } from "../../../engine/guards.ts";
import { copyOf } from "../../../engine/json.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { ActionOf } from "../actions.ts";
import { HOMEBREW_LIMITS, type Homebrew, NO_HOMEBREW } from "../homebrew/definitions.ts";
import type { GuardResult } from "../refusals.ts";
import { isHomebrew } from "../sheets/homebrew.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";

interface Defined {
  readonly id: string;
  readonly name: string;
}

function everyIn({ sheets, moves }: Homebrew = NO_HOMEBREW): Defined[] {
  return [...sheets, ...moves];
}

/** An id that nothing has, even among the copies that cats hold of what has been removed. */
function newId(state: State): string {
  const holders = [state, ...state.cats, ...state.kept.map(({ character }) => character)];
  const numbers = holders.flatMap(({ homebrew }) =>
    everyIn(homebrew).map(({ id }) => Number(id.slice(1))),
  );
  return `h${Math.max(0, ...numbers) + 1}`;
}

function guardSize({ sheets, moves }: Homebrew): GuardResult {
  const isCrowded = ({ id }: Defined): boolean =>
    moves.filter(({ sheet }) => sheet === id).length > HOMEBREW_LIMITS.movesOnSheet;
  return (
    refuseIf(
      sheets.length > HOMEBREW_LIMITS.sheets || moves.length > HOMEBREW_LIMITS.moves,
      "homebrew-full",
    ) ?? refuseIf(sheets.some(isCrowded), "sheet-full")
  );
}

/** Adds, replaces and removes definitions. The cats keep what they have taken. */
export function brew(
  state: State,
  { sheets = [], moves = [], remove }: ActionOf<"homebrew">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  const before = everyIn(state.homebrew);
  const homebrew = copyOf(state.homebrew ?? NO_HOMEBREW);
  state.homebrew = homebrew;
  const [added, changed]: [string[], string[]] = [[], []];

  function put<T extends Defined>(list: T[], item: T, isNew: boolean): string {
    const at = isNew ? list.length : list.findIndex(({ id }) => id === item.id);
    context.forbid(refuseIf(at < 0, "gone"));
    list[at] = item;
    (isNew ? added : changed).push(item.name);
    return item.id;
  }
  const sheetIds = sheets.map(({ id, ...sheet }) =>
    put(homebrew.sheets, { id: id ?? newId(state), ...sheet }, !id),
  );
  for (const { id, sheet: wanted, ...move } of moves) {
    const sheet = typeof wanted === "number" ? sheetIds[wanted] : wanted;
    if (wanted !== undefined && !homebrew.sheets.some((each) => each.id === sheet))
      context.refuse({ why: "sheet-unwritten", move: move.name });
    put(homebrew.moves, { id: id ?? newId(state), ...move, ...(sheet && { sheet }) }, !id);
  }

  homebrew.sheets = homebrew.sheets.filter(({ id }) => id !== remove);
  homebrew.moves = homebrew.moves.filter(({ id }) => id !== remove);
  for (const move of homebrew.moves) if (move.sheet === remove) delete move.sheet;
  const removed = before.flatMap(({ id, name }) => (id === remove ? name : []));
  context.forbid(
    guardSize(homebrew) ?? refuseIf([added, changed, removed].flat().length === 0, "no-change"),
  );
  context.emit({ type: "brewed", added, changed, removed });
}

/** The table's homebrew as it is for one cat, whose own copies stand in for the table's. */
export function homebrewFor({ homebrew = NO_HOMEBREW }: PublicState, cat: Cat): Homebrew {
  const { sheets, moves } = cat.homebrew ?? NO_HOMEBREW;
  const isNew = ({ id }: Defined): boolean => !everyIn(cat.homebrew).some((own) => own.id === id);
  return {
    sheets: [...sheets, ...homebrew.sheets.filter(isNew)],
    moves: [...moves, ...homebrew.moves.filter(isNew)],
  };
}

/** Gives a cat a copy of just the homebrew that its sheet and moves name. */
export function copyHomebrew(state: PublicState, cat: Cat): void {
  if (![cat.sheet, ...cat.moves].some(isHomebrew)) return;
  const { sheets, moves } = homebrewFor(state, cat);
  cat.homebrew = copyOf({
    sheets: sheets.filter(({ id }) => id === cat.sheet),
    moves: moves.filter(({ id }) => cat.moves.includes(id)),
  });
}

export function hasRoomFor({ moves }: Cat, move: string): boolean {
  return !isHomebrew(move) || moves.filter(isHomebrew).length < HOMEBREW_LIMITS.movesOnCat;
}
