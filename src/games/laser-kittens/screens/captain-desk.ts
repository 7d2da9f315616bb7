/** What helps a Captain to run a scene: prompts, and adding to the house. */
import { act, button, form, goto, link, panel, textField } from "../../../engine/controls.ts";
import type { Button } from "../../../engine/flow.ts";
import { PLANNED } from "../../../engine/prep.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { View } from "../view.ts";
import { HOUSE_SHEET } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";

export const PROMPTS = "prompts";
export const ADD_TO_HOUSE = "add-to-house";

const IDEAS = [
  "Say where the kittens are, and what looks enormous from down there.",
  "Put something wonderful on a high shelf.",
  "Let a human misunderstand, kindly and completely.",
  "Have a professor give advice that is nearly right.",
  "Offer a sensible way and a thrilling way, and see which they take.",
  "When it could go either way, call a conflict.",
  "When a kitten loses, make things stranger, not slower.",
  "Ask the quietest kitten what they have found.",
];

const LISTS = {
  situations: { label: "Something going on", example: "The vacuum has learned to climb" },
  npcs: { label: "Someone who lives here", example: "Professor Biscuit: teaches napping" },
} as const;

export function captainDeskSteps(view: View): Step[] {
  const common = { prompt: ALWAYS, tone: "grey" } as const;
  return [
    step(view, "run-scene", {
      ...common,
      id: PROMPTS,
      label: "Captain's prompts",
      place: "menu",
      open: () => promptsPanel(view),
    }),
    step(view, "run-scene", {
      ...common,
      id: ADD_TO_HOUSE,
      label: "Add to the house",
      place: "link",
      open: () =>
        panel(
          { title: "Add to the house", text: md`It stays on the house sheet for later scenes.` },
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
      title: "Running a scene",
      text: lines(
        bullets(IDEAS),
        md`After each, ask a player what their kitten does. End on a decision, a crash or a cliffhanger.`,
      ),
      sections: [{ heading: "Stuck? Bring in one of these", text: bullets(unused) }],
    },
    [link(ADD_TO_HOUSE), link(HOUSE_SHEET), link(PLANNED)],
  );
}

function addButton({ house }: View, list: keyof typeof LISTS): Button<Action> {
  const field = textField({ key: "line", ...LISTS[list], limit: LIMITS.houseLine });
  return button<Action>(
    list,
    field.label,
    "blue",
    () =>
      form("Add to the house", [field], ({ text }) =>
        act({ type: "add-to-house", list, line: text("line") }, goto(HOUSE_SHEET)),
      ),
    { disabled: house[list].length >= LIMITS.houseLines },
  );
}
