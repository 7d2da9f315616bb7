/** What players have put to the GM, while play goes on: a kitty that is brought over, or growth. */

import { act, button, link, panel, present } from "../../../engine/controls.ts";
import type { Panel } from "../../../engine/flow.ts";
import { md, nameOf, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { growthPanel } from "./growth.ts";
import { GM_PANEL, questionId } from "./ids.ts";
import { sheetPage } from "./sheet.ts";
import type { Step } from "./step.ts";

/** The GM's steps for them. The oldest comes to the GM, and leads to the rest. */
export function requestSteps(view: View): Step[] {
  if (view.viewer !== view.host) return [];
  const requests = view.kitties
    .flatMap((kitty) => {
      const { name, review, request } = kitty;
      return present([
        review !== undefined && {
          id: questionId("review", kitty),
          prompt: review,
          label: t`Can ${name} stay?`,
          show: () => reviewPanel(view, kitty),
        },
        request && {
          id: questionId("grow", kitty),
          prompt: request.prompt,
          label: t`Can ${name} grow?`,
          show: () => growthPanel(view, kitty, request.growth),
        },
      ]);
    })
    .toSorted((a, b) => a.prompt - b.prompt);
  return requests.map(({ show, ...request }, at) => ({
    ...request,
    tone: "blue",
    place: at === 0 ? "next" : "link",
    timely: at === 0,
    open() {
      const { page, controls } = show();
      const others = requests.filter(({ id }) => id !== request.id).map(({ id }) => link(id));
      return panel(page, [...controls, ...others, link(GM_PANEL)]);
    },
  }));
}

function reviewPanel(view: View, kitty: Kitty): Panel<Action> {
  const { player } = kitty;
  const page = sheetPage(view, kitty);
  const lead = md`${nameOf(player)} has brought this kitty from another table. Can it stay?`;
  return panel({ ...page, text: paragraphs(lead, page.text) }, [
    button("yes", t`It can stay`, "green", () => act({ type: "review", player, stays: true })),
    button("no", t`Refuse it`, "red", () => act({ type: "review", player, stays: false })),
  ]);
}
