import type { Act, Answers, Field, Form, Refuse } from "./flow.ts";
import { isOffered } from "./follow.ts";
import { fingerprint } from "./json.ts";

/** What a person entered in a form, by field. */
export type Entries = Readonly<Record<string, readonly string[]>>;

/** The length of one field's fingerprint. */
const LENGTH = 3;

function contentsOf(field: Field): readonly string[] {
  if (field.kind === "text") return [field.value ?? ""];
  return field.options.flatMap(({ value, chosen }) => (chosen ? value : []));
}

function mark(values: readonly string[]): string {
  return fingerprint(
    values
      .map((value) => value.trim())
      .filter(Boolean)
      .sort(),
    LENGTH,
  );
}

/** A fingerprint of what each field holds as the form opens. A blank form needs none. */
export function basisOf({ fields }: Pick<Form<unknown>, "fields">): string {
  const contents = fields.map(contentsOf);
  return contents.flat().some(Boolean) ? contents.map(mark).join("") : "";
}

/**
 * Hands in a form. A field that was left as it opened takes today's value, so that a form left open
 * undoes nobody's change. It gives nothing if a choice is no longer on offer.
 */
export function submit<A>(
  form: Form<A>,
  entries: Entries,
  basis = "",
): Act<A> | Refuse | undefined {
  const values = new Map(
    form.fields.map((field, at) => {
      const [entered, now] = [entries[field.key] ?? [], contentsOf(field)];
      const then =
        basis.length === form.fields.length * LENGTH && basis.slice(at * LENGTH, (at + 1) * LENGTH);
      return [field.key, mark(entered) === then && mark(now) !== then ? now : entered];
    }),
  );
  const answers: Answers = {
    text: (key) => values.get(key)?.[0]?.trim() ?? "",
    choices: (key) => values.get(key) ?? [],
  };
  const fits = form.fields.every(
    (field) => field.kind === "text" || isOffered(field, answers.choices(field.key)),
  );
  return fits ? form.submit(answers) : undefined;
}

/** The fields, holding what was entered in them. */
export function filledIn(fields: readonly Field[], entries: Entries): Field[] {
  return fields.map((field) => {
    const values = entries[field.key];
    if (!values) return field;
    if (field.kind === "text") return { ...field, value: values[0] };
    return {
      ...field,
      options: field.options.map((each) => ({ ...each, chosen: values.includes(each.value) })),
    };
  });
}
