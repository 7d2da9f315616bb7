import { present } from "./controls.ts";
import type { Control, Field, Option, Panel, Picks, Step, Tone } from "./flow.ts";
import { type Address, addressOf } from "./follow.ts";
import type { Page } from "./page.ts";
import type { Picture } from "./picture.ts";
import type { Markdown } from "./text.ts";

/** One message, as plain data. */
export interface Screen {
  readonly text?: Markdown | undefined;
  readonly page?: Page | undefined;
  readonly picture?: Picture | undefined;
  readonly controls: readonly ScreenControl[];
}

export interface ScreenButton {
  readonly kind: "button";
  readonly to: Address;
  readonly label: string;
  readonly tone: Tone;
}

export interface ScreenMenu extends Picks {
  readonly kind: "menu";
  readonly to: Address;
  readonly placeholder: string;
  readonly options: readonly Option[];
}

export type ScreenControl = ScreenButton | ScreenMenu;

export interface ScreenForm {
  readonly to: Address;
  readonly title: string;
  readonly fields: readonly Field[];
}

export function buttonFor(step: Step<unknown>): ScreenButton {
  return { kind: "button", to: addressOf(step), label: step.label, tone: step.tone };
}

/** Gives each of a panel's controls its address, and adds the way back. */
export function screenOf(
  { page, controls }: Panel<unknown>,
  at: Address,
  back: readonly string[] | undefined,
  steps: readonly Step<unknown>[],
): Screen {
  function place(control: Control<unknown>): ScreenControl[] {
    if (control.kind === "link") {
      return steps
        .filter(({ id, disabledReason }) => id === control.step && !disabledReason)
        .map(buttonFor);
    }
    const to = { ...at, path: [...at.path, control.key] };
    if (control.kind === "button") {
      return [{ kind: "button", to, label: control.label, tone: control.tone }];
    }
    const { placeholder, options, min, max } = control;
    return options.length > 0 ? [{ kind: "menu", to, placeholder, options, min, max }] : [];
  }

  const { picture, ...words } = page;
  return {
    page: words,
    picture,
    controls: present([
      ...controls.flatMap(place),
      back && { kind: "button", to: { ...at, path: back }, label: "Back", tone: "grey" },
    ]),
  };
}
