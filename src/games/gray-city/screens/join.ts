/** Taking a sheet, choosing a bond, and saying farewell. */

import {
  act,
  button,
  choiceField,
  form,
  goto,
  type Maybe,
  menu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Act, Field, Option } from "../../../engine/flow.ts";
import { JOIN } from "../../../engine/game.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { inContext, plural, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { FIRST_MOVES, LIMITS } from "../content.ts";
import { guardBond, partnersFor } from "../rules/bonds.ts";
import { firstMoves, freeNames, freeSheets, guardJoin, sheetInFull } from "../rules/cats.ts";
import { fateOf } from "../rules/fate.ts";
import { catIf, catless } from "../rules/lookup.ts";
import { isHomebrew } from "../sheets/homebrew.ts";
import { sheetOf } from "../sheets/index.ts";
import type { Sheet } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { castLine } from "./board.ts";
import { blankSheet, SHEET } from "./sheet.ts";
import { moveOption } from "./specials.ts";
import { type Next, type Step, step, withCat } from "./step.ts";
import { boxLabel, catOption, storyField } from "./wording.ts";

export function sheetOption({ id, name, icon, text }: Sheet): Option {
  return { value: id, label: t`${icon} ${name}`, description: text };
}

export function joinSteps(view: View): Step[] {
  const { viewer, bereaved } = view;
  const cat = catIf(view, viewer);
  const isBereaved = bereaved.some((player) => player === viewer);
  const isBondDue = !cat?.bond && !cat?.bondWaits;
  return [
    step(JOIN, guardJoin(view, viewer), {
      prompt: ALWAYS,
      label: isBereaved ? t`Take a new sheet` : t`Join`,
      tone: "green",
      place: "next",
      open: () => picker(view),
    }),
    step("bond", guardBond(view, viewer), {
      prompt: ALWAYS,
      label: cat?.bond ? t`Change my bond` : t`Choose my bond`,
      tone: isBondDue ? "green" : "grey",
      place: isBondDue ? "next" : "menu",
      due: isBondDue,
      open: withCat(view, (own) => bondPanel(view, own)),
    }),
    step("revise", cat ? undefined : catless(view, viewer), {
      prompt: ALWAYS,
      label: t`Edit my cat`,
      tone: "grey",
      place: "menu",
      open: withCat(view, (own) => revisionForm(view, own)),
    }),
    ...(cat?.fate ? [farewellStep(view, cat, cat.fate.prompt)] : []),
  ];
}

function picker(view: View): Next {
  const free = freeSheets(view);
  const page = {
    title: t`Choose your cat`,
    text: bullets(
      free.map(({ id, icon, name, text }) =>
        isHomebrew(id)
          ? md`${icon} **${name}** (homebrew): ${text}`
          : md`${icon} **${name}**: ${text}`,
      ),
    ),
  };
  return panel(page, [
    menu("sheet", t`Look at a sheet`, free, sheetOption, (sheet) => preview(view, sheet)),
    button("random", t`Surprise me`, "green", () => act({ type: "join" }, goto(SHEET))),
  ]);
}

function preview(view: View, sheet: Sheet): Next {
  return panel(blankSheet(sheet), [
    button("make", t`Make my ${sheet.name}`, "green", () => creationForm(view, sheet)),
    button("quick", t`Fill it in for me`, "blue", () =>
      act({ type: "join", sheet: sheet.id }, goto(SHEET)),
    ),
  ]);
}

/**
 * Whether a cat may pick its first moves again. In a sequel's lobby, picking again would cost a cat
 * the moves that it has learned.
 */
function mayPickMoves(view: View, cat: Cat): boolean {
  const { moves } = sheetInFull(view, cat);
  const areOwn = cat.moves.every((id) => moves.some((move) => move.id === id));
  return view.stage === "lobby" && moves.length > 0 && areOwn && cat.moves.length <= FIRST_MOVES;
}

function catFields(view: View, sheet: Sheet, cat: Cat | undefined): Maybe<Field>[] {
  const { options, count } = firstMoves(sheet);
  const names = freeNames(view, sheet);
  return [
    textField({
      key: "name",
      label: t`Name`,
      hint: names.join(", "),
      limit: LIMITS.name,
      example: names[0] ?? sheet.name,
      value: cat?.name,
      optional: !cat,
    }),
    textField({
      key: "look",
      label: inContext("a cat's appearance")`Look`,
      ...sheet.look,
      limit: LIMITS.look,
      value: cat?.look,
      long: true,
      optional: true,
    }),
    (cat ? mayPickMoves(view, cat) : count > 0) &&
      choiceField({
        key: "moves",
        label: t`Choose ${plural(count, "# special move", "# special moves")}`,
        options: options.map((move) => ({
          ...moveOption(move),
          chosen: cat?.moves.includes(move.id) ?? false,
        })),
        min: count,
        max: count,
      }),
  ];
}

function creationForm(view: View, sheet: Sheet): Next {
  const partners = partnersFor(view, { player: view.viewer ?? "", sheet: sheet.id });
  // In the lobby a bond can wait until everyone has a sheet.
  const bond =
    view.stage !== "lobby" &&
    partners.length > 0 &&
    choiceField({
      key: "bond",
      label: inContext("before the name of a bond")`Your ${sheet.bond.name}`,
      hint: sheet.bond.text,
      options: partners.map(catOption),
    });
  return form(
    inContext("before the name of a sheet")`Your ${sheet.name}`,
    [...catFields(view, sheet, undefined), bond],
    ({ text, choices }) =>
      act(
        {
          type: "join",
          sheet: sheet.id,
          name: text("name") || undefined,
          look: text("look"),
          moves: [...choices("moves")],
          bond: text("bond") || undefined,
        },
        goto(SHEET),
      ),
  );
}

function revisionForm(view: View, cat: Cat): Next {
  return form(
    t`Edit your cat`,
    catFields(view, sheetInFull(view, cat), cat),
    ({ text, choices }) => {
      const moves = mayPickMoves(view, cat) ? [...choices("moves")] : undefined;
      return act({ type: "revise", name: text("name"), look: text("look"), moves }, goto(SHEET));
    },
  );
}

function bondPanel(view: View, cat: Cat): Next {
  const { bond } = sheetOf(cat);
  const footnote =
    view.stage === "lobby" ? t`You can change this under More until the game begins.` : undefined;
  return panel(
    {
      title: t`Who is ${cat.name}'s ${bond.name}?`,
      text: lines(bond.text, bullets(partnersFor(view, cat).map(castLine))),
      footnote,
    },
    [
      !cat.bond && button("chance", t`Let chance choose`, "green", () => act({ type: "bond" })),
      ...partnersFor(view, cat).map(
        ({ player, name }) =>
          player !== cat.bond &&
          button(player, name, "blue", () => act({ type: "bond", partner: player })),
      ),
    ],
  );
}

function farewellStep({ cats }: View, cat: Cat, prompt: number): Step {
  return {
    id: "retire",
    prompt,
    label: t`Say farewell`,
    tone: "red",
    place: "next",
    due: true,
    // The others play on, so that nobody is hurried into losing a cat.
    unhurried: cats.some(({ fate }) => !fate),
    timely: true,
    open: () => farewellPanel(cat),
  };
}

function farewellPanel(cat: Cat): Next {
  const box = fateOf(cat);
  const page = {
    title: t`Farewell, ${cat.name}`,
    text: lines(
      box && t`The last box says: ${boxLabel(cat, box)}.`,
      t`Tell how your cat leaves the story. Then you may take a new sheet, and play on.`,
    ),
  };
  const retire = (story?: string): Act<Action> => act({ type: "retire", story }, goto(JOIN));
  const story = storyField(
    t`How does your cat leave the story?`,
    t`One last look back from the rooftop`,
  );
  return panel(page, [
    button("go", t`Let ${cat.name} go`, "red", () => retire()),
    button("words", t`Write last words`, "blue", () =>
      form(page.title, [story], ({ text }) => retire(text("story"))),
    ),
  ]);
}
