import { act, drafted, form, goto, textField } from "../../../engine/controls.ts";
import type { Act, Answers, Field, Goto } from "../../../engine/flow.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Action, FoeSheet } from "../actions.ts";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  DIFFICULTY,
  LIMITS,
  MOST,
  REACTION_KINDS,
  type ReactionKind,
} from "../content.ts";
import { allAt } from "../rules/foes.ts";
import type { Foe } from "../state.ts";
import type { FoeView } from "../view.ts";
import { attributesFrom, difficultyField, listLimit, numberField } from "./fields.ts";
import { FOES } from "./ids.ts";
import type { Next } from "./step.ts";

export const USUAL_FOE_LIMIT = 3;

const REACTION_BOXES: Record<ReactionKind, { label: Plain; example: Plain }> = {
  hurts: { label: t`Reactions that give a kitty an Owie`, example: t`Swipes with a big paw` },
  heals: { label: t`Reactions that heal an Owie`, example: t`Stops for a snack` },
  words: { label: t`Reactions that are just words`, example: t`Makes a terrible noise` },
};

function nameField(example: Plain, value?: string): Field {
  return textField({ key: "name", label: t`Name`, limit: LIMITS.name, example, value });
}

export function reactionField(kind: ReactionKind, now: FoeSheet["reactions"] = []): Field {
  return textField({
    key: kind,
    ...REACTION_BOXES[kind],
    hint: t`One on each line.`,
    limit: listLimit(MOST.reactions, LIMITS.reaction),
    value: now.flatMap((each) => (each.kind === kind ? each.text : [])).join("\n"),
    long: true,
    optional: true,
  });
}

export function reactionsFrom({ text }: Answers): FoeSheet["reactions"] {
  return REACTION_KINDS.flatMap((kind) =>
    linesOf(text(kind)).map((line) => ({ kind, text: line })),
  );
}

function foeFields(foe: FoeView | undefined): Field[] {
  return [nameField(t`The Garden Troll`, foe?.name), ...numberFields(foe?.secrets ?? {})];
}

export function numberFields({
  difficulties = allAt(DIFFICULTY.typical),
  owieLimit = USUAL_FOE_LIMIT,
}: Partial<Pick<Foe, "difficulties" | "owieLimit">>): Field[] {
  return [
    ...ATTRIBUTES.map((each) =>
      difficultyField(
        each,
        t`How hard is ${ATTRIBUTE_NAMES[each]} against it?`,
        difficulties[each],
      ),
    ),
    numberField("limit", t`How many Owies defeat it?`, MOST.foeOwieLimit, owieLimit),
  ];
}

function foeFrom(answers: Answers): Omit<Extract<FoeSheet, { kind: "foe" }>, "kind" | "reactions"> {
  return {
    name: answers.text("name"),
    difficulties: attributesFrom(answers),
    owieLimit: Number(answers.text("limit")),
  };
}

/** The GM's page for the foe added last. */
export function toNewestFoe(): Goto {
  return goto(FOES, drafted("new"));
}

export function toFoe({ id }: FoeView): Goto {
  return goto(FOES, drafted(`f${id}`));
}

export function newFoeForm(): Next {
  return form(t`A new foe`, foeFields(undefined), (answers) =>
    act(
      { type: "add-foe", sheet: { kind: "foe", ...foeFrom(answers), reactions: [] } },
      toNewestFoe(),
    ),
  );
}

export function disasterForm(
  add: (sheet: Extract<FoeSheet, { kind: "disaster" }>) => Act<Action>,
): Next {
  const fields = [
    nameField(t`The Toppling Bookcase`),
    difficultyField("difficulty", t`How hard is it to deal with?`, DIFFICULTY.typical),
    reactionField("hurts"),
    reactionField("words"),
  ];
  return form(t`A new Disaster`, fields, (answers) =>
    add({
      kind: "disaster",
      name: answers.text("name"),
      difficulty: Number(answers.text("difficulty")),
      reactions: reactionsFrom(answers),
    }),
  );
}

export function numbersForm(foe: FoeView): Next {
  if (foe.kind === "foe") {
    return form(t`Name and numbers`, foeFields(foe), (answers) =>
      act({ type: "edit-foe", foe: foe.id, ...foeFrom(answers) }, toFoe(foe)),
    );
  }
  const now = foe.secrets?.difficulties.cute ?? DIFFICULTY.typical;
  const fields = [
    nameField(t`The Toppling Bookcase`, foe.name),
    difficultyField("difficulty", t`How hard is it to deal with?`, now),
  ];
  return form(t`Name and difficulty`, fields, ({ text }) =>
    act(
      {
        type: "edit-foe",
        foe: foe.id,
        name: text("name"),
        difficulties: allAt(Number(text("difficulty"))),
      },
      toFoe(foe),
    ),
  );
}

export function reactionsForm(foe: FoeView): Next {
  const fields = REACTION_KINDS.map((kind) => reactionField(kind, foe.secrets?.reactions));
  return form(t`Reactions`, fields, (answers) =>
    act({ type: "edit-foe", foe: foe.id, reactions: reactionsFrom(answers) }, toFoe(foe)),
  );
}
