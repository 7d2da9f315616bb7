/** Form fields that several screens use. */
import { choiceField, textField } from "../../../engine/controls.ts";
import type { Answers, ChoiceField, Option, TextField } from "../../../engine/flow.ts";
import { type Attributes, DIFFICULTIES, LIMITS } from "../content.ts";
import { difficultyLabel } from "./wording.ts";

export function numberField(key: string, label: string, max: number, now: number): ChoiceField {
  const options = Array.from({ length: max }, (_, at) => String(at + 1)).map((value) => ({
    value,
    label: value,
    chosen: value === String(now),
  }));
  return choiceField({ key, label, options });
}

export function difficultyOptions(now: number | undefined): Option[] {
  return DIFFICULTIES.map(({ value }) => ({
    value: String(value),
    label: difficultyLabel(value),
    chosen: value === now,
  }));
}

export function difficultyField(key: string, label: string, now: number): ChoiceField {
  return choiceField({ key, label, options: difficultyOptions(now) });
}

/** Reads three fields keyed by attribute. */
export function attributesFrom({ text }: Answers): Attributes {
  return {
    cute: Number(text("cute")),
    cunning: Number(text("cunning")),
    fierce: Number(text("fierce")),
  };
}

export function storyField(label: string, example: string, optional = false): TextField {
  const hint = optional ? "You can leave this empty and tell it in chat." : undefined;
  return textField({
    key: "text",
    label,
    hint,
    example,
    optional,
    limit: LIMITS.story,
    long: true,
  });
}

export function goalField(label: string): TextField {
  const example = "Sneak past the sleeping dog";
  return textField({ key: "goal", label, example, limit: LIMITS.about, optional: true });
}

/** A box for a list, one item a line. */
export function listLimit(items: number, length: number): number {
  return items * (length + 2);
}

const HINT_LIMIT = 100;

/** As many suggestions as fit under a field's label. */
export function ideasHint(ideas: readonly string[], lead = ""): string {
  const hints = ideas.map((_, at) => `${lead}Ideas: ${ideas.slice(0, at + 1).join(", ")}`);
  return hints.findLast((hint) => hint.length <= HINT_LIMIT) ?? lead;
}
