import { type Authorship, SHEET } from "../../engine/authorship.ts";
import { bold, listed, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { IDEAS, NAMES, PLAIN_REACTION, READY_FOES } from "./ideas.ts";
import type { View } from "./view.ts";

const SHEET_ACTIONS: readonly Action["type"][] = [
  "join",
  "bring",
  "swap-back",
  "describe",
  "traits",
  "power",
  "borrow",
];

export const authorship: Authorship<Action, View> = {
  subjectOf({ type }) {
    if (SHEET_ACTIONS.includes(type)) return SHEET;
    if (type === "add-foe" || type === "complication") return { key: "foes" };
    if (type === "edit-foe") return { key: "foes", offersOld: true };
    if (type === "call") return { key: "call" };
    return type === "roll" ? { key: "call", offersOld: true } : undefined;
  },
  stock: [
    ...NAMES,
    ...IDEAS,
    PLAIN_REACTION.text,
    ...Object.values(READY_FOES).flatMap(({ name, reactions }) => [
      name,
      ...reactions.map(({ text }) => text),
    ]),
  ],
  placeholder(action, field) {
    if (field !== "name") return undefined;
    if (action.type === "complication") return t`Disaster`;
    if (action.type === "add-foe" && action.sheet.kind === "disaster") return t`Disaster`;
    return action.type === "add-foe" || action.type === "edit-foe" ? t`Foe` : undefined;
  },
  toRename(before, { foes }) {
    const renamed = foes.filter(({ name }, at) => name !== before.foes[at]?.name);
    return [renamed.length > 0 && md`${listed(renamed.map(bold))}, with \`/foe edit\``];
  },
};
