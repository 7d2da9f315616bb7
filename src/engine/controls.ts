/** Builders for the flows that a game's screens offer. */

import type {
  Act,
  Button,
  ChoiceField,
  Control,
  Draft,
  Field,
  Flow,
  Form,
  Goto,
  Link,
  Menu,
  Option,
  Panel,
  Picks,
  Redraft,
  Refuse,
  TextField,
  Tone,
} from "./flow.ts";
import type { Page } from "./page.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

/**
 * An item of a list, or none. `false` and `undefined` are left out of lists, so that `condition &&
 * control` can stand in one.
 */
export type Maybe<T> = T | false | undefined;

export function present<T>(items: readonly Maybe<T>[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined);
}

export function act<const A>(action: A, next?: Goto): Act<A> {
  return { kind: "act", action, next };
}

export function panel<A>(
  page: Page,
  controls: readonly Maybe<Control<NoInfer<A>>>[] = [],
): Panel<A> {
  return { kind: "panel", page, controls: present(controls) };
}

export function form<A>(
  title: Plain,
  fields: readonly Maybe<Field>[],
  submit: Form<NoInfer<A>>["submit"],
): Form<A> {
  return { kind: "form", title, fields: present(fields), submit };
}

export function refuse(reason: Markdown): Refuse {
  return { kind: "refuse", reason };
}

export function draft<A>(initial: string, show: Draft<NoInfer<A>>["show"]): Draft<A> {
  return { kind: "draft", initial, show };
}

export function redraft(value: string): Redraft {
  return { kind: "redraft", draft: value };
}

/**
 * Carries on in another step. Each part of `path` is a button's key, `chosen(menu, value)` or
 * `drafted(value)`.
 */
export function goto(step: string, ...path: string[]): Goto {
  return { kind: "goto", step, path };
}

export function chosen(menuKey: string, ...values: readonly string[]): string {
  return `${menuKey}=${values.join(",")}`;
}

export function drafted(value: string): string {
  return `~${value}`;
}

export function button<A>(
  key: string,
  label: Plain,
  tone: Tone,
  next: () => Flow<A>,
  options: Pick<Button<A>, "basis"> = {},
): Button<A> {
  return { kind: "button", key, label, tone, next, ...options };
}

/** A menu from which one item is chosen. */
export function menu<A, T>(
  key: string,
  placeholder: Plain,
  items: readonly T[],
  option: (item: T, index: number) => Option,
  next: (item: T) => Flow<A>,
): Menu<A> {
  return multiMenu(key, placeholder, items, option, {}, ([item]) => next(item as T));
}

/** A menu from which several items are chosen. */
export function multiMenu<A, T>(
  key: string,
  placeholder: Plain,
  items: readonly T[],
  option: (item: T, index: number) => Option,
  picks: Picks,
  next: (items: T[]) => Flow<A>,
): Menu<A> {
  const options = items.map(option);
  return {
    kind: "menu",
    key,
    placeholder,
    options,
    ...picks,
    next: (values) => next(items.filter((_, at) => values.includes(options[at]?.value ?? ""))),
  };
}

export function link(step: string): Link {
  return { kind: "link", step };
}

export function textField(field: Omit<TextField, "kind">): TextField {
  return { kind: "text", ...field };
}

export function choiceField(field: Omit<ChoiceField, "kind">): ChoiceField {
  return { kind: "choice", ...field };
}

/** Asks before an action that only this panel leads to. One with several routes declares `stakes`. */
export function confirm<A>(page: Page, label: Plain, action: A): Panel<A> {
  return panel(page, [button("yes", label, "red", () => act(action))]);
}
