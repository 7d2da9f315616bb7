/** Calling a conflict: in one tap against the world, or by a form that asks for no text. */

import { act, choiceField, form, present, textField } from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import { t } from "../../../engine/words.ts";
import { CLASSES, type Class, gradeIn, LIMITS, type Sheet } from "../content.ts";
import { WORLD } from "../state.ts";
import type { SceneView, View } from "../view.ts";
import { CONFLICT_FORM } from "./ids.ts";
import { classNamed, classOption, kittenOption } from "./kittens.ts";
import { wayOn } from "./pacing.ts";
import { type Next, type Step, step } from "./step.ts";
import { CLASS_LABELS, GRADE_EFFECTS, kittenOf, ownKitten } from "./wording.ts";

const NO_CLASS: Option = { value: "none", label: t`No class fits`, description: GRADE_EFFECTS.B };
const SUBJECTS = [undefined, ...CLASSES];

function subjectOption(sheet: Sheet | undefined, subject: Class | undefined): Option {
  if (!subject) return NO_CLASS;
  if (!sheet) return classOption(subject);
  const grade = gradeIn(sheet, subject);
  return {
    ...classOption(subject),
    label: t`${CLASS_LABELS[subject]}: ${grade}`,
    description: GRADE_EFFECTS[grade],
  };
}

export function callSteps(view: View, scene: SceneView): Step[] {
  const { prompt } = scene;
  const isHere = scene.present.some((player) => player === view.viewer);
  const tone = wayOn(view, scene) === "conflict" ? "green" : "blue";
  return present([
    isHere &&
      step(view, "conflict", {
        prompt,
        label: t`Conflict`,
        tone,
        place: "link",
        open: () => act({ type: "conflict" }),
      }),
    step(view, "conflict", {
      id: CONFLICT_FORM,
      prompt,
      label: isHere ? t`Conflict with details` : t`Conflict`,
      tone: isHere ? "blue" : tone,
      place: "link",
      open: () => callForm(view, scene),
    }),
  ]);
}

function callForm(view: View, { captain, present: inScene }: SceneView): Next {
  const own = inScene.some((player) => player === view.viewer) ? ownKitten(view) : undefined;
  const everyone = inScene.map((player) => kittenOf(view, player));
  const others = everyone.filter((kitten) => kitten !== own);
  const first = own ?? everyone[0];
  const fields = [
    textField({
      key: "goal",
      label: own ? t`What is your kitten trying to do?` : t`What are the kittens trying to do?`,
      limit: LIMITS.goal,
      example: t`Climb the curtains to reach the shelf`,
      optional: true,
    }),
    view.viewer === captain &&
      others.length > 0 &&
      choiceField({
        key: "kittens",
        label: t`Who is trying?`,
        hint: t`Several kittens can face the world together.`,
        options: everyone.map((kitten) => ({ ...kittenOption(kitten), chosen: kitten === first })),
        max: everyone.length,
      }),
    everyone.length > 1 &&
      choiceField({
        key: "against",
        label: t`Against whom?`,
        options: [
          {
            value: WORLD,
            label: t`The world`,
            description: t`A thing, or anyone the Captain plays`,
            chosen: true,
          },
          ...others.map(kittenOption),
        ],
      }),
    choiceField({
      key: "class",
      label: t`Which class does it call on?`,
      hint: t`The Captain has the last word.`,
      options: SUBJECTS.map((subject) => ({ ...subjectOption(own, subject), chosen: !subject })),
    }),
  ];
  return form(t`Call a conflict`, fields, ({ text, choices }) =>
    act({
      type: "conflict",
      goal: text("goal") || undefined,
      against: choices("against").find((value) => value !== WORLD),
      subject: classNamed(text("class")),
      kittens: [...choices("kittens")],
    }),
  );
}
