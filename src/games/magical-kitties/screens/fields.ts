/** Form fields that several screens use. */

import { choiceField, textField } from "../../../engine/controls.ts";
import type { Answers, ChoiceField, Option, TextField } from "../../../engine/flow.ts";
import { inLanguage, type Plain, plainJoined, t, Words } from "../../../engine/words.ts";
import { type Attributes, DIFFICULTIES, LIMITS } from "../content.ts";
import { difficultyLabel } from "./wording.ts";

export function numberField(key: string, label: Plain, max: number, now: number): ChoiceField {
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

export function difficultyField(key: string, label: Plain, now: number): ChoiceField {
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

export function storyField(label: Plain, example: Plain, optional = false): TextField {
  const hint = optional
    ? t`You can leave this empty, and tell it aloud or with Narrate.`
    : undefined;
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

export function goalField(label: Plain): TextField {
  const example = t`Sneak past the sleeping dog`;
  return textField({ key: "goal", label, example, limit: LIMITS.about, optional: true });
}

export function titleField(label: Plain, example: Plain): TextField {
  return textField({ key: "title", label, example, limit: LIMITS.title, optional: true });
}

/** The length of a box for a list, one item a line. */
export function listLimit(items: number, length: number): number {
  return items * (length + 2);
}

const HINT_LIMIT = 100;

/** As many suggestions as fit under a field's label. */
export function ideasHint(ideas: readonly Words[], lead?: Words): Words {
  return new Words((language) => {
    const hints = ideas.map((_, at) => {
      const someIdeas = plainJoined(", ", ideas.slice(0, at + 1));
      return plainJoined(" ", [lead, t`Ideas: ${someIdeas}`]).in(language);
    });
    return hints.findLast((hint) => hint.length <= HINT_LIMIT) ?? inLanguage(lead, language);
  });
}
