/** What the GM does to kitties in a scene. */

import {
  act,
  button,
  choiceField,
  draft,
  form,
  link,
  menu,
  panel,
  redraft,
} from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import { PLANNED } from "../../../engine/prep.ts";
import { guardHost } from "../../../engine/seating.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute, DIFFICULTY } from "../content.ts";
import { calledKitties } from "../rules/check.ts";
import { guardDirect, guardPhase } from "../rules/lookup.ts";
import { isStuck } from "../rules/outcomes.ts";
import { hasRoomForTreat } from "../rules/treats.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { difficultyField, goalField } from "./fields.ts";
import { ADD_FOE, CALL, CARE, END_EPISODE, GM_PANEL, NEXT_SCENE } from "./ids.ts";
import { toneFor } from "./stakes.ts";
import { type Control, type Next, type Step, step } from "./step.ts";
import { againstOf, targetMenu } from "./targets.ts";
import { ATTRIBUTE_HINT, foeOption, kittyLine, kittyOption } from "./wording.ts";

/** How many Disasters the GM's panel offers to end. The rest are ended under Foes. */
const MOST_DISASTERS_SHOWN = 2;
const EVERYONE = "all";

/** What the GM has picked so far. It rides in the controls. */
interface CallPlan {
  readonly who: string;
  readonly target: string;
}

const USUAL_PLAN: CallPlan = { who: EVERYONE, target: String(DIFFICULTY.typical) };

function writeCall({ who, target }: CallPlan): string {
  return `${who}.${target}`;
}

/**
 * The GM's panel and its steps. While a kitty waits for the GM, that comes first, and leads here.
 */
export function gmSteps(view: View, isAwaited: boolean): Step[] {
  const { prompt } = view;
  const refusal = guardDirect(view, view.viewer);
  return [
    step(GM_PANEL, guardHost(view, view.viewer) ?? guardPhase(view, "scene"), {
      prompt,
      label: t`GM's tools`,
      tone: "blue",
      place: isAwaited ? "menu" : "next",
      open: () =>
        draft(writeCall(USUAL_PLAN), (text) => {
          const [who = "", target = ""] = text.split(".");
          return gmPanel(view, { who, target });
        }),
    }),
    step(CALL, refusal, {
      prompt,
      label: t`Ask for a roll`,
      tone: "blue",
      place: "link",
      open: () => callForm(view, USUAL_PLAN),
    }),
    step(CARE, refusal, {
      prompt,
      label: view.kitties.some(isStuck) ? t`Set free, Treats, Owies` : t`Treats and Owies`,
      tone: "grey",
      place: "menu",
      open: () => carePanel(view),
    }),
  ];
}

function whoOptions(view: View, who: string): Option[] {
  return [
    { value: EVERYONE, label: t`Everyone` },
    ...view.kitties.map((kitty) => kittyOption(view, kitty)),
  ].map((option) => ({ ...option, chosen: option.value === who }));
}

function gmPanel(view: View, plan: CallPlan): Next {
  const against = againstOf(view, plan.target);
  const player = plan.who === EVERYONE ? undefined : plan.who;
  const change = (changes: Partial<CallPlan>): Next => redraft(writeCall({ ...plan, ...changes }));
  const callButton = (attribute: Attribute): Control => {
    const call = { type: "call", player, attribute, ...against } as const;
    return button(
      attribute,
      t`Ask for ${ATTRIBUTE_NAMES[attribute]}`,
      toneFor(view, call, "green"),
      () => act(call),
      {
        disabled: !against || calledKitties(view, call).length === 0,
      },
    );
  };
  const disasters = view.foes
    .filter(({ kind }) => kind === "disaster")
    .slice(-MOST_DISASTERS_SHOWN);
  const page = {
    title: t`GM's tools`,
    text: md`Tell the story in chat. To ask for a roll, pick who and how hard, then an attribute.`,
    footnote: ATTRIBUTE_HINT,
  };
  return panel(page, [
    menu(
      "who",
      t`Who rolls?`,
      whoOptions(view, plan.who),
      (option) => option,
      ({ value }) => change({ who: value }),
    ),
    targetMenu(view, plan.target, (target) => change({ target })),
    ...ATTRIBUTES.map(callButton),
    button("goal", t`Ask, with a goal`, "blue", () => callForm(view, plan), {
      disabled: view.kitties.length === 0,
    }),
    link(ADD_FOE),
    link(CARE),
    link(NEXT_SCENE),
    link(END_EPISODE),
    link(PLANNED),
    ...disasters.map(({ id, name }) =>
      button(`end.${id}`, t`End ${name}`, "red", () => act({ type: "remove-foe", foe: id })),
    ),
  ]);
}

function callForm(view: View, plan: CallPlan): Next {
  const foes = view.foes.filter(({ defeated }) => !defeated);
  const fields = [
    choiceField({
      key: "who",
      label: t`Who rolls?`,
      options: whoOptions(view, plan.who),
    }),
    choiceField({
      key: "attribute",
      label: t`What do they roll?`,
      options: ATTRIBUTES.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] })),
    }),
    difficultyField("difficulty", t`How hard is it?`, Number(plan.target) || DIFFICULTY.typical),
    foes.length > 0 &&
      choiceField({
        key: "foe",
        label: t`Or is it against a foe?`,
        hint: t`Then the foe's own difficulty counts.`,
        options: foes
          .map(foeOption)
          .map((option) => ({ ...option, chosen: option.value === plan.target })),
        min: 0,
      }),
    goalField(t`What is it for?`),
  ];
  return form(t`Ask for a roll`, fields, ({ text }) => {
    const foe = foes.find((each) => foeOption(each).value === text("foe"));
    return act({
      type: "call",
      player: text("who") === EVERYONE ? undefined : text("who"),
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
    title: t`Treats and Owies`,
    text: lines(...kitties.map((kitty) => kittyLine(view, kitty))),
    footnote: t`Give Treats for kind, clever or funny play. /adjust corrects any number.`,
  };
  return panel(page, [
    menu("treat", t`Give a Treat to…`, hungry, option, ({ player }) =>
      act({ type: "award", player }),
    ),
    menu("owie", t`Give an Owie to…`, kitties, option, ({ player }) =>
      act({ type: "owie", player }),
    ),
    menu("free", t`Set free…`, kitties.filter(isStuck), option, ({ player }) =>
      act({ type: "free", player }),
    ),
    hungry.length > 1 &&
      button("all", t`A Treat for everyone`, "blue", () => act({ type: "award" })),
  ]);
}
