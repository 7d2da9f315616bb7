/** Choosing, making and looking at kittens. */

import { PORTRAIT_STEP } from "../../../engine/cast.ts";
import {
  act,
  button,
  choiceField,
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
import type { Option } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { lines, md, nameOf } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { CLASSES, type Class, LIMITS, READY_KITTENS, type ReadyId } from "../content.ts";
import type { KittenView, View } from "../view.ts";
import { SHEET } from "./ids.ts";
import { type Next, refused, type Step, step } from "./step.ts";
import { CLASS_LABELS, gradesLine, laserLine, ownKitten } from "./wording.ts";

export const OWN_KITTEN = "own";

export function readyOption(id: ReadyId): Option {
  const { name, cry, power } = READY_KITTENS[id];
  return { value: id, label: name, description: t`${cry} ${power}` };
}

export function classOption(subject: Class): Option {
  return { value: String(CLASSES.indexOf(subject)), label: CLASS_LABELS[subject] };
}

export function classNamed(value: string | undefined): Class | undefined {
  return CLASSES.find((subject) => classOption(subject).value === value);
}

export function kittenOption({ player, name }: KittenView): Option {
  return { value: player, label: name, description: nameOf(player) };
}

export function joinStep(view: View): Step {
  return step(view, "join", {
    prompt: ALWAYS,
    label: t`Join`,
    tone: "green",
    place: "next",
    // A host who could begin is asked to take a kitten first.
    due: !view.refusals.begin,
    open: () => picker(view),
  });
}

export function kittenSteps(view: View): Step[] {
  return [
    {
      id: SHEET,
      prompt: ALWAYS,
      label: t`Kittens`,
      tone: "grey",
      place: view.stage === "lobby" ? "board" : "menu",
      open: () => draft(ownKitten(view)?.player ?? "", (player) => sheets(view, player)),
    },
    step(view, "describe", {
      prompt: ALWAYS,
      label: t`Describe my kitten`,
      tone: "grey",
      place: view.stage === "lobby" ? "menu" : "link",
      open: () => descriptionForm(view),
    }),
  ];
}

function picker({ free, refusals }: View): Next {
  const page = {
    title: t`Choose your kitten`,
    text: lines(
      md`Each has its own laser. Once you join, I will send your cards by DM.`,
      !refusals.begin && md`To host without a kitten, just **Begin**.`,
    ),
  };
  return panel(page, [
    menu("ready", t`A ready-made kitten`, free, readyOption, (kitten) =>
      act({ type: "join", kitten }, goto(SHEET)),
    ),
    free.length > 0 &&
      button("random", t`Surprise me`, "green", () =>
        act({ type: "join", kitten: "random" }, goto(SHEET)),
      ),
    button(OWN_KITTEN, t`Make my own`, "blue", ownKittenForm),
    link("begin"),
  ]);
}

function ownKittenForm(): Next {
  const options = CLASSES.map(classOption);
  const fields = [
    textField({ key: "name", label: t`Name`, limit: LIMITS.name, example: t`Sir Pounce` }),
    textField({
      key: "cry",
      label: t`Your laser's cry`,
      limit: LIMITS.cry,
      example: t`Glue glue glue!`,
    }),
    textField({
      key: "power",
      label: t`What your laser does`,
      limit: LIMITS.power,
      example: t`Sticks anything to anything else`,
    }),
    choiceField({ key: "a", label: t`Two classes you get an A in`, options, min: 2, max: 2 }),
    choiceField({ key: "c", label: t`A different class you get a C in`, options }),
  ];
  return form(t`Your own kitten`, fields, ({ text, choices }) => {
    const cClass = classNamed(text("c"));
    if (!cClass) return refused({ why: "bad-grades" });
    const aClasses = choices("a").flatMap((value) => classNamed(value) ?? []);
    const sheet = { name: text("name"), cry: text("cry"), power: text("power"), aClasses, cClass };
    return act({ type: "create", ...sheet }, goto(SHEET));
  });
}

function descriptionForm(view: View): Next {
  const field = textField({
    key: "description",
    label: t`Looks, and what gets it into trouble`,
    limit: LIMITS.description,
    example: t`A ginger puffball who must sit in every box`,
    value: ownKitten(view)?.description,
    long: true,
  });
  return form(t`Describe your kitten`, [field], ({ text }) =>
    act({ type: "describe", description: text("description") }),
  );
}

function sheetPage(kitten: KittenView): Page {
  return {
    title: kitten.name,
    portrait: { player: kitten.player },
    text: lines(md`Played by ${nameOf(kitten.player)}`, kitten.description),
    sections: [
      {
        heading: t`Laser: ${kitten.cry}`,
        text: lines(kitten.power, kitten.laser.length > 0 && laserLine(kitten)),
      },
      { heading: inContext("school subjects")`Classes`, text: gradesLine(kitten) },
    ],
  };
}

function sheets(view: View, player: string): Next {
  const kitten = view.kittens.find((each) => each.player === player) ?? view.kittens[0];
  if (!kitten) return refuse(md`There are no kittens yet. \`/join\` gives you one.`);
  const others = view.kittens.filter((other) => other !== kitten);
  return panel(sheetPage(kitten), [
    menu("kitten", t`Look at another kitten`, others, kittenOption, (other) =>
      redraft(other.player),
    ),
    link("begin"),
    kitten.player === view.viewer && link("describe"),
    kitten.player === view.viewer && link(PORTRAIT_STEP),
  ]);
}
