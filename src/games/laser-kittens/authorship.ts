import { type Authorship, SHEET } from "../../engine/authorship.ts";
import { md } from "../../engine/text.ts";
import { plural } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { HOUSE, READY_KITTENS } from "./content.ts";
import type { View } from "./view.ts";

export const HOUSE_SUBJECT = "house";

export const authorship: Authorship<Action, View> = {
  subjectOf(action) {
    const { type } = action;
    if (type === "join" || type === "create" || type === "describe") return SHEET;
    if (type === "house" || type === "distract" || (type === "propose" && action.fromHouse))
      return { key: HOUSE_SUBJECT, offersOld: true };
    return type === "add-to-house" ? { key: HOUSE_SUBJECT } : undefined;
  },
  stock: [
    ...HOUSE.situations,
    ...HOUSE.npcs,
    ...Object.values(READY_KITTENS).map(({ name }) => name),
  ],
  toRename({ house: before }, { house: after }) {
    const count = (["situations", "npcs"] as const).flatMap((list) =>
      after[list].filter((line, at) => line !== before[list][at]),
    ).length;
    return [
      count > 0 && md`${plural(count, "# line", "# lines")} of the house sheet, in \`/house\``,
    ];
  },
};
