/** Getting a kitty: at random, by a form, or from another table. */

import {
  act,
  button,
  choiceField,
  form,
  goto,
  link,
  menu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Field } from "../../../engine/flow.ts";
import { JOIN, type OtherTables } from "../../../engine/game.ts";
import { ADD_SEAT } from "../../../engine/seating.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { type Plain, t, type Words } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import { FLAWS, POWERS, stockPower, TALENTS } from "../ideas.ts";
import { guardJoin, guardRoomToKeep, guardSwap, spreadKey, spreads } from "../rules/kitties.ts";
import { kittyIf } from "../rules/lookup.ts";
import type { MagicalKitties } from "../types.ts";
import type { View } from "../view.ts";
import { BRING, bringPanel, summary, underFreeName } from "./bringing.ts";
import { ideasHint } from "./fields.ts";
import { MY_KITTY, SWAP } from "./ids.ts";
import { type Control, type Next, refused, type Step, step } from "./step.ts";
import { attributesLine } from "./wording.ts";

export const OWN_KITTY = "own";

export function joinSteps(view: View, otherTables: OtherTables<MagicalKitties>): Step[] {
  const own = kittyIf(view, view.viewer);
  return [
    step(JOIN, guardJoin(view, view.viewer), {
      prompt: ALWAYS,
      label: t`Join`,
      tone: "green",
      place: "next",
      open: () => picker(view, otherTables, undefined),
    }),
    step(SWAP, guardSwap(view, view.viewer), {
      prompt: view.prompt,
      label: own ? t`Swap ${own.name} out` : t`A different kitty`,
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
  const own = kittyIf(view, view.viewer);
  const page = swap
    ? {
        title: t`A different kitty`,
        text: md`The new kitty takes the place of **${own?.name}**, who is kept, and can come back here. To play both, press **Add another kitty**.`,
      }
    : { title: t`Get a kitty`, text: md`You can change its name and words later.` };
  const full = guardRoomToKeep(view, view.viewer, view.kept.length);
  const ifRoom = (next: () => Next) => (): Next => (full ? refused(full) : next());
  return panel(page, [
    // The table offers kept kitties to someone who has no seat.
    swap && keptMenu(view),
    button(
      "random",
      t`Surprise me`,
      swap ? "blue" : "green",
      ifRoom(() => act({ type: "join", swap }, goto(MY_KITTY))),
      { basis: own?.name },
    ),
    button(
      OWN_KITTY,
      t`Make my own`,
      "blue",
      ifRoom(() => ownForm(view, swap)),
    ),
    button(
      BRING,
      t`Bring one over`,
      "grey",
      ifRoom(() => bringPanel(view, otherTables(), swap)),
    ),
    swap && link(ADD_SEAT),
  ]);
}

function keptMenu(view: View): Control {
  return menu(
    "kept",
    t`Go back to an earlier kitty`,
    view.kept,
    ({ id, character }) => ({
      value: String(id),
      label: character.name,
      description: summary(character),
    }),
    ({ id, character }) =>
      underFreeName(view, character, (name) =>
        act({ type: "swap-back", kept: id, name }, goto(MY_KITTY)),
      ),
  );
}

function traitField(key: string, label: Plain, ideas: readonly Words[]): Field {
  const [example = "", ...more] = ideas;
  return textField({
    key,
    label,
    example,
    hint: ideasHint(more, t`Leave empty for a surprise.`),
    limit: LIMITS.trait,
    optional: true,
  });
}

function ownForm(view: View, swap: true | undefined): Next {
  const ways = spreads(view);
  const fields = [
    textField({
      key: "name",
      label: t`Your kitty's name`,
      limit: LIMITS.name,
      example: t`Captain Whiskers`,
    }),
    choiceField({
      key: "attributes",
      label: t`What is your kitty best at?`,
      hint: t`Each number is how many dice you roll. Cute charms, Cunning is clever, Fierce is bold.`,
      options: ways.map((way) => ({ value: spreadKey(way), label: attributesLine(way) })),
    }),
    traitField("talent", t`A Talent: something you are good at`, TALENTS),
    traitField("flaw", t`A Flaw: what gets you into trouble`, FLAWS),
    traitField(
      "power",
      t`Your Magical Power`,
      POWERS.map(({ name }) => name),
    ),
  ];
  return form(t`Make your kitty`, fields, ({ text }) => {
    const [talent, flaw, power] = ["talent", "flaw", "power"].map((key) => text(key) || undefined);
    const attributes = ways.find((way) => spreadKey(way) === text("attributes"));
    return act(
      {
        type: "join",
        name: text("name"),
        attributes,
        talent,
        flaw,
        power,
        heals: stockPower(power, view.language)?.heals,
        swap,
      },
      goto(MY_KITTY),
    );
  });
}
