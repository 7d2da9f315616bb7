import { act, form, link, panel, textField } from "../../../engine/controls.ts";
import type { TextField } from "../../../engine/flow.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, md, paragraphs } from "../../../engine/text.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { t, type Words } from "../../../engine/words.ts";
import { LIMITS, SCHOOL } from "../content.ts";
import type { View } from "../view.ts";
import { ADD_TO_HOUSE } from "./captain-tools.ts";
import { HOUSE_SHEET } from "./ids.ts";
import { type Step, step } from "./step.ts";

function listField(key: string, label: Words, example: Words, items: readonly string[]): TextField {
  const { houseLine, houseLines } = LIMITS;
  const hint = t`One a line, up to ${houseLines} lines of ${houseLine} characters`;
  const limit = houseLines * (houseLine + 2);
  return textField({ key, label, hint, example, limit, long: true, value: items.join("\n") });
}

export function houseSteps(view: View): Step[] {
  const { situations, npcs } = view.house;
  return [
    {
      id: HOUSE_SHEET,
      prompt: ALWAYS,
      label: t`The house`,
      tone: "grey",
      place: view.stage === "over" ? "menu" : "board",
      open: () => {
        const text = paragraphs(
          md`**What is going on**\n${bullets(situations)}`,
          md`**Who lives here**\n${bullets(npcs)}`,
        );
        return panel({ title: SCHOOL, text }, [link(ADD_TO_HOUSE), link("edit-house")]);
      },
    },
    step(view, "edit-house", {
      prompt: ALWAYS,
      label: t`Rewrite the house`,
      tone: "grey",
      place: "link",
      open: () =>
        form(
          t`The house sheet`,
          [
            listField(
              "situations",
              t`What is going on`,
              t`The vacuum has learned to climb`,
              situations,
            ),
            listField("npcs", t`Who lives here`, t`Professor Biscuit: teaches napping`, npcs),
          ],
          ({ text }) =>
            act({
              type: "house",
              situations: linesOf(text("situations")),
              npcs: linesOf(text("npcs")),
            }),
        ),
    }),
  ];
}
