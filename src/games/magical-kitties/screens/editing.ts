/** Changing one's own kitty. */

import {
  act,
  button,
  choiceField,
  confirm,
  form,
  goto,
  link,
  menu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import { canonical } from "../../../engine/json.ts";
import { ADD_SEAT } from "../../../engine/seating.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { lines, md, paragraphs } from "../../../engine/text.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTE_RANGE, ATTRIBUTES, LIMITS, MOST } from "../content.ts";
import { FLAWS, HUMANS, LOOKS, POWERS, stockPower, TALENTS } from "../ideas.ts";
import { splitAdded } from "../rules/growth.ts";
import { owieLimitOf } from "../rules/harm.ts";
import { guardKitty, kittyIf } from "../rules/lookup.ts";
import type { Kitty, Power } from "../state.ts";
import type { View } from "../view.ts";
import { attributesFrom, ideasHint, listLimit, numberField } from "./fields.ts";
import { growthNote } from "./growth.ts";
import { MY_KITTY, SHEET, SWAP } from "./ids.ts";
import { powerText, sheetPage } from "./sheet.ts";
import { type Next, type Step, step } from "./step.ts";

export function editStep(view: View): Step {
  const own = kittyIf(view, view.viewer);
  return step(MY_KITTY, guardKitty(view, view.viewer), {
    prompt: ALWAYS,
    label: t`My kitty`,
    tone: "grey",
    place: view.phase !== "scene" ? "next" : "menu",
    open: () => (own ? editor(view, own) : goto(SHEET)),
  });
}

function change(action: Action): Act<Action> {
  return act(action, goto(MY_KITTY));
}

function editor(view: View, kitty: Kitty): Next {
  const unasked = kitty.powers.find((power) => power.unasked);
  if (unasked) return healingQuestion(unasked);
  const isBare = !kitty.look && !kitty.human;
  const page = sheetPage(view, kitty);
  return panel({ ...page, text: paragraphs(page.text, growthNote(view, kitty)) }, [
    button(
      "about",
      isBare ? t`Add a look and a human` : t`Name, look and human`,
      isBare ? "blue" : "grey",
      () => aboutForm(kitty),
    ),
    button("traits", t`Talents and Flaw`, "grey", () => traitsForm(view, kitty)),
    button("powers", t`Powers`, "grey", () => powersPanel(view, kitty)),
    button("numbers", t`Numbers`, "grey", () => numbersForm(view, kitty)),
    link(ADD_SEAT),
    link(SWAP),
    kitty.request &&
      button(
        "unask",
        t`Take back my request`,
        "grey",
        () => change({ type: "drop-request", player: kitty.player }),
        { basis: kitty.request.prompt },
      ),
  ]);
}

/**
 * Asks whether a power heals. A form holds five questions, so a new kitty's sixth is asked here.
 */
function healingQuestion({ id, name, features }: Power): Next {
  const answer = (heals: boolean): Next =>
    change({ type: "power", power: id, sheet: { name, heals, features } });
  return panel(
    {
      title: t`Can ${name} heal?`,
      text: md`A healing power can take away one or two Owies or Injuries, in place of adding dice.`,
    },
    [
      button("heals", t`Yes, it heals`, "blue", () => answer(true)),
      button("plain", t`No, it doesn't`, "green", () => answer(false)),
    ],
  );
}

function aboutForm({ name, look, human }: Kitty): Next {
  const about = { limit: LIMITS.about, optional: true };
  const fields = [
    textField({
      key: "name",
      label: t`Name`,
      limit: LIMITS.name,
      example: t`Captain Whiskers`,
      value: name,
    }),
    textField({
      key: "look",
      label: t`What does your kitty look like?`,
      example: LOOKS[0],
      value: look,
      ...about,
    }),
    textField({
      key: "human",
      label: t`Who is your human? What is their problem?`,
      example: HUMANS[0],
      value: human,
      ...about,
    }),
  ];
  return form(t`About your kitty`, fields, ({ text }) =>
    change({ type: "describe", name: text("name"), look: text("look"), human: text("human") }),
  );
}

function traitsForm(view: View, { talents, flaw }: Kitty): Next {
  const before = talents.map(({ name }) => name);
  const fields = [
    textField({
      key: "talents",
      label: t`Talents, one on each line`,
      hint: ideasHint(TALENTS),
      limit: listLimit(MOST.talents, LIMITS.trait),
      example: TALENTS[0],
      value: before.join("\n"),
      long: true,
    }),
    textField({
      key: "flaw",
      label: t`Flaw`,
      hint: ideasHint(FLAWS),
      limit: LIMITS.trait,
      example: FLAWS[0],
      value: flaw,
    }),
  ];
  return form(t`Talents and Flaw`, fields, ({ text }) => {
    const action = {
      type: "traits",
      talents: linesOf(text("talents")),
      flaw: text("flaw"),
    } as const;
    const { same, added } = splitAdded(before, action.talents);
    if (view.stage === "lobby" || added.length === 0) return change(action);
    // The new ones go last, where a replay finds them however the old ones are worded by then.
    const keepsOld = canonical([same, action.flaw]) === canonical([before, flaw]);
    return change({ ...action, talents: [...same, ...added], keepsOld });
  });
}

function numbersForm(view: View, kitty: Kitty): Next {
  const fields = [
    ...ATTRIBUTES.map((each) =>
      numberField(each, ATTRIBUTE_NAMES[each], ATTRIBUTE_RANGE.max, kitty.attributes[each]),
    ),
    numberField("limit", t`Owie Limit`, MOST.owieLimit, owieLimitOf(view, kitty)),
  ];
  const title =
    view.stage === "lobby" ? t`Numbers (everyone is told)` : t`Numbers (the GM is asked for more)`;
  return form(title, fields, (answers) =>
    change({
      type: "numbers",
      attributes: attributesFrom(answers),
      owieLimit: Number(answers.text("limit")),
    }),
  );
}

function powersPanel(view: View, { powers, request }: Kitty): Next {
  // A power that the GM is asked about stays until they answer.
  const droppable = powers.filter(
    ({ id }) => !request?.growth.powers.some((gain) => gain.id === id),
  );
  const page = {
    title: t`Your Magical Powers`,
    text: lines(...powers.map((power) => powerText(view, power))),
  };
  return panel(page, [
    ...powers.map((power) =>
      button(`p${power.id}`, t`Change ${power.name}`, "grey", () => powerForm(view, power)),
    ),
    powers.length < MOST.powers &&
      button("add", t`Add a power`, "grey", () => powerForm(view, undefined)),
    powers.length > 1 &&
      droppable.length > 0 &&
      menu(
        "drop",
        t`Give up a power…`,
        droppable,
        ({ id, name }) => ({ value: String(id), label: name }),
        ({ id, name }) =>
          confirm(
            { title: t`Give up ${name}?`, text: md`Its Bonus Features go with it.` },
            t`Give it up`,
            { type: "drop-power", power: id },
          ),
      ),
  ]);
}

/** A Bonus Feature that would suit a power. */
export function featureIdea({ language }: View, power: Power | undefined): Words {
  return stockPower(power?.name, language)?.feature ?? t`Works on a friend too`;
}

function powerForm(view: View, power: Power | undefined): Next {
  const fields = [
    textField({
      key: "name",
      label: t`Magical Power`,
      hint: ideasHint(POWERS.map(({ name }) => name)),
      limit: LIMITS.trait,
      example: POWERS[1].name,
      value: power?.name,
    }),
    textField({
      key: "features",
      label: t`Bonus Features, one on each line`,
      hint: t`Extra tricks that this power can do.`,
      limit: listLimit(MOST.features, LIMITS.feature),
      example: featureIdea(view, power),
      value: power?.features.join("\n"),
      long: true,
      optional: true,
    }),
    choiceField({
      key: "heals",
      label: t`Can it heal Owies and Injuries?`,
      options: [
        { value: "no", label: t`No`, chosen: power?.heals === false },
        { value: "yes", label: t`Yes`, chosen: power?.heals === true },
      ],
    }),
  ];
  return form(t`A Magical Power`, fields, ({ text }) =>
    change({
      type: "power",
      power: power?.id,
      keepsName: text("name") === power?.name,
      sheet: {
        name: text("name"),
        heals: text("heals") === "yes",
        features: linesOf(text("features")),
      },
    }),
  );
}
