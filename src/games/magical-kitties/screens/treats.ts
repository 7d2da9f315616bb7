/** What a kitty can do besides rolling: spend a Treat, or heal. */

import {
  act,
  button,
  form,
  link,
  menu,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import { guardHeal, healingPower, isHurt } from "../rules/harm.ts";
import { kittyIf } from "../rules/lookup.ts";
import { guardBorrow, guardTreat } from "../rules/treats.ts";
import type { Kitty, Power } from "../state.ts";
import type { View } from "../view.ts";
import { featureIdea } from "./editing.ts";
import { storyField } from "./fields.ts";
import { HEAL, questionId, TREAT } from "./ids.ts";
import { powerText } from "./sheet.ts";
import { type Next, type Step, step } from "./step.ts";
import { condition, hurts, kittyOption, treatsLeft } from "./wording.ts";

/** Owies and Injuries that one use of a power can take away, the most helpful first. */
const CURES = [
  [0, 2],
  [1, 1],
  [2, 0],
  [0, 1],
  [1, 0],
] as const;

export function cures(kitty: Kitty): { owies: number; injuries: number }[] {
  return CURES.map(([owies, injuries]) => ({ owies, injuries })).filter(
    ({ owies, injuries }) => owies <= kitty.owies && injuries <= kitty.injuries,
  );
}

/**
 * The steps for spending a Treat and for healing. The picker leads to these, so they come first
 * only for a kitty that has no other step.
 */
export function treatSteps(view: View, hasNext: boolean): Step[] {
  const { viewer, prompt } = view;
  const kitty = kittyIf(view, viewer);
  const place = hasNext ? "menu" : "next";
  return present([
    kitty &&
      step(TREAT, guardTreat(view, viewer), {
        prompt,
        label: t`Use a Treat`,
        tone: "grey",
        place,
        open: () => treatPanel(view, kitty),
      }),
    kitty &&
      step(HEAL, guardHeal(view, viewer), {
        prompt,
        label: inContext("use a healing power")`Heal`,
        tone: "blue",
        place,
        open: () => healPanel(view, kitty),
      }),
  ]);
}

function treatPanel(view: View, kitty: Kitty): Next {
  const page = {
    title: t`You have ${treatsLeft(kitty)}`,
    text: lines(
      md`One Treat lets you:`,
      bullets([
        md`**Add to the story** something that your kitty couldn't make happen.`,
        md`**Borrow a Bonus Feature**: a new trick for your power, just once.`,
        md`**Reroll** dice, or **stop an Injury**. I ask you when the time comes.`,
      ]),
      ...kitty.powers.map((power) => guardBorrow(view, power) && powerText(view, power)),
    ),
  };
  const story = storyField(t`What happens?`, t`Someone has left the window open`);
  return panel(page, [
    button("story", t`Add to the story`, "blue", () =>
      form(t`Add to the story`, [story], ({ text }) => act({ type: "story", text: text("text") })),
    ),
    ...kitty.powers
      .filter((power) => !guardBorrow(view, power))
      .map((power) =>
        button(`p${power.id}`, t`Borrow for ${power.name}`, "blue", () => borrowForm(view, power)),
      ),
    link(questionId("reroll", kitty)),
    link(questionId("injury", kitty)),
  ]);
}

function borrowForm(view: View, power: Power): Next {
  const field = textField({
    key: "feature",
    label: t`What can your power do, just this once?`,
    limit: LIMITS.feature,
    example: featureIdea(view, power),
  });
  return form(t`Borrow a Bonus Feature`, [field], ({ text }) =>
    act({ type: "borrow", power: power.id, feature: text("feature") }),
  );
}

function healPanel(view: View, healer: Kitty): Next {
  const title = healingPower(view, healer)?.name ?? inContext("use a healing power")`Heal`;
  return panel({ title, text: md`Take away one or two Owies or Injuries from one kitty.` }, [
    menu(
      "kitty",
      t`Who do you heal?`,
      view.kitties.filter(isHurt),
      (kitty) => kittyOption(view, kitty),
      (kitty) =>
        panel(
          { title: t`Heal ${kitty.name}`, text: md`${condition(view, kitty)}` },
          cures(kitty).map((cure, at) =>
            button(
              `${cure.owies}-${cure.injuries}`,
              hurts(cure.owies, cure.injuries),
              at === 0 ? "green" : "blue",
              () => act({ type: "heal", player: kitty.player, ...cure }),
              { basis: [kitty.owies, kitty.injuries] },
            ),
          ),
        ),
    ),
  ]);
}
