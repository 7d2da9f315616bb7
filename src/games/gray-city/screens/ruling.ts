/** The MC rules on one cat: harm's way, advantage, conditions and boxes. */

import { act, button, chosen, confirm, goto, link, menu, panel } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import { bold, bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { inContext, plural, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { EDGES } from "../content.ts";
import { successesIn } from "../rules/assign.ts";
import { marked } from "../rules/effects.ts";
import { statusesOf, tracksOf } from "../rules/kit.ts";
import { isInHarmsWay } from "../rules/mc.ts";
import { sheetNamed } from "../sheets/index.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import type { Next } from "./step.ts";
import { boxLine, hiddenDice, statusLabel } from "./wording.ts";

export const DESK = "desk";
export const RULE = "rule";

const ODDS = {
  advantage: t`at advantage`,
  disadvantage: t`at disadvantage`,
  even: t`at even odds`,
};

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
  const danger = [true, false].map((harmsWay) =>
    button(
      harmsWay ? "harm" : "safe",
      harmsWay ? t`In harm's way` : t`Out of harm's way`,
      "blue",
      () => rule({ type: "endanger", player, harmsWay }),
      { basis, disabled: isInHarmsWay(cat) === harmsWay },
    ),
  );
  const odds = [...EDGES, undefined].map((edge) =>
    button(
      edge ?? "even",
      edge
        ? { advantage: t`Give advantage`, disadvantage: t`Give disadvantage` }[edge]
        : t`Even odds`,
      "blue",
      () => rule({ type: "edge", player, edge }),
      { basis, disabled: cat.edge === edge },
    ),
  );
  const cancelling = {
    title: t`Cancel ${cat.name}'s move?`,
    text: md`The dice stay spent, and nothing comes of it.`,
  };
  // The menus come last, since using one can empty it.
  return panel(page, [
    ...(view.scene ? [...danger, ...odds] : []),
    roll &&
      button(`cancel-${roll.prompt}`, t`Cancel the move`, "red", () =>
        confirm(cancelling, inContext("a cat's move")`Cancel it`, { type: "cancel", player }),
      ),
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
      md`${sheetNamed(cat.sheet).icon} ${bold(cat)} (${nameOf(cat.player)})`,
      view.scene && dice(cat.pool),
      cat.hidden > 0 && hiddenDice(cat),
    ]),
    bullets([
      aim && md`Means to: “${aim}”`,
      roll &&
        md`${plural(successesIn(roll.faces), "# success", "# successes")} to assign: “${roll.goal}”`,
      view.scene &&
        joined(", ", [
          isInHarmsWay(cat) ? t`In harm's way` : t`Out of harm's way`,
          ODDS[edge ?? "even"],
        ]),
      ...tracksOf(cat).map(
        (track) =>
          marked(cat, track) > 0 &&
          md`${track.name}: ${boxLine(cat, { track: track.id, number: marked(cat, track) })}`,
      ),
      ...statusesOf(view, cat).map((owned) => !owned.part.standing && statusLabel(owned)),
    ]),
  );
}
