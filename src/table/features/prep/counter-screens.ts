/** The host's counters, such as a rising flood. */

import {
  button,
  choiceField,
  draft,
  drafted,
  form,
  goto,
  link,
  menu,
  panel,
  redraft,
  textField,
} from "../../../engine/controls.ts";
import type { Button, ChoiceField, Step } from "../../../engine/flow.ts";
import { COUNTERS, PREP_LIMITS } from "../../../engine/prep.ts";
import { joined, lines, type Markdown, md } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import { countLine } from "../../core/board/news.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { onBoard } from "../../core/reducer/counts.ts";
import type { Count, PrepChange } from "../../core/reducer/desk-changes.ts";
import { COUNTER } from "../../core/reducer/desk-kinds.ts";
import { COUNTER_LIMITS } from "../../core/reducer/script-fields.ts";
import { guardNotOver, guardRunner, type Next, tableStep } from "../../core/request/table-step.ts";
import { type Card, cardOf, countOf, type Tally } from "./card.ts";
import { awaitsTelling, tellFilled } from "./cues.ts";
import { LATEST, putEntry, toEntry } from "./desk.ts";

/** A counter on the desk, or one that an earlier host has left on the board. */
interface Row {
  readonly id: number;
  readonly name: string;
  readonly value: number;
  readonly size: number;
  readonly isPublic: boolean;
  readonly tally?: Tally;
}

const ALL = "all";
const ONE_MENU = 25;

export function countersOnBoard({ match }: Table): Markdown {
  return lines(
    ...onBoard(match.state).map(
      ({ count }) => count?.face && countLine({ ...count.face, value: count.value }),
    ),
  );
}

function rowOf(tally: Tally): Row {
  const { item, value, size, count } = tally;
  return { id: item.id, name: item.entry.name, value, size, isPublic: !!count?.face, tally };
}

function rowLine(row: Row): Markdown {
  return joined(" · ", [countLine(row), !row.isPublic && t`secret`]);
}

export function tallyLine(tally: Tally): Markdown {
  return rowLine(rowOf(tally));
}

export function countersStep({ services }: RequestContext, participant: Participant): Step<Effect> {
  const open = (): Next => {
    const card = cardOf(services, participant);
    const own = card.tallies.map(rowOf);
    const left = onBoard(participant.table.match.state).flatMap(({ id, count }): Row[] =>
      count?.face && !own.some((row) => row.id === id)
        ? [{ id, ...count.face, value: count.value, isPublic: true }]
        : [],
    );
    const rows = [...left, ...own];
    return draft(ALL, (key) => {
      const row = key === LATEST ? own.at(-1) : rows.find(({ id }) => String(id) === key);
      return row ? counterPanel(row) : listPanel(card, rows);
    });
  };
  return tableStep(
    COUNTERS,
    t`Counters`,
    open,
    guardRunner(participant) ?? guardNotOver(participant),
  );
}

function listPanel(card: Card, all: readonly Row[]): Next {
  const rows = all.toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic)).slice(0, ONE_MENU);
  const page = {
    title: t`Counters`,
    text: lines(
      md`A counter fills up a step at a time, as a flood rises or a door gives way.`,
      ...rows.map(rowLine),
    ),
    footnote: t`A public one shows on the board and in the book. Only you see a secret one.`,
  };
  return panel(page, [
    menu(
      "which",
      t`Change one…`,
      rows,
      ({ id, name }) => ({ value: String(id), label: name }),
      ({ id }) => redraft(String(id)),
    ),
    button("public", t`New public counter`, "blue", () => newCounterForm(card, false)),
    button("secret", t`New secret counter`, "blue", () => newCounterForm(card, true)),
    link(STEP.next),
  ]);
}

export function sizeField(size: number): ChoiceField {
  return choiceField({
    key: "size",
    label: t`How many steps fill it?`,
    options: Array.from({ length: COUNTER_LIMITS.size }, (_, at) => ({
      value: String(at + 1),
      label: String(at + 1),
      chosen: at + 1 === size,
    })),
  });
}

function newCounterForm({ participant, items }: Card, hidden: boolean): Next {
  const fields = [
    textField({ key: "name", limit: COUNTER_LIMITS.name, ...COUNTER.name }),
    sizeField(4),
    COUNTER.text &&
      textField({
        key: "text",
        limit: PREP_LIMITS.text,
        ...COUNTER.text,
        long: true,
        optional: true,
      }),
  ];
  return form(COUNTER.label, fields, ({ text }) => {
    const [name, size] = [text("name"), Number(text("size"))];
    const entry = {
      kind: COUNTER.id,
      name,
      size,
      text: text("text") || undefined,
      ...(hidden && { hidden }),
    };
    const put = putEntry(participant, items, entry, undefined, hidden ? undefined : { name, size });
    return put.kind === "act" ? { ...put, next: goto(COUNTERS, drafted(LATEST)) } : put;
  });
}

function counterPanel(row: Row): Next {
  const { id, name, value, size, isPublic, tally } = row;
  const change = (prep: PrepChange, key = String(id)): Next =>
    atTable({ type: "prep", prep }, goto(COUNTERS, drafted(key)));
  const count = (to: number): Count => (tally ? countOf(tally, to) : { id, value: to });
  const by = (key: string, label: Plain, step: number): Button<Effect> =>
    button(key, label, "blue", () => change({ type: "count", ...count(value + step) }), {
      basis: value,
    });
  return panel({ title: COUNTER.label, text: rowLine(row) }, [
    tally &&
      awaitsTelling(tally) &&
      button("tell", t`Tell what follows`, "green", () => change(tellFilled(tally))),
    value < size && by("more", t`Add one`, 1),
    value > 0 && by("less", t`Take one off`, -1),
    isPublic
      ? button("stop", t`Put it away`, "grey", () => change({ type: "stop-count", id }, ALL))
      : button("show", t`Put it on the board`, "blue", () =>
          change({ type: "count", id, value, face: { name, size } }),
        ),
    tally && button("edit", t`Edit`, "grey", () => toEntry(id)),
    button("all", t`All counters`, "grey", () => redraft(ALL)),
    link(STEP.next),
  ]);
}
