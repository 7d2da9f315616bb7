/** What the GM does to kitties in a scene. */
import { act, button, choiceField, form, menu, panel } from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import { lines, md } from "../../../engine/text.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, DIFFICULTY } from "../content.ts";
import { guardDirect } from "../rules/lookup.ts";
import { isStuck } from "../rules/outcomes.ts";
import { hasRoomForTreat } from "../rules/treats.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { difficultyField, goalField } from "./fields.ts";
import { type Next, type Step, step } from "./step.ts";
import { condition, foeOption, kittyOption } from "./wording.ts";

export const CALL = "call";
export const CARE = "care";

export function gmSteps(view: View, isCalm: boolean): Step[] {
  const { prompt } = view;
  const isAnyStuck = view.kitties.some(isStuck);
  const refusal = guardDirect(view, view.viewer);
  return [
    step(CALL, refusal, {
      prompt,
      label: "GM: ask for a roll",
      tone: "blue",
      place: isCalm ? "next" : "menu",
      open: () => callForm(view),
    }),
    step(CARE, refusal, {
      prompt,
      label: isAnyStuck ? "GM: set free, Treats, Owies" : "GM: Treats and Owies",
      tone: "grey",
      place: isCalm && isAnyStuck ? "next" : "menu",
      open: () => carePanel(view),
    }),
  ];
}

function callForm(view: View): Next {
  const foes = view.foes.filter(({ defeated }) => !defeated);
  const fields = [
    choiceField({
      key: "who",
      label: "Who rolls?",
      options: [
        { value: "all", label: "Everyone", chosen: true },
        ...view.kitties.map((kitty) => kittyOption(view, kitty)),
      ],
    }),
    choiceField({
      key: "attribute",
      label: "What do they roll?",
      options: ATTRIBUTES.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] })),
    }),
    difficultyField("difficulty", "How hard is it?", DIFFICULTY.typical),
    foes.length > 0 &&
      choiceField({
        key: "foe",
        label: "Or is it against a foe?",
        hint: "Then the foe's own difficulty counts.",
        options: foes.map(foeOption),
        min: 0,
      }),
    goalField("What is it for?"),
  ];
  return form("Ask for a roll", fields, ({ text }) => {
    const foe = foes.find((each) => foeOption(each).value === text("foe"));
    return act({
      type: "call",
      player: text("who") === "all" ? undefined : text("who"),
      attribute: ATTRIBUTES.find((each) => each === text("attribute")) ?? "cute",
      ...(foe ? { foe: foe.id } : { difficulty: Number(text("difficulty")) }),
      goal: text("goal") || undefined,
    });
  });
}

function carePanel(view: View): Next {
  const { kitties } = view;
  const option = (kitty: Kitty): Option => kittyOption(view, kitty);
  const hungry = kitties.filter(hasRoomForTreat);
  const page = {
    title: "Treats and Owies",
    text: lines(...kitties.map((kitty) => md`🐱 **${kitty.name}** · ${condition(view, kitty)}`)),
    footnote: "Give Treats for kind, clever or funny play. /adjust corrects any number.",
  };
  return panel(page, [
    menu("treat", "Give a Treat to…", hungry, option, ({ player }) =>
      act({ type: "award", player }),
    ),
    menu("owie", "Give an Owie to…", kitties, option, ({ player }) =>
      act({ type: "owie", player }),
    ),
    menu("free", "Set free…", kitties.filter(isStuck), option, ({ player }) =>
      act({ type: "free", player }),
    ),
    hungry.length > 1 &&
      button("all", "A Treat for everyone", "blue", () => act({ type: "award" })),
  ]);
}
