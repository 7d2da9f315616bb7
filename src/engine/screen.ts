import { present } from "./controls.ts";
import type { Control, Field, Option, Panel, Picks, Step, Tone } from "./flow.ts";
import { type Address, addressOf, pathPart, type Steps, stepsWithId } from "./follow.ts";
import type { Page } from "./page.ts";
import type { Picture } from "./picture.ts";
import type { Markdown } from "./text.ts";
import { type Plain, t } from "./words.ts";

/** One message, as plain data. */
export interface Screen {
  readonly text?: Markdown | undefined;
  readonly page?: Page | undefined;
  readonly picture?: Picture | undefined;
  readonly controls: readonly ScreenControl[];
  /** Where a panel is in its flow, from which it can be drawn again. */
  readonly at?: Address;
}

export interface ScreenButton {
  readonly kind: "button";
  readonly to: Address;
  /** The id of the table that it leads to, if not the one whose screen it is on. */
  readonly table?: string;
  readonly label: Plain;
  readonly tone: Tone;
}

export interface ScreenMenu extends Picks {
  readonly kind: "menu";
  readonly to: Address;
  readonly placeholder: Plain;
  readonly options: readonly Option[];
}

export type ScreenControl = ScreenButton | ScreenMenu;

export interface ScreenForm {
  readonly to: Address;
  readonly title: Plain;
  readonly fields: readonly Field[];
  /** What its fields held when it was first opened. */
  readonly basis: string;
}

export function buttonFor(step: Step<unknown>): ScreenButton {
  const { label, tone } = step;
  return {
    kind: "button",
    to: addressOf(step),
    label,
    tone,
  };
}

/** Buttons for several steps. Only the first that is green stays so. */
export function buttonsFor(steps: readonly Step<unknown>[]): ScreenButton[] {
  const first = steps.find(({ tone }) => tone === "green");
  return steps.map((step) => buttonFor(step === first ? step : outranked(step)));
}

function outranked<A>(step: Step<A>): Step<A> {
  return step.tone === "green" ? { ...step, tone: "blue" } : step;
}

/** Gives each of a panel's controls its address, and adds the way back. */
export function screenOf(
  { page, controls }: Panel<unknown>,
  at: Address,
  back: readonly string[] | undefined,
  steps: Steps<unknown>,
): Screen {
  // A panel has one green way on: its own, or else the first that it links to.
  let hasGreen = controls.some((each) => each.kind === "button" && each.tone === "green");
  function linked(step: Step<unknown>): ScreenButton {
    const button = buttonFor(hasGreen ? outranked(step) : step);
    hasGreen ||= step.tone === "green";
    return button;
  }

  function place(control: Control<unknown>): ScreenControl[] {
    if (control.kind === "link") {
      return stepsWithId(steps, control.step)
        .filter(({ disabledReason }) => !disabledReason)
        .map(linked);
    }
    const to = { ...at, path: [...at.path, pathPart(control)] };
    if (control.kind === "button") {
      const { label, tone } = control;
      return [{ kind: "button", to, label, tone }];
    }
    const { placeholder, options, min, max } = control;
    return options.length > 0 ? [{ kind: "menu", to, placeholder, options, min, max }] : [];
  }

  const { picture, ...words } = page;
  return {
    page: words,
    picture,
    at,
    controls: present([
      ...controls.flatMap(place),
      back && { kind: "button", to: { ...at, path: back }, label: t`Back`, tone: "grey" },
    ]),
  };
}
