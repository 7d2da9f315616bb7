import {
  act,
  button,
  choiceField,
  form,
  goto,
  link,
  menu,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import type { Menu, Option } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { lines, md, nameOf } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { CLASSES, type Class, gradeIn, LIMITS, type Sheet } from "../content.ts";
import { WORLD } from "../state.ts";
import type { BidderView, ConflictView, SceneView, View } from "../view.ts";
import { bidStep, worldStep } from "./hand.ts";
import { OPEN_CONFLICT, SCENE } from "./ids.ts";
import { classNamed, classOption, kittenOption } from "./kittens.ts";
import { type Next, pinned, type Step, step } from "./step.ts";
import {
  bidderLines,
  CLASS_LABELS,
  classLine,
  GRADE_EFFECTS,
  goalOf,
  kittenOf,
  ownKitten,
} from "./wording.ts";

const NO_CLASS: Option = { value: "none", label: t`No class fits`, description: GRADE_EFFECTS.B };
const SUBJECTS = [undefined, ...CLASSES];

function subjectOption(sheet: Sheet | undefined, subject: Class | undefined): Option {
  if (!subject) return NO_CLASS;
  if (!sheet) return classOption(subject);
  const grade = gradeIn(sheet, subject);
  return {
    ...classOption(subject),
    label: t`${CLASS_LABELS[subject]}: ${grade}`,
    description: GRADE_EFFECTS[grade],
  };
}

export function callStep(view: View, scene: SceneView): Step {
  return step(view, "conflict", {
    prompt: scene.prompt,
    label: t`Conflict`,
    tone: "green",
    place: "link",
    open: () => callForm(view, scene),
  });
}

function callForm(view: View, { captain, present: inScene }: SceneView): Next {
  const own = inScene.some((player) => player === view.viewer) ? ownKitten(view) : undefined;
  const everyone = inScene.map((player) => kittenOf(view, player));
  const others = everyone.filter((kitten) => kitten !== own);
  const first = own ?? everyone[0];
  const fields = [
    textField({
      key: "goal",
      label: own ? t`What is your kitten trying to do?` : t`What are the kittens trying to do?`,
      limit: LIMITS.goal,
      example: t`Climb the curtains to reach the shelf`,
    }),
    view.viewer === captain &&
      others.length > 0 &&
      choiceField({
        key: "kittens",
        label: t`Who is trying?`,
        hint: t`Several kittens can face the world together.`,
        options: everyone.map((kitten) => ({ ...kittenOption(kitten), chosen: kitten === first })),
        max: everyone.length,
      }),
    everyone.length > 1 &&
      choiceField({
        key: "against",
        label: t`Against whom?`,
        options: [
          {
            value: WORLD,
            label: t`The world`,
            description: t`A thing, or anyone the Captain plays`,
            chosen: true,
          },
          ...others.map(kittenOption),
        ],
      }),
    choiceField({
      key: "class",
      label: t`Which class does it call on?`,
      hint: t`The Captain has the last word.`,
      options: SUBJECTS.map((subject) => ({ ...subjectOption(own, subject), chosen: !subject })),
    }),
  ];
  return form(t`Call a conflict`, fields, ({ text, choices }) =>
    act({
      type: "conflict",
      goal: text("goal"),
      against: choices("against").find((value) => value !== WORLD),
      subject: classNamed(text("class")),
      kittens: [...choices("kittens")],
    }),
  );
}

export function conflictSteps(view: View, scene: SceneView, conflict: ConflictView): Step[] {
  const { prompt } = conflict;
  const question = md`⚔️ “${goalOf(conflict)}”`;
  const unconfirmed = conflict.bidders.filter(({ confirmed }) => !confirmed);
  const isCaptain = view.viewer === scene.captain;
  const rulable = unconfirmed.filter(({ player }) => isCaptain || player === view.viewer);
  const confirm = step(view, "confirm", {
    prompt,
    label: t`Confirm`,
    tone: "green",
    place: "link",
    open: () => act({ type: "confirm" }, goto(view.refusals["own-class"] ? "world" : "bid")),
  });
  const others = [
    step(view, "take-side", {
      prompt,
      label: t`Join in`,
      tone: "blue",
      place: "link",
      open: () => sidePanel(view, conflict),
    }),
    step(view, isCaptain ? "confirm" : "own-class", {
      id: "classes",
      prompt,
      label: t`Change a class`,
      tone: "grey",
      place: "link",
      open: () => classPanel(view, rulable),
    }),
    step(view, "cancel", {
      prompt,
      label: t`Call it off`,
      tone: "red",
      place: "link",
      open: () => act({ type: "cancel" }),
    }),
  ];
  const due = !confirm.disabledReason;
  const ruled = unconfirmed.map(({ player, side, subject }) => [player, side, subject]);
  return [
    bidStep(view, prompt, question),
    worldStep(view, prompt, question),
    step(view, "play", {
      id: OPEN_CONFLICT,
      prompt,
      label: due ? t`Confirm the conflict` : t`The conflict`,
      tone: due ? "green" : "grey",
      place: "next",
      due,
      open: () =>
        panel(conflictPage(view, scene, conflict), [
          isCaptain && pinned(confirm, ruled),
          ...others.map((each) => pinned(each)),
          link(SCENE),
          link("bid"),
          link("world"),
        ]),
    }),
  ];
}

function conflictPage(view: View, { captain }: SceneView, conflict: ConflictView): Page {
  const { confirm, "take-side": joinIn } = view.refusals;
  const awaitsCaptain = conflict.bidders.some(({ confirmed }) => !confirmed);
  return {
    title: t`Conflict: ${goalOf(conflict)}`,
    text: lines(
      ...bidderLines(view, conflict),
      !confirm &&
        md`**Confirm** if these classes fit. An A draws two extra cards, and a C sets two aside.`,
      confirm &&
        awaitsCaptain &&
        md`The Captain, ${nameOf(captain)}, confirms the classes before the bids.`,
      !joinIn && md`**Join in** to take a side.`,
      joinIn?.why === "not-present" &&
        view.viewer !== captain &&
        t`To take a side, enter the scene first.`,
    ),
  };
}

function classMenu(
  sheet: Sheet | undefined,
  next: (subject: Class | undefined) => Next,
): Menu<Action> {
  return menu(
    "class",
    t`Choose a class`,
    SUBJECTS,
    (subject) => subjectOption(sheet, subject),
    next,
  );
}

function classPanel(view: View, bidders: readonly BidderView[]): Next {
  const bidderLine = (bidder: BidderView): Words =>
    t`${kittenOf(view, bidder.player).name}: ${classLine(bidder)}`;
  const choose = (bidder: BidderView): Next =>
    panel(
      {
        title: bidderLine(bidder),
        text: md`Be generous: a class counts if it is loosely related.`,
      },
      [
        classMenu(kittenOf(view, bidder.player), (subject) =>
          act({ type: "set-class", player: bidder.player, subject }, goto(OPEN_CONFLICT)),
        ),
      ],
    );
  const [only, second] = bidders;
  if (only && !second) return choose(only);
  return panel({ title: t`Whose class?`, text: lines(...bidders.map(bidderLine)) }, [
    ...bidders.map((bidder) =>
      button(bidder.player, kittenOf(view, bidder.player).name, "grey", () => choose(bidder)),
    ),
  ]);
}

function sidePanel(view: View, { bidders, world }: ConflictView): Next {
  const leads = bidders.filter(({ player, side }) => player === side);
  const sides = present([
    ...leads.map(({ player }) => ({ side: player, label: t`Help ${kittenOf(view, player).name}` })),
    world && view.viewer !== undefined && { side: view.viewer, label: t`Try it too` },
    world && { side: WORLD, label: t`Side with the world` },
  ]);
  const text = lines(
    t`A helper bids a card too, and a side plays its best one.`,
    world && t`Or try the same thing yourself, against the same world card.`,
  );
  return panel(
    { title: t`Join the conflict`, text },
    sides.map(({ side, label }) =>
      button(side, label, "blue", () =>
        panel(
          { title: label, text: md`Which class does it call on? The Captain has the last word.` },
          [classMenu(ownKitten(view), (subject) => act({ type: "take-side", side, subject }))],
        ),
      ),
    ),
  );
}
