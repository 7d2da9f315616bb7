/** The MC rules on one cat: harm's way, advantage, conditions and boxes. */

import {
  act,
  button,
  chosen,
  confirm,
  goto,
  link,
  menu,
  panel,
  present,
} from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Control } from "../../../engine/flow.ts";
import { guardHost } from "../../../engine/seating.ts";
import { bold, bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { COLON, inContext, plural, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { EDGES } from "../content.ts";
import { askers, awaitsRuling } from "../rules/asking.ts";
import { successesIn } from "../rules/assign.ts";
import { marked } from "../rules/effects.ts";
import { statusesOf, tracksOf } from "../rules/kit.ts";
import { isInHarmsWay } from "../rules/mc.ts";
import { guardMove, openClaims } from "../rules/roll.ts";
import { isRipe } from "../rules/scene.ts";
import { sheetOf, trackIf } from "../sheets/index.ts";
import { HARM } from "../sheets/parts.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { claimOption } from "./stake.ts";
import { type Next, type Step, step } from "./step.ts";
import { boxLine, hiddenDice, isLastBox, quoted, rulingLabel, statusLabel } from "./wording.ts";

export const DESK = "desk";
export const RULE = "rule";
export const GRANT = "grant";

const ODDS = [undefined, ...EDGES];

/** The MC's answer to each cat who has asked, and the prompt to put one in danger. */
export function rulingSteps(view: View): Step[] {
  const refusal = guardHost(view, view.viewer);
  const targets = dangerTargets(view);
  return present([
    ...askers(view).map((cat) =>
      step(`${RULE}.${cat.player}`, refusal, {
        prompt: cat.asked?.prompt ?? view.prompt,
        label: t`Answer ${cat.name}`,
        tone: "green",
        place: "next",
        due: true,
        open: () => answerPanel(view, cat),
      }),
    ),
    targets.length > 0 &&
      step("danger", refusal, {
        prompt: view.prompt,
        label: t`Raise the stakes`,
        tone: "green",
        place: "next",
        timely: true,
        open: () => dangerPanel(targets),
      }),
  ]);
}

function answerPanel(view: View, cat: Cat): Next {
  const page = {
    title: t`${cat.name} asks about a move`,
    text: standing(view, cat),
    footnote: t`Harm's way adds a slot that guards Harm. Advantage adds a die to the roll; disadvantage loses one.`,
  };
  return panel(page, [...answerButtons(cat), link(DESK)]);
}

/** Each whole answer as one button. Those that leave the odds as they are come first. */
function answerButtons({ player, edge: current, asked, aim }: Cat): Control<Action>[] {
  return [...new Set([current, ...ODDS])].flatMap((edge) =>
    [false, true].map((harmsWay) =>
      button(
        `${harmsWay ? "harm" : "safe"}-${edge ?? "even"}`,
        rulingLabel(harmsWay, edge),
        edge === current ? "green" : "blue",
        () => act({ type: "rule", player, harmsWay, edge }),
        { basis: [asked?.prompt, aim] },
      ),
    ),
  );
}

/**
 * The cats to suggest for harm's way, while none has been in it in this scene, and once the story has had a move. One that
 * a single box of Harm would end is left out.
 */
function dangerTargets(view: View): Cat[] {
  const { scene, scenes, cats } = view;
  const isUnderWay = scenes > 1 || cats.some(({ fresh, roll, fate }) => !fresh && !roll && !fate);
  if (!scene || scene.perilous || view.plan?.isScripted || !isUnderWay || isRipe(view)) return [];
  return cats.filter(
    (cat) =>
      cat.pool > 0 &&
      !cat.asked &&
      !view.away?.includes(cat.player) &&
      !guardMove(view, cat.player) &&
      !isLastBox(cat, trackIf(cat, HARM)),
  );
}

function dangerPanel(cats: readonly Cat[]): Next {
  const page = {
    title: t`Raise the stakes`,
    text: md`Nobody has been in harm's way in this scene. When it suits the story, describe a danger and choose who faces it. They are asked for a move, which risks a box of Harm.`,
  };
  return panel(page, [
    ...cats.map(({ player, name }) =>
      button(player, t`Endanger ${name}`, "green", () =>
        act({ type: "endanger", player, harmsWay: true }),
      ),
    ),
    link(DESK),
  ]);
}

export function rulingPanel(view: View, cat: Cat): Next {
  const { player, roll } = cat;
  const rule = (action: Action): Next => act(action, goto(DESK, chosen(RULE, player)));
  // A ruling meant for one move must not fall on another.
  const basis = [roll?.goal, cat.aim, cat.pool];
  const page = {
    title: t`Rule on ${cat.name}`,
    text: standing(view, cat),
    footnote: t`Harm's way adds a slot to the move in hand, or the next. Advantage adds a die to the next roll; disadvantage loses one.`,
  };
  const harmsWay = !isInHarmsWay(cat);
  const danger = button(
    harmsWay ? "harm" : "safe",
    harmsWay ? t`In harm's way` : t`Out of harm's way`,
    "blue",
    () => rule({ type: "endanger", player, harmsWay }),
    { basis },
  );
  const odds = ODDS.filter((edge) => edge !== cat.edge).map((edge) =>
    button(
      edge ?? "even",
      edge
        ? { advantage: t`Give advantage`, disadvantage: t`Give disadvantage` }[edge]
        : t`Even odds`,
      "blue",
      () => rule({ type: "edge", player, edge }),
      { basis },
    ),
  );
  const rulings = awaitsRuling(cat) ? answerButtons(cat) : [danger, ...odds];
  const cancelling = {
    title: t`Cancel ${cat.name}'s move?`,
    text: md`The dice stay spent, and nothing comes of it.`,
  };
  return panel(page, [
    ...(view.scene ? rulings : []),
    roll &&
      button(`cancel-${roll.prompt}`, t`Cancel the move`, "red", () =>
        confirm(cancelling, inContext("a cat's move")`Cancel it`, { type: "cancel", player }),
      ),
    button(GRANT, t`Grant a move`, "grey", () => goto(GRANT, chosen("cat", player))),
    link(DESK),
    menu(
      "waive",
      t`Waive a condition`,
      statusesOf(view, cat).filter(({ part }) => part.waivable),
      (owned) => ({ value: owned.part.id, label: statusLabel(owned) }),
      ({ part }) => rule({ type: "waive", player, status: part.id }),
    ),
    menu(
      "mend",
      t`Erase a box`,
      tracksOf(cat).filter((track) => marked(cat, track) > 0),
      (track) => ({
        value: track.id,
        label: t`${track.name}: ${track.boxes[marked(cat, track) - 1]}`,
      }),
      ({ id }) => rule({ type: "mend", player, track: id }),
    ),
  ]);
}

/** A cat's dice, and beneath them all that bears on its move. */
function standing(view: View, cat: Cat): Markdown {
  const { roll, aim, edge } = cat;
  return lines(
    joined(" · ", [
      md`${sheetOf(cat).icon} ${bold(cat)} (${nameOf(cat.player)})`,
      view.scene && dice(cat.pool),
      cat.hidden > 0 && hiddenDice(cat),
    ]),
    bullets([
      aim && md`Means to: “${aim}”`,
      ...openClaims(view, cat).map(
        (owned) => cat.asked?.claims.includes(owned.part.id) && claimOption(owned).label,
      ),
      roll &&
        joined(COLON, [
          t`${plural(successesIn(roll.faces), "# success", "# successes")} to assign`,
          quoted(roll.goal),
        ]),
      view.scene && t`As things stand: ${rulingLabel(isInHarmsWay(cat), edge)}`,
      ...tracksOf(cat).map(
        (track) =>
          marked(cat, track) > 0 &&
          md`${track.name}: ${boxLine(cat, { track: track.id, number: marked(cat, track) })}`,
      ),
      ...statusesOf(view, cat).map((owned) => !owned.part.standing && statusLabel(owned)),
    ]),
  );
}
