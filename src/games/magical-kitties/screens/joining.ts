/** Getting a kitty: at random, by a form, or from another table. */
import {
  act,
  button,
  choiceField,
  form,
  goto,
  menu,
  panel,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Field } from "../../../engine/flow.ts";
import { JOIN, type OtherTables } from "../../../engine/game.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import type { Sheet } from "../actions.ts";
import { LIMITS } from "../content.ts";
import { FLAWS, POWERS, TALENTS } from "../ideas.ts";
import { guardJoin, guardSwap, sheetOf, spreadKey, spreads } from "../rules/kitties.ts";
import { kittyIf } from "../rules/lookup.ts";
import type { MagicalKitties } from "../types.ts";
import type { View } from "../view.ts";
import { ideasHint } from "./fields.ts";
import { MY_KITTY, SWAP } from "./sheet.ts";
import { type Next, type Step, step } from "./step.ts";
import { attributesLine } from "./wording.ts";

export const OWN_KITTY = "own";
export const BRING = "bring";

const MOST_OFFERED = 25;

export function joinSteps(view: View, otherTables: OtherTables<MagicalKitties>): Step[] {
  return [
    step(JOIN, guardJoin(view, view.viewer), {
      prompt: ALWAYS,
      label: "Join",
      tone: "green",
      place: view.phase === "lobby" || view.kitties.length === 0 ? "next" : "menu",
      open: () => picker(view, otherTables, undefined),
    }),
    step(SWAP, guardSwap(view, view.viewer), {
      prompt: view.prompt,
      label: "A different kitty",
      tone: "grey",
      place: "link",
      open: () => picker(view, otherTables, true),
    }),
  ];
}

function picker(
  view: View,
  otherTables: OtherTables<MagicalKitties>,
  swap: true | undefined,
): Next {
  const page = swap
    ? {
        title: "A different kitty",
        text: md`It takes the place of the kitty you have here, which is then gone.`,
      }
    : { title: "Get a kitty", text: md`You can change anything about it later.` };
  return panel(page, [
    button("random", "Surprise me", swap ? "red" : "green", () =>
      act({ type: "join", swap }, goto(MY_KITTY)),
    ),
    button(OWN_KITTY, "Make my own", swap ? "red" : "blue", () => ownForm(view, swap)),
    button(BRING, "Bring one over", "grey", () =>
      bringPanel(
        otherTables().map(({ view }) => view),
        swap,
      ),
    ),
  ]);
}

function traitField(key: string, label: string, ideas: readonly string[]): Field {
  const [example = "", ...more] = ideas;
  return textField({
    key,
    label,
    example,
    hint: ideasHint(more, "Leave empty for a surprise. "),
    limit: LIMITS.trait,
    optional: true,
  });
}

function ownForm(view: View, swap: true | undefined): Next {
  const ways = spreads(view);
  const fields = [
    textField({
      key: "name",
      label: "Your kitty's name",
      limit: LIMITS.name,
      example: "Captain Whiskers",
    }),
    choiceField({
      key: "attributes",
      label: "What is your kitty best at?",
      hint: "Each number is how many dice you roll. Cute charms, Cunning is clever, Fierce is bold.",
      options: ways.map((way) => ({ value: spreadKey(way), label: attributesLine(way) })),
    }),
    traitField("talent", "A Talent: something you are good at", TALENTS),
    traitField("flaw", "A Flaw: what gets you into trouble", FLAWS),
    traitField(
      "power",
      "Your Magical Power",
      POWERS.map(({ name }) => name),
    ),
  ];
  return form("Make your kitty", fields, ({ text }) => {
    const [talent, flaw, power] = ["talent", "flaw", "power"].map((key) => text(key) || undefined);
    const attributes = ways.find((way) => spreadKey(way) === text("attributes"));
    return act(
      { type: "join", name: text("name"), attributes, talent, flaw, power, swap },
      goto(MY_KITTY),
    );
  });
}

/** Tables change order as they are played, so a kitty is known by its name, in a form fit for a control. */
function nameKey(name: string): string {
  let hash = 0;
  for (const letter of name.toLowerCase())
    hash = (hash * 131 + (letter.codePointAt(0) ?? 0)) % 36 ** 8;
  return hash.toString(36);
}

function bringPanel(tables: readonly View[], swap: true | undefined): Next {
  const newest = new Map<string, Sheet>();
  for (const kitty of tables.flatMap((state) => kittyIf(state, state.viewer) ?? [])) {
    if (!newest.has(nameKey(kitty.name))) newest.set(nameKey(kitty.name), sheetOf(kitty));
  }
  if (newest.size === 0)
    return refuse(
      md`You have no kitty at another table in this server. Make a new one with \`/kitty\`.`,
    );
  const page = {
    title: "Bring a kitty over",
    text: md`It comes with its sheet and experience, and with no Owies. The other table keeps its own copy.`,
  };
  return panel(page, [
    menu(
      "kitty",
      "Your kitties",
      [...newest].slice(0, MOST_OFFERED),
      ([value, sheet]) => ({
        value,
        label: sheet.name,
        description: `${attributesLine(sheet.attributes)} · ${sheet.experience} experience`,
      }),
      ([, sheet]) => act({ type: "bring", sheet, swap }, goto(MY_KITTY)),
    ),
  ]);
}
