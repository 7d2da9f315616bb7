/** Looking at kitties, and changing one's own. */
import {
  act,
  button,
  choiceField,
  confirm,
  draft,
  form,
  goto,
  link,
  menu,
  panel,
  redraft,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { linesOf } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTE_RANGE,
  ATTRIBUTES,
  LIMITS,
  MOST,
  POWER_DICE,
  TALENT_DICE,
} from "../content.ts";
import { FLAWS, HUMANS, LOOKS, POWERS, TALENTS } from "../ideas.ts";
import { owieLimitOf } from "../rules/harm.ts";
import { barKitty, kittyIf } from "../rules/lookup.ts";
import { isReady } from "../rules/pool.ts";
import type { Kitty, Power } from "../state.ts";
import type { View } from "../view.ts";
import { explain } from "./explain.ts";
import { attributesFrom, ideasHint, listLimit, numberField } from "./fields.ts";
import { type Next, type Step, step } from "./step.ts";
import { attributesLine, condition, kittyOption } from "./wording.ts";

export const SHEET = "sheet";
export const MY_KITTY = "kitty";
export const SWAP = "swap";

export function sheetSteps(view: View): Step[] {
  const own = kittyIf(view, view.viewer);
  return [
    step(MY_KITTY, barKitty(view, view.viewer), {
      prompt: ALWAYS,
      label: "My kitty",
      tone: "grey",
      place: view.phase === "lobby" || view.phase === "rest" ? "board" : "menu",
      open: () => (own ? editor(view, own) : goto(SHEET)),
    }),
    {
      id: SHEET,
      prompt: ALWAYS,
      label: "All kitties",
      tone: "grey",
      place: "menu",
      open: () => draft(own?.player ?? "", (player) => sheets(view, player)),
    },
  ];
}

function powerText(view: View, power: Power): Markdown {
  return lines(
    joined(" · ", [
      md`✨ **${power.name}**`,
      power.heals && "heals",
      !isReady(view, power) && "used this scene",
    ]),
    bullets([...power.features, power.borrowed && md`${power.borrowed} (borrowed, just once)`]),
  );
}

function sheetPage(view: View, kitty: Kitty): Page {
  return {
    title: kitty.name,
    text: lines(
      kitty.look,
      kitty.human && md`Human: ${kitty.human}`,
      md`**${attributesLine(kitty.attributes)}**`,
      view.phase === "lobby" ? `Owie Limit ${owieLimitOf(view, kitty)}` : condition(view, kitty),
      kitty.sticky && md`Sticky spot: ${kitty.sticky}`,
    ),
    sections: [
      {
        heading: `Talents (+${TALENT_DICE} die)`,
        text: lines(...kitty.talents.map(({ name }) => name)),
      },
      {
        heading: `Magical Powers (+${POWER_DICE} dice)`,
        text: lines(...kitty.powers.map((power) => powerText(view, power))),
      },
      { heading: "Flaw", text: md`${kitty.flaw}` },
    ],
    footnote: `Played by ${nameOf(kitty.player)} · ${kitty.experience} experience`,
  };
}

function sheets(view: View, player: string): Next {
  const kitty = kittyIf(view, player) ?? view.kitties[0];
  if (!kitty) return refuse(explain({ why: "no-kitties" }));
  const others = view.kitties.filter((other) => other !== kitty);
  return panel(sheetPage(view, kitty), [
    menu(
      "kitty",
      "Look at another kitty",
      others,
      (other) => kittyOption(view, other),
      (other) => redraft(other.player),
    ),
    kitty.player === view.viewer && link(MY_KITTY),
  ]);
}

function change(action: Action): Act<Action> {
  return act(action, goto(MY_KITTY));
}

function editor(view: View, kitty: Kitty): Next {
  const isBare = !kitty.look && !kitty.human;
  return panel(sheetPage(view, kitty), [
    button(
      "about",
      isBare ? "Add a look and a human" : "Name, look and human",
      isBare ? "blue" : "grey",
      () => aboutForm(kitty),
    ),
    button("traits", "Talents and Flaw", "grey", () => traitsForm(kitty)),
    button("powers", "Powers", "grey", () => powersPanel(view, kitty)),
    button("numbers", "Numbers", "grey", () => numbersForm(view, kitty)),
    link(SWAP),
  ]);
}

function aboutForm({ name, look, human }: Kitty): Next {
  const about = { limit: LIMITS.about, optional: true };
  const fields = [
    textField({
      key: "name",
      label: "Name",
      limit: LIMITS.name,
      example: "Captain Whiskers",
      value: name,
    }),
    textField({
      key: "look",
      label: "What does your kitty look like?",
      example: LOOKS[0],
      value: look,
      ...about,
    }),
    textField({
      key: "human",
      label: "Who is your human? What is their problem?",
      example: HUMANS[0],
      value: human,
      ...about,
    }),
  ];
  return form("About your kitty", fields, ({ text }) =>
    change({ type: "describe", name: text("name"), look: text("look"), human: text("human") }),
  );
}

function traitsForm({ talents, flaw }: Kitty): Next {
  const fields = [
    textField({
      key: "talents",
      label: "Talents, one on each line",
      hint: ideasHint(TALENTS),
      limit: listLimit(MOST.talents, LIMITS.trait),
      example: TALENTS[0],
      value: talents.map(({ name }) => name).join("\n"),
      long: true,
    }),
    textField({
      key: "flaw",
      label: "Flaw",
      hint: ideasHint(FLAWS),
      limit: LIMITS.trait,
      example: FLAWS[0],
      value: flaw,
    }),
  ];
  return form("Talents and Flaw", fields, ({ text }) =>
    change({ type: "traits", talents: linesOf(text("talents")), flaw: text("flaw") }),
  );
}

function numbersForm(view: View, kitty: Kitty): Next {
  const fields = [
    ...ATTRIBUTES.map((each) =>
      numberField(each, ATTRIBUTE_NAMES[each], ATTRIBUTE_RANGE.max, kitty.attributes[each]),
    ),
    numberField("limit", "Owie Limit", MOST.owieLimit, owieLimitOf(view, kitty)),
  ];
  return form("Numbers (everyone is told)", fields, (answers) =>
    change({
      type: "numbers",
      attributes: attributesFrom(answers),
      owieLimit: Number(answers.text("limit")),
    }),
  );
}

function powersPanel(view: View, { powers }: Kitty): Next {
  const page = {
    title: "Your Magical Powers",
    text: lines(...powers.map((power) => powerText(view, power))),
  };
  return panel(page, [
    ...powers.map((power) =>
      button(`p${power.id}`, `Change ${power.name}`, "grey", () => powerForm(power)),
    ),
    powers.length < MOST.powers && button("add", "Add a power", "grey", () => powerForm(undefined)),
    powers.length > 1 &&
      menu(
        "drop",
        "Give up a power…",
        powers,
        ({ id, name }) => ({ value: String(id), label: name }),
        ({ id, name }) =>
          confirm({ title: `Give up ${name}?` }, "Give it up", { type: "drop-power", power: id }),
      ),
  ]);
}

/** A Bonus Feature that would suit a power. */
export function featureIdea(power: Power | undefined): string {
  return POWERS.find(({ name }) => name === power?.name)?.feature ?? "Works on a friend too";
}

function powerForm(power: Power | undefined): Next {
  const heals = power?.heals ?? false;
  const fields = [
    textField({
      key: "name",
      label: "Magical Power",
      hint: ideasHint(POWERS.map(({ name }) => name)),
      limit: LIMITS.trait,
      example: POWERS[1].name,
      value: power?.name,
    }),
    textField({
      key: "features",
      label: "Bonus Features, one on each line",
      hint: "Extra tricks that this power can do.",
      limit: listLimit(MOST.features, LIMITS.feature),
      example: featureIdea(power),
      value: power?.features.join("\n"),
      long: true,
      optional: true,
    }),
    choiceField({
      key: "heals",
      label: "Can it heal Owies and Injuries?",
      options: [
        { value: "no", label: "No", chosen: !heals },
        { value: "yes", label: "Yes", chosen: heals },
      ],
    }),
  ];
  return form("A Magical Power", fields, ({ text }) =>
    change({
      type: "power",
      power: power?.id,
      sheet: {
        name: text("name"),
        heals: text("heals") === "yes",
        features: linesOf(text("features")),
      },
    }),
  );
}
