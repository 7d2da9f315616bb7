/** Homebrew on the desk and in packs. Those know it by name, and here a name becomes an id. */

import { isSameName } from "../../../engine/names.ts";
import type { PrepEntry, PrepKind } from "../../../engine/prep.ts";
import { lines, md } from "../../../engine/text.ts";
import { userText } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { blankSheet, flattened } from "../screens/sheet.ts";
import { HOMEBREW_ICON, homebrewSheet, termsOf } from "../sheets/homebrew.ts";
import type { View } from "../view.ts";
import {
  type Homebrew,
  HOMEBREW_LIMITS as LIMITS,
  MOVE_LABEL,
  NO_HOMEBREW,
  SHEET_LABEL,
  WrittenMove,
  WrittenSheet,
} from "./definitions.ts";
import { moveForm, sheetForms } from "./forms.ts";

const MoveEntry = WrittenMove.extend({
  sheet: userText(t`A sheet's name`, LIMITS.name, { blank: true })
    .optional()
    .describe("The homebrew sheet that it belongs to. Without one, any cat can learn it."),
});

/** Stands for a sheet that has not been written, which the rules refuse. */
const UNWRITTEN = -1;

function withName<T extends { name: string }>(
  list: readonly T[],
  name: string | undefined,
): T | undefined {
  return name ? list.find((each) => isSameName(each.name, name)) : undefined;
}

/** What an entry stands for in play. A new name comes first, so that no two there have the same. */
function inPlay<T extends { name: string }>(
  list: readonly T[],
  was: PrepEntry | undefined,
  now: PrepEntry | undefined,
): T | undefined {
  return withName(list, now?.name) ?? withName(list, was?.name);
}

function removal(old: { id: string } | undefined): Action | undefined {
  return old && { type: "homebrew", remove: old.id };
}

const sheetKind: PrepKind<Action, View> = {
  id: "sheet",
  key: "sheets",
  label: SHEET_LABEL,
  heading: t`Homebrew sheets`,
  icon: HOMEBREW_ICON,
  use: "setting",
  name: { label: t`Name`, example: t`Sweep`, limit: LIMITS.name },
  text: {
    label: t`What sort of cat it is`,
    example: t`Knows every chimney in the city`,
    limit: LIMITS.text,
  },
  fields: WrittenSheet.omit({ name: true, text: true }).shape,
  details(entry) {
    const sheet = homebrewSheet({ id: "", ...WrittenSheet.parse(entry) }, []);
    return flattened(blankSheet({ ...sheet, text: t`` }));
  },
  forms: (entry) => sheetForms(WrittenSheet.parse(entry)),
  change({ homebrew = NO_HOMEBREW }, was, now) {
    const old = inPlay(homebrew.sheets, was, now);
    if (!now) return removal(old);
    // The desk itself refuses an entry that is not sound, and says why.
    const { data } = WrittenSheet.safeParse(now);
    return data && { type: "homebrew", sheets: [{ id: old?.id, ...data }] };
  },
};

const moveKind: PrepKind<Action, View> = {
  refersTo: { sheet: sheetKind.id },
  id: "move",
  key: "moves",
  label: MOVE_LABEL,
  heading: t`Homebrew moves`,
  icon: "✨",
  use: "setting",
  name: { label: t`Name`, example: t`Up the flue`, limit: LIMITS.name },
  text: {
    label: t`What it does`,
    example: t`Any chimney is a door to you`,
    limit: LIMITS.text,
  },
  fields: MoveEntry.omit({ name: true, text: true }).shape,
  details(entry) {
    const { sheet, ...move } = MoveEntry.parse(entry);
    return lines(
      termsOf(move),
      sheet
        ? md`It belongs to the sheet **${sheet}**.`
        : md`Any cat can learn it. The MC can also grant it, by ruling on a cat in \`/mc\`.`,
    );
  },
  forms(entry) {
    const { sheet, ...move } = MoveEntry.parse(entry);
    return [moveForm(move, sheet)];
  },
  change({ homebrew = NO_HOMEBREW }, was, now) {
    const old = inPlay(homebrew.moves, was, now);
    if (!now) return removal(old);
    const { data } = MoveEntry.safeParse(now);
    if (!data) return undefined;
    // Its sheet may have been renamed or removed since the entry named it.
    const isAsBefore = was !== undefined && (was.sheet || "") === (data.sheet || "");
    const otherwise = isAsBefore ? old?.sheet : data.sheet ? UNWRITTEN : undefined;
    const sheet = withName(homebrew.sheets, data.sheet)?.id ?? otherwise;
    return { type: "homebrew", moves: [{ ...data, id: old?.id, sheet }] };
  },
};

export const HOMEBREW_KINDS = [sheetKind, moveKind];

/** The action that brings a pack's homebrew into play, in place of any with the same names. */
export function loadHomebrew(
  entries: readonly PrepEntry[],
  { homebrew = NO_HOMEBREW }: View,
): Action {
  const ofKind = ({ id }: PrepKind<Action, View>): PrepEntry[] =>
    entries.filter(({ kind }) => kind === id);
  const sheets = ofKind(sheetKind).map((entry) => ({
    id: withName(homebrew.sheets, entry.name)?.id,
    ...WrittenSheet.parse(entry),
  }));
  const moves = ofKind(moveKind).map((entry) => {
    const { sheet: name, ...move } = MoveEntry.parse(entry);
    const inPack = withName(sheets, name);
    const sheet = inPack ? sheets.indexOf(inPack) : withName(homebrew.sheets, name)?.id;
    const id = withName(homebrew.moves, move.name)?.id;
    return { id, ...move, sheet: name ? (sheet ?? UNWRITTEN) : undefined };
  });
  return { type: "homebrew", sheets, moves };
}

/** The table's homebrew, as a pack has it. */
export function homebrewEntries({ sheets, moves }: Homebrew = NO_HOMEBREW): PrepEntry[] {
  return [
    ...sheets.map(({ id: _, ...sheet }) => ({ kind: sheetKind.id, ...sheet })),
    ...moves.map(({ id: _, sheet, ...move }) => ({
      kind: moveKind.id,
      ...move,
      sheet: sheets.find(({ id }) => id === sheet)?.name,
    })),
  ];
}
