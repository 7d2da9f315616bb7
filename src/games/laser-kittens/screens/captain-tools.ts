/** What helps a Captain to run a scene: prompts, and adding to the house. */

import { act, button, form, goto, link, panel, textField } from "../../../engine/controls.ts";
import type { Button } from "../../../engine/flow.ts";
import { COUNTERS } from "../../../engine/prep.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { View } from "../view.ts";
import { HOUSE_SHEET } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";

export const PROMPTS = "prompts";
export const ADD_TO_HOUSE = "add-to-house";

const IDEAS = [
  t`Say where the kittens are, and what looks enormous from down there.`,
  t`Put something wonderful on a high shelf.`,
  t`Let a human misunderstand, kindly and completely.`,
  t`Have a professor give advice that is nearly right.`,
  t`Offer a sensible way and a thrilling way, and see which they take.`,
  t`When it could go either way, call a conflict.`,
  t`When a kitten loses, make things stranger, not slower.`,
  t`Ask the quietest kitten what they have found.`,
];

const LISTS = {
  situations: { label: t`Something going on`, example: t`The vacuum has learned to climb` },
  npcs: { label: t`Someone who lives here`, example: t`Professor Biscuit: teaches napping` },
} as const;

export function captainToolSteps(view: View): Step[] {
  const common = { prompt: ALWAYS, tone: "grey" } as const;
  return [
    step(view, "run-scene", {
      id: PROMPTS,
      ...common,
      label: t`Captain's prompts`,
      place: "link",
      open: () => promptsPanel(view),
    }),
    step(view, "run-scene", {
      id: ADD_TO_HOUSE,
      ...common,
      label: t`Add to the house`,
      place: "link",
      open: () =>
        panel(
          { title: t`Add to the house`, text: md`It stays on the house sheet for later scenes.` },
          [addButton(view, "situations"), addButton(view, "npcs")],
        ),
    }),
  ];
}

function promptsPanel({ house: { situations, npcs }, scenes }: View): Next {
  // Another pair in each scene, so that the whole house comes round.
  const unused = [situations, npcs].map((list) => list[scenes % list.length]);
  return panel(
    {
      title: t`Running a scene`,
      text: lines(
        bullets(IDEAS),
        md`After each, ask a player what their kitten does. End on a decision, a crash or a cliffhanger.`,
      ),
      sections: [{ heading: t`Stuck? Bring in one of these`, text: bullets(unused) }],
    },
    [link(ADD_TO_HOUSE), link(HOUSE_SHEET), link(COUNTERS)],
  );
}

function addButton({ house }: View, list: keyof typeof LISTS): Button<Action> | undefined {
  if (house[list].length >= LIMITS.houseLines) return undefined;
  const field = textField({ key: "line", ...LISTS[list], limit: LIMITS.houseLine });
  return button<Action>(list, field.label, "blue", () =>
    form(t`Add to the house`, [field], ({ text }) =>
      act({ type: "add-to-house", list, line: text("line") }, goto(HOUSE_SHEET)),
    ),
  );
}
