/** The MC's private desk. */

import {
  act,
  button,
  confirm,
  draft,
  form,
  goto,
  link,
  menu,
  panel,
  redraft,
  textField,
} from "../../../engine/controls.ts";
import { SCENE_CARD } from "../../../engine/plan.ts";
import { COUNTERS, PREP } from "../../../engine/prep.ts";
import { guardHost } from "../../../engine/seating.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bold, bullets, clip, lines, md } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { CAST_NAMES, LIMITS } from "../content.ts";
import type { Extra } from "../state.ts";
import type { View } from "../view.ts";
import { MAP } from "./city.ts";
import { grantStep } from "./grant.ts";
import { ADVICE, advicePage, MOMENTS, type Moment, momentOf } from "./prompts.ts";
import { DESK, RULE, rulingPanel } from "./ruling.ts";
import { type Next, type Step, step } from "./step.ts";
import { catOption } from "./wording.ts";

const CAST = "cast";
/** How much of each motive the list has room for. */
const MOTIVE_IN_LIST = 60;

export function deskSteps(view: View): Step[] {
  const refusal = guardHost(view, view.viewer);
  const prompt = view.stage === "lobby" ? ALWAYS : view.prompt;
  return [
    step(DESK, refusal, {
      prompt,
      label: t`MC's desk`,
      tone: "grey",
      place: "next",
      open: () =>
        draft(momentOf(view), (text) =>
          desk(view, MOMENTS.find((each) => each === text) ?? momentOf(view)),
        ),
    }),
    step(CAST, refusal, {
      prompt: ALWAYS,
      label: t`Supporting characters`,
      tone: "grey",
      place: "link",
      open: () => castPanel(view),
    }),
    grantStep(view),
  ];
}

function desk(view: View, moment: Moment): Next {
  const cats = view.stage === "lobby" ? [] : view.cats;
  return panel(advicePage(moment), [
    menu(RULE, t`Rule on a cat: harm's way, advantage and more`, cats, catOption, (cat) =>
      rulingPanel(view, cat),
    ),
    menu(
      "advice",
      t`Prompts for another moment`,
      MOMENTS.filter((each) => each !== moment),
      (value) => ({ value, label: ADVICE[value].title }),
      redraft,
    ),
    ...["begin", "start-scene", "end-scene", SCENE_CARD, PREP, COUNTERS, CAST, MAP, "close"].map(
      link,
    ),
  ]);
}

function castPanel(view: View): Next {
  const { cast } = view;
  const page = {
    title: t`Supporting characters`,
    text:
      cast.length > 0
        ? bullets(cast.map((extra) => md`${bold(extra)}: ${clip(extra.motive, MOTIVE_IN_LIST)}`))
        : md`None yet. Give each a name, and a simple want that helps or hurts the cats.`,
    footnote: t`Only you see these.`,
  };
  return panel(page, [
    menu(
      "extra",
      inContext("a supporting character")`Choose one`,
      cast,
      ({ id, name }) => ({ value: id, label: name }),
      (extra) => extraPanel(view, extra),
    ),
    cast.length < LIMITS.cast &&
      button("add", inContext("a supporting character")`Add one`, "blue", () =>
        extraForm(view, undefined),
      ),
    link(DESK),
  ]);
}

function extraPanel(view: View, extra: Extra): Next {
  const { id, name, motive } = extra;
  return panel(
    {
      title: name,
      text: lines(motive),
      footnote: t`Introducing them tells the table only the name.`,
    },
    [
      button(
        "show",
        inContext("bring a supporting character into the story")`Introduce`,
        "blue",
        () => act({ type: "introduce", id }),
      ),
      button("edit", t`Edit`, "grey", () => extraForm(view, extra)),
      button("remove", t`Remove`, "red", () =>
        confirm({ title: t`Remove ${name}?` }, inContext("a supporting character")`Remove them`, {
          type: "dismiss",
          id,
        }),
      ),
    ],
  );
}

function extraForm({ cast, prompt }: View, extra: Extra | undefined): Next {
  const unused = CAST_NAMES.filter((name) => !cast.some((each) => each.name === name));
  // A different handful in each scene, so that the whole list comes round.
  const from = (prompt + cast.length * 8) % unused.length;
  const names = [...unused, ...unused].slice(from, from + 8);
  const fields = [
    textField({
      key: "name",
      label: t`Name`,
      hint: names.join(", "),
      limit: LIMITS.name,
      example: names[0] ?? "Daisy",
      value: extra?.name,
    }),
    textField({
      key: "motive",
      label: t`What do they want?`,
      limit: LIMITS.motive,
      example: t`To win the sovereign's ear, at any price`,
      value: extra?.motive,
      long: true,
    }),
  ];
  return form(t`A supporting character`, fields, ({ text }) =>
    act(
      {
        type: "cast",
        id: extra?.id,
        name: text("name"),
        motive: text("motive"),
        untold: extra?.met,
      },
      goto(CAST),
    ),
  );
}
