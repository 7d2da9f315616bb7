/**
 * A panel that is redrawn in place must not put another button under the thumb that has just
 * pressed it. Where one would land there, the pressed button stays instead, disabled.
 */
import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import type { Language } from "../../engine/language.ts";
import { clip } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import type { Row } from "../rest/message.ts";
import { BUTTONS_IN_ROW, ROWS } from "./components.ts";
import { fromCustomId } from "./custom-id.ts";

type Control = APIComponentInMessageActionRow;

/** The rows that were on show, and the control among them that was used. */
export interface Pressed {
  readonly rows: readonly Row[];
  readonly customId: string;
}

const SPENT = "x:";
const LABEL_LIMIT = 80;

function idOf(control: Control | undefined): string {
  return control && "custom_id" in control ? control.custom_id : "";
}

function isButton(control: Control | undefined): control is APIButtonComponentWithCustomId {
  return control?.type === ComponentType.Button && "custom_id" in control;
}

/** What a control does, which is the same whenever it is drawn and whatever the draft around it. */
function meaningOf(customId: string): string {
  const address = fromCustomId(customId).address;
  return address.step
    ? [address.step, address.prompt, ...address.path.filter((part) => !part.startsWith("~"))].join(
        "/",
      )
    : customId;
}

/** Keeps other buttons from under the thumb. `isHarmless` tells those that may be there anyway. */
export function steadyRows(
  rows: readonly Row[],
  pressed: Pressed,
  isHarmless: (customId: string) => boolean = () => false,
  label?: string,
): Row[] {
  const old = pressed.rows.map(({ components }) => components);
  const row = old.findIndex((controls) => controls.some((each) => idOf(each) === pressed.customId));
  const column = old[row]?.findIndex((each) => idOf(each) === pressed.customId) ?? 0;
  const button = old[row]?.[column];
  const meaning = meaningOf(pressed.customId);
  const isSame = (control: Control): boolean => meaningOf(idOf(control)) === meaning;

  let grid = rows.map(({ components }) => [...components]);
  if (grid.flat().some(isSame)) {
    // It is still the same panel, so the places held in it stay held.
    for (const [at, controls] of old.entries())
      for (const [place, control] of controls.entries())
        if (idOf(control).startsWith(SPENT)) grid = inserted(grid, at, place, control);
  }
  if (isButton(button)) {
    const spent = {
      ...button,
      label: label ?? clip(`(${button.label})`, LABEL_LIMIT),
      style: ButtonStyle.Secondary,
      disabled: true,
    } as const;
    // The newest message grows upwards, and an older one downwards, so the spot is counted both ways.
    const spots = (): number[] => [row, grid.length - (old.length - row)];
    const isRisky = (at: number): boolean => {
      const control = grid[at]?.[column];
      return (
        isButton(control) && !control.disabled && !isSame(control) && !isHarmless(control.custom_id)
      );
    };
    for (let tries = 0; tries < ROWS; tries++) {
      const at = spots().find(isRisky);
      if (at === undefined) break;
      grid = inserted(grid, at, column, { ...spent, custom_id: SPENT });
    }
  }
  let count = 0;
  return grid.map((controls) => ({
    type: ComponentType.ActionRow,
    components: controls.map((each) =>
      idOf(each).startsWith(SPENT) ? { ...each, custom_id: `${SPENT}${count++}` } : each,
    ),
  }));
}

/**
 * A new panel pushes the board up, and puts its own last row where the board's buttons were. If
 * what would land under the thumb acts, a disabled button goes before it.
 */
export function steadyUnder(
  rows: readonly Row[],
  pressed: Pressed,
  isHarmless: (customId: string) => boolean,
  language?: Language,
): Row[] {
  const last = { ...pressed, rows: pressed.rows.slice(-1) };
  const steadied = [
    ...rows.slice(0, -1),
    ...steadyRows(rows.slice(-1), last, isHarmless, t`Choose →`.in(language)),
  ];
  return steadied.length <= ROWS ? steadied : [...rows];
}

/**
 * Inserts a button. Those after it move along, into the next row if they must. With no room,
 * nothing changes.
 */
function inserted(grid: Control[][], row: number, column: number, control: Control): Control[][] {
  const controls = grid[row];
  if (!controls || !isButton(controls[0]) || column > controls.length) return grid;
  let end = row;
  while (isButton(grid[end + 1]?.[0])) end++;
  const buttons = grid
    .slice(row, end + 1)
    .flat()
    .toSpliced(column, 0, control);
  const filled = Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_ROW) }, (_, at) =>
    buttons.slice(at * BUTTONS_IN_ROW, (at + 1) * BUTTONS_IN_ROW),
  );
  const result = grid.toSpliced(row, end + 1 - row, ...filled);
  return result.length <= ROWS ? result : grid;
}
