import { button, form, goto, menu, panel, refuse, textField } from "../../engine/controls.ts";
import type { Option, Step } from "../../engine/flow.ts";
import type { Counter, Terms } from "../../engine/game.ts";
import { clip, lines, md, nameOf, paragraphs } from "../../engine/text.ts";
import { SEED_IS_OUT } from "../commit.ts";
import { atTable, type Deed } from "../deeds.ts";
import { lastAction } from "../history.ts";
import { UNDO_DEPTH } from "../match/corrections.ts";
import type { Seat, Visit } from "../visit.ts";
import { STEP } from "./ids.ts";
import { barNonHost, barOver, type Next, tableStep } from "./step.ts";

const MOST_OPTIONS = 25;

export function correctionSteps(visit: Visit, seat: Seat): Step<Deed>[] {
  const barred = barNonHost(seat);
  const isSealed = seat.table.settings.seedShown;
  return [
    tableStep(
      STEP.undo,
      "Undo the last action",
      () => undoPanel(visit, seat),
      isSealed ? SEED_IS_OUT : barred,
    ),
    tableStep(STEP.adjust, "Correct a number", () => ownerPanel(seat), barOver(seat) ?? barred),
  ];
}

function undoPanel({ venue }: Visit, { table }: Seat): Next {
  const last = lastAction(venue, table);
  if (!last)
    return refuse(md`There is nothing to take back. I keep the last ${UNDO_DEPTH} actions.`);
  const { position, actor, deed, news, revealed } = last;
  const text = paragraphs(
    md`**${actor ? nameOf(actor) : "Someone"} ${deed}.**`,
    lines(...news.map((each) => each.text)),
    revealed &&
      md`⚠️ **This revealed something.** People can't unsee it, and whatever is rolled or drawn again will be fresh.`,
  );
  return panel({ title: "Take back the last action?", text }, [
    // Keyed by position, so that it can only take back the action that was shown.
    button(String(position), "Take it back", "red", () =>
      atTable({ type: "undo", position }, goto(STEP.undo)),
    ),
  ]);
}

export function countersAt({ game, table }: Seat): readonly Counter<Terms>[] {
  return game.rules.counters(table.match.state);
}

export function counterOption({ key, owner, name, value, min, max }: Counter<Terms>): Option {
  return {
    value: key,
    label: `${clip(owner, 40)}: ${name}`,
    description: `Now ${value}, from ${min} to ${max}`,
  };
}

function ownerPanel(seat: Seat): Next {
  const counters = countersAt(seat);
  if (counters.length === 0)
    return refuse(md`There are no numbers to correct yet. Try again once play has begun.`);
  const page = { title: "Correct a number", text: md`The table is told of the correction.` };
  const pick = (some: readonly Counter<Terms>[]): Next =>
    panel(page, [menu("n", "Which number?", some, counterOption, valueForm)]);
  if (counters.length <= MOST_OPTIONS) return pick(counters);
  const firsts = counters.filter(
    (each, at) => counters.findIndex(({ owner }) => owner === each.owner) === at,
  );
  return panel(page, [
    menu(
      "of",
      "Whose?",
      firsts,
      ({ key, owner }) => ({ value: key, label: owner }),
      ({ owner }) => pick(counters.filter((each) => each.owner === owner)),
    ),
  ]);
}

function valueForm({ key, owner, name, value, min, max }: Counter<Terms>): Next {
  const field = textField({
    key: "value",
    label: name,
    hint: `Now ${value}. A whole number from ${min} to ${max}.`,
    limit: 6,
    example: String(value),
  });
  return form(owner, [field], ({ text }) =>
    /^[+-]?\d+$/.test(text("value"))
      ? atTable({ type: "adjust", counter: key, value: Number(text("value")) })
      : refuse(md`That is not a whole number. Give one from ${min} to ${max}.`),
  );
}
