/** The list of foes, and the GM's page for each. */

import {
  act,
  button,
  draft,
  link,
  menu,
  panel,
  present,
  redraft,
} from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import { PREP } from "../../../engine/prep.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { type Plain, plural, t } from "../../../engine/words.ts";
import { READY_IDS, type ReadyId } from "../content.ts";
import { READY_FOES } from "../ideas.ts";
import { guardAddFoe, guardFoeHeal, guardWound } from "../rules/foes.ts";
import type { FoeView, View } from "../view.ts";
import {
  disasterForm,
  newFoeForm,
  numbersForm,
  reactionsForm,
  toFoe,
  toNewestFoe,
} from "./foe-forms.ts";
import { ADD_FOE, FOES } from "./ids.ts";
import { type Control, type Next, type Step, step } from "./step.ts";
import { attributesLine, foeLine, foeOption, kittyOption, REACTION_WORDS } from "./wording.ts";

export function foeSteps(view: View): Step[] {
  return [
    step(ADD_FOE, guardAddFoe(view, view.viewer), {
      prompt: view.prompt,
      label: t`Add a foe`,
      tone: "blue",
      place: "link",
      open: () => addPanel(view),
    }),
    {
      id: FOES,
      prompt: ALWAYS,
      label: t`Foes`,
      tone: "grey",
      place: view.stage === "playing" ? "board" : "menu",
      open: () =>
        draft("all", (shown) => {
          const foe =
            shown === "new"
              ? view.foes.at(-1)
              : view.foes.find((each) => foeOption(each).value === shown);
          return foe?.secrets ? foePanel(view, foe) : listPanel(view);
        }),
    },
  ];
}

export function readyOption(id: ReadyId): Option {
  const sheet = READY_FOES[id];
  const description =
    sheet.kind === "foe"
      ? t`${attributesLine(sheet.difficulties)} · Owie Limit ${sheet.owieLimit}`
      : t`Disaster, difficulty ${sheet.difficulty}`;
  return { value: id, label: sheet.name, description };
}

function addPanel({ stage }: View): Next {
  return panel(
    {
      title: t`Add a foe or Disaster`,
      text:
        stage === "lobby"
          ? md`It waits off stage, in \`/prep\`, until you reveal it.`
          : md`The kitties see its name. Its numbers stay secret until a roll shows one.`,
    },
    [
      menu("ready", t`A ready-made one`, READY_IDS, readyOption, (ready) =>
        act({ type: "ready-foe", ready }),
      ),
      button("foe", t`Make a foe`, "blue", newFoeForm),
      button("disaster", t`Make a Disaster`, "blue", () =>
        disasterForm((sheet) => act({ type: "add-foe", sheet }, toNewestFoe())),
      ),
    ],
  );
}

function listPanel({ foes, viewer, host, offStage: { length: waiting } }: View): Next {
  const isGm = viewer === host;

  const offStage =
    waiting > 0 &&
    md`Off stage, for you alone: ${plural(waiting, "# foe or Disaster", "# foes and Disasters")}, in **My preparation**.`;
  const page = {
    title: t`Foes and Disasters`,
    text:
      foes.length > 0 || offStage
        ? lines(...foes.map(foeLine), offStage)
        : md`There are none right now.`,
    footnote: isGm
      ? t`Only you see all these numbers.`
      : t`Roll against a foe to find out its difficulty.`,
  };
  return panel(page, [
    isGm && menu("foe", t`Change one…`, foes, foeOption, (foe) => redraft(foeOption(foe).value)),
    link(ADD_FOE),
    link(PREP),
  ]);
}

function fightButtons(foe: FoeView, canHeal: boolean): Control[] {
  const acting = (key: string, label: Plain, type: "foe-owie" | "foe-heal" | "release"): Control =>
    button(key, label, "blue", () => act({ type, foe: foe.id }, toFoe(foe)), { basis: foe.owies });
  return present([
    !guardWound(foe) && acting("owie", t`Give it an Owie`, "foe-owie"),
    canHeal && foe.owies > 0 && acting("heal", t`It heals an Owie`, "foe-heal"),
    foe.heldOff && acting("release", t`Let it go`, "release"),
  ]);
}

function foePanel(view: View, foe: FoeView): Next {
  const { id, name, secrets } = foe;
  const reactions = secrets?.reactions ?? [];
  const page = {
    title: name,
    text: foeLine(foe),
    sections: [
      {
        heading: t`Reactions`,
        text: bullets(reactions.map(({ kind, text }) => md`${text} (${REACTION_WORDS[kind]})`)),
      },
    ],
  };
  const canHeal = !guardFoeHeal(view, foe, reactions);
  const sore = canHeal ? view.kitties.filter(({ owies }) => owies > 0) : [];
  return panel(page, [
    button("numbers", t`Name and numbers`, "grey", () => numbersForm(foe)),
    button("reactions", t`Reactions`, "grey", () => reactionsForm(foe)),
    ...(foe.kind === "foe" ? fightButtons(foe, canHeal) : []),
    button("remove", foe.kind === "foe" ? t`Remove it` : t`End it`, "red", () =>
      act({ type: "remove-foe", foe: id }),
    ),
    button("all", t`All foes`, "grey", () => redraft("all")),
    menu(
      "kitty",
      t`It heals a kitty's Owie…`,
      sore,
      (kitty) => kittyOption(view, kitty),
      ({ player }) => act({ type: "foe-heal", foe: id, player }),
    ),
  ]);
}
