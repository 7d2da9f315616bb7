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
import { cardStep, ownPlan } from "../../../engine/plan.ts";
import { guardHost } from "../../../engine/seating.ts";
import { lines } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute, DIFFICULTY } from "../content.ts";
import { calledKitties } from "../rules/check.ts";
import { byId, guardDirect, guardPhase } from "../rules/lookup.ts";
import { isStuck } from "../rules/outcomes.ts";
import { hasRoomForTreat } from "../rules/treats.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { advice, cueControl, storyControls } from "./cues.ts";
import { difficultyField, goalField } from "./fields.ts";
import { ADD_FOE, CALL, CARE, GM_PANEL } from "./ids.ts";
import { type Cue, cueOf, sceneFoes } from "./pace.ts";
import { toneFor } from "./stakes.ts";
import { type Control, type Next, type Step, step } from "./step.ts";
import { againstOf, targetMenu, targetOf } from "./targets.ts";
import { ATTRIBUTE_HINT, foeOption, kittyLine, kittyOption, toggleLabel } from "./wording.ts";

/** How many Disasters the GM's panel offers to end. The rest are ended under Foes. */
const MOST_DISASTERS_SHOWN = 2;
/** With the four difficulties, they fill the one menu that the panel has room for. Its form has them all. */
const MOST_FOES_SHOWN = 21;
const EVERYONE = "all";
/** The draft of the panel that has only the cue. */
const CUE = "cue";

/** What the GM has picked so far. It rides in the controls. */
interface CallPlan {
  readonly who: string;
  readonly target: string;
  readonly gentle?: boolean;
}

/** A call starts at everyone, against the latest trouble of this scene that still stands. */
function usualCall(view: View): CallPlan {
  const foe = sceneFoes(view).findLast(({ defeated }) => !defeated);
  const target = targetOf(foe ? { foe: foe.id } : { difficulty: DIFFICULTY.typical });
  return { who: EVERYONE, target };
}

function writeCall({ who, target, gentle }: CallPlan): string {
  return `${who}.${target}${gentle ? ".g" : ""}`;
}

function readCall(text: string): CallPlan {
  const [who = "", target = "", flags] = text.split(".");
  return { who, target, gentle: flags === "g" };
}

/**
 * The GM's panel and its steps. While a kitty waits for the GM, that comes first, and leads here.
 */
export function gmSteps(view: View, isAwaited: boolean): Step[] {
  const { prompt } = view;
  const refusal = guardDirect(view, view.viewer);
  const cue = view.viewer === view.host ? cueOf(view) : "wait";
  const plan = ownPlan(view);
  const card =
    plan && view.phase === "scene" && cardStep<Action>(plan, prompt, { timely: cue !== "wait" });
  return [
    ...(card && !isAwaited ? [card] : []),
    step(GM_PANEL, guardHost(view, view.viewer) ?? guardPhase(view, "scene"), {
      prompt,
      label: t`GM's tools`,
      tone: "blue",
      place: isAwaited || card ? "menu" : "next",
      timely: !card && (cue === "ask" ? !view.scene.rolled : cue !== "wait"),
      open: () =>
        draft(cue === "ask" || cue === "wait" ? writeCall(usualCall(view)) : CUE, (text) =>
          text === CUE ? cuePanel(view, cue) : gmPanel(view, cue, readCall(text)),
        ),
    }),
    step(CALL, refusal, {
      prompt,
      label: t`Ask for a roll`,
      tone: "blue",
      place: "link",
      open: () => callForm(view, usualCall(view)),
    }),
    step(CARE, refusal, {
      prompt,
      label: view.kitties.some(isStuck) ? t`Set free, Treats, Owies` : t`Treats and Owies`,
      tone: "grey",
      place: "link",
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

/** It comes below a result, so it is short enough to leave that in view. */
function cuePanel(view: View, cue: Cue): Next {
  return panel({ title: t`GM's tools`, text: advice(view, cue) }, [
    cueControl(view, cue),
    button("tools", t`More rolls, and other tools`, "blue", () =>
      redraft(writeCall(usualCall(view))),
    ),
  ]);
}

function gmPanel(view: View, cue: Cue, picked: CallPlan): Next {
  // A foe may have fallen since the panel was drawn.
  const plan = againstOf(view, picked.target) ? picked : { ...usualCall(view), who: picked.who };
  const against = againstOf(view, plan.target);
  const canHurt = against && "foe" in against && byId(view.foes, against.foe)?.kind === "foe";
  const gentle = (canHurt && plan.gentle) || undefined;
  const player = plan.who === EVERYONE ? undefined : plan.who;
  const change = (changes: Partial<CallPlan>): Next => redraft(writeCall({ ...plan, ...changes }));
  const callButton = (attribute: Attribute): Control | false => {
    const call = { type: "call", player, attribute, ...against, gentle } as const;
    const tone = toneFor(view, call, cue === "ask" ? "green" : "blue");
    return (
      calledKitties(view, call).length > 0 &&
      button(attribute, t`Ask for ${ATTRIBUTE_NAMES[attribute]}`, tone, () => act(call), {
        basis: against,
      })
    );
  };
  const disasters = view.foes
    .filter(({ kind }) => kind === "disaster")
    .slice(-MOST_DISASTERS_SHOWN);
  const page = {
    title: t`GM's tools`,
    text: advice(view, cue),
    footnote: ATTRIBUTE_HINT,
  };
  return panel(page, [
    cueControl(view, cue),
    menu(
      "who",
      t`Who rolls?`,
      whoOptions(view, plan.who),
      (option) => option,
      ({ value }) => change({ who: value }),
    ),
    targetMenu(view, plan.target, (target) => change({ target }), MOST_FOES_SHOWN),
    ...ATTRIBUTES.map(callButton),
    canHurt &&
      button("hurt", toggleLabel(t`Give it an Owie`, !gentle), "grey", () =>
        change({ gentle: !gentle }),
      ),
    view.kitties.length > 0 &&
      button("goal", t`Ask, with a goal`, "blue", () => callForm(view, plan)),
    link(ADD_FOE),
    link(CARE),
    ...storyControls(view, cue),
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
      ...(foe ? { foe: foe.id, gentle: plan.gentle } : { difficulty: Number(text("difficulty")) }),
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
