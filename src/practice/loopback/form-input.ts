/** What Discord's client checks when a person picks from a menu or fills in a form. */
import { ComponentType } from "discord-api-types/v10";
import { fieldsOf } from "./controls.ts";
import { NotPossible } from "./errors.ts";
import { resolveUsers } from "./slash.ts";
import type { DiscordState } from "./state.ts";
import type { Answers, Channel, Field, Form, Menu } from "./types.ts";

/** Checks and gives the values picked, each named by an option's value or label, or a user's id. */
export function validatePicks(
  state: DiscordState,
  menu: Menu,
  picks: readonly string[],
  name: string,
): string[] {
  const values = picks.map((each) => {
    const value =
      menu.type === ComponentType.UserSelect
        ? state.users.get(each)?.id
        : (
            menu.options.find((option) => option.value === each) ??
            menu.options.find((option) => option.label === each)
          )?.value;
    if (value === undefined)
      throw new NotPossible(
        `${name} does not offer "${each}".`,
        "That choice is no longer on offer. Have another look.",
      );
    return value;
  });
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const unique = [...new Set(values)];
  if (unique.length < least || unique.length > most) {
    const count = least === most ? least : `${least} to ${most}`;
    throw new NotPossible(`${name} takes ${count} ${most === 1 ? "choice" : "choices"}.`);
  }
  return unique;
}

interface SubmittedField {
  readonly type: ComponentType;
  readonly custom_id: string;
  readonly value?: string;
  readonly values?: string[];
}

/** Checks and submits one field. One that is not answered keeps what it came filled with. */
function submitField(
  state: DiscordState,
  { label, component }: Field,
  answers: Answers,
): SubmittedField {
  const { type, custom_id } = component;
  const given = answers[custom_id] ?? answers[label];
  const optional = component.required === false;
  if (component.type === ComponentType.TextInput) {
    const value = String(given ?? component.value ?? "");
    const [least, most] = [component.min_length || 1, component.max_length ?? 4000];
    const { length } = [...value];
    if (length === 0 ? !optional : length < least || length > most) {
      throw new NotPossible(`"${label}" takes ${least} to ${most} characters.`);
    }
    if (component.style === 1 && value.includes("\n")) {
      throw new NotPossible(`"${label}" takes one line.`);
    }
    return { type, custom_id, value };
  }
  const options = component.type === ComponentType.StringSelect ? component.options : [];
  const picks = [given ?? options.filter((it) => it.default).map((it) => it.value)].flat();
  const values =
    optional && picks.length === 0 ? [] : validatePicks(state, component, picks, `"${label}"`);
  return { type, custom_id, values };
}

/** The `data` of a submitted form's interaction. */
export function formData(
  state: DiscordState,
  channel: Channel,
  form: Form,
  answers: Answers,
): object {
  const names = fieldsOf(form).flatMap(({ label, component }) => [label, component.custom_id]);
  const stray = Object.keys(answers).find((name) => !names.includes(name));
  if (stray)
    throw new NotPossible(
      `The form has no field "${stray}".`,
      "That form has changed. Open it again.",
    );
  const users: string[] = [];
  const components = form.components.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type !== ComponentType.Label) return { type: part.type, id };
    const submitted = submitField(state, part, answers);
    if (submitted.type === ComponentType.UserSelect) users.push(...(submitted.values ?? []));
    return { type: part.type, id, component: { ...submitted, id: id + 1 } };
  });
  return { custom_id: form.custom_id, components, resolved: resolveUsers(state, channel, users) };
}
