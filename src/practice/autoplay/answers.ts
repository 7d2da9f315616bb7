import { ComponentType } from "discord-api-types/v10";
import { type Answers, type Field, type Form, fieldsOf, type Menu } from "../loopback/index.ts";
import { exampleIn, isNewSpeaker } from "./conventions.ts";

export type Random = () => number;

export function anyOf<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** Picks as few options as the menu takes, or where it takes none, as many. */
export function picksFrom(menu: Menu, self: string, random: Random): string[] {
  if (menu.type === ComponentType.UserSelect) return [self];
  const values = menu.options.map(({ value }) => value);
  return shuffled(values, random).slice(0, menu.min_values || menu.max_values || 1);
}

function answer({ component }: Field, self: string, random: Random): string | string[] {
  if (component.type === ComponentType.TextInput) {
    const example = exampleIn(component.placeholder);
    const words = component.value || example || (component.required === false ? "" : "Mew");
    const fitted = [...words].slice(0, component.max_length ?? undefined).join("");
    return fitted ? fitted.padEnd(component.min_length ?? 0, ".") : "";
  }
  const options = component.type === ComponentType.StringSelect ? component.options : [];
  const preset = options.filter((it) => it.default).map((it) => it.value);
  const settled = preset.length >= (component.min_values || 1) || component.required === false;
  return settled ? preset : picksFrom(component, self, random);
}

/** Fills in a form. It keeps what is there already, and otherwise writes each box's own example. */
export function answersTo(form: Form, random: Random): Answers {
  const fields = fieldsOf(form).filter((field) => !isNewSpeaker(form, field));
  return Object.fromEntries(
    fields.map((field) => [field.component.custom_id, answer(field, form.userId, random)]),
  );
}
