/** From a typed time to an action, or to the question that has to be asked first. */

import { drafted, textField } from "../../../engine/controls.ts";
import type { Field } from "../../../engine/flow.ts";
import type { Address } from "../../../engine/follow.ts";
import { intlLocale } from "../../../engine/language.ts";
import type { Screen } from "../../../engine/screen.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, lines, type Markdown, md, timestamp } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Question } from "../../core/model/effect.ts";
import { invoke, type Operation } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { changePreferences, readerLanguage, typedLanguages } from "../../core/request/context.ts";
import { saveDraft } from "../../core/request/drafts.ts";
import { tableOperation } from "../../core/request/operations.ts";
import {
  readTime,
  TIME_LIMITS,
  type TimeProblem,
  type TimeReading,
  type ZonedTime,
} from "./time/read-time.ts";
import { readZone, type Typist, type ZoneReading } from "./time/read-zone.ts";
import { DAY, zoneLabel } from "./time/zones.ts";

/** The step in which each is done. */
const SCHEDULING_STEPS = { adjourn: STEP.adjourn, schedule: STEP.when } as const;
/** The drafts that lead through either step to its form: by a panel, or straight to the zone's box. */
export const TIME_FORM = { panel: "ask", zone: "zone" } as const;

const MOST_READINGS = 12;
const HALF_YEAR = 182 * DAY;

const PROBLEMS: Record<TimeProblem, Markdown> = {
  unreadable: md`I can't read that as a time. Try \`Friday 19:30\`, \`tomorrow 7pm\`, \`in 3 days\` or a Discord timestamp.`,
  "no-date": md`The calendar has no such date. Check the day and the month.`,
  "no-hour": md`At what time of day? Add one, as in \`Friday 19:30\`.`,
  skipped: md`The clocks go forward over that time where you are. Give one an hour later.`,
  past: md`That time has passed. Give one that is still to come.`,
  "too-far": md`A time can be at most ${TIME_LIMITS.daysAhead} days ahead. Give a nearer one.`,
};

export const UNKNOWN_ZONE = md`I don't know that time zone. Try a large city that keeps your time, such as \`Chicago\` or \`Berlin\`, or an offset such as \`UTC+5:30\`.`;

type Understood = Extract<TimeReading, { kind: "times" | "needs-zone" }>;

function typistOf(context: RequestContext): Typist {
  const { store, now } = context.services;
  const { timeZone } = store.people.preferences(context.caller.userId);
  return { zone: timeZone ?? undefined, languages: typedLanguages(context), now: now() };
}

/** Reads a typed time in the caller's zone, and refuses what can't be a time to come. */
export function readCallersTime(context: RequestContext, text: string): Understood {
  const reading = readTime(text, typistOf(context));
  if (reading.kind === "unknown") {
    const words = reading.words.join(" ");
    refuseWith(
      md`I don't understand “${words}” in that time. Check its spelling, or put it another way, such as \`Friday 19:30\` or \`tomorrow 7pm\`.`,
    );
  }
  return reading.kind === "unfit" ? refuseWith(PROBLEMS[reading.problem]) : reading;
}

/** Reads a zone that is to take the place of the caller's own. */
export function readCallersZone(context: RequestContext, text: string): ZoneReading {
  return readZone(text, { ...typistOf(context), zone: undefined });
}

export const WHICH_ZONE = t`Where do you mean?`;

/** Turns a typed time into the table's action, or asks what is unclear about it. */
export const SET_TIME: Operation<TypedTime> = tableOperation(
  "set-time",
  (context, { table }, time) => {
    const { what, text } = time;
    const whichZone = time.zone && keepZone(context, time);
    if (whichZone) return { instead: { ask: whichZone } };
    const reading = readCallersTime(context, text);
    const at = onlyTime(reading);
    return at
      ? { instead: { table: { type: what, at } } }
      : { look: timeQuestion(context, table, what, text, reading) };
  },
);

/** Keeps the zone that came with a time, or gives the question to ask about it. */
function keepZone(context: RequestContext, time: TypedTime): Question | undefined {
  const { services } = context;
  const { choices, isSure } = readCallersZone(context, time.zone ?? "");
  const { zone: timeZone } = choices[0] ?? refuseWith(UNKNOWN_ZONE);
  if (!isSure)
    return {
      title: WHICH_ZONE,
      choices: choices.map(({ zone, label }) => ({
        label: zoneLabel(zone, services.now(), label),
        intent: invoke(SET_TIME, { ...time, zone }),
      })),
    };
  changePreferences(context, { timeZone });
  return undefined;
}

export function onlyTime(reading: Understood): number | undefined {
  return reading.kind === "times" && reading.isSure ? reading.times[0]?.at : undefined;
}

/** Asks for the caller's zone, or which reading they meant. */
export function timeQuestion(
  context: RequestContext,
  table: Table,
  what: Scheduling,
  text: string,
  reading: Understood,
): Screen {
  const addressAt = (...path: string[]): Address => ({
    step: SCHEDULING_STEPS[what],
    prompt: ALWAYS,
    path,
  });
  if (reading.kind === "needs-zone") {
    const address = addressAt(drafted(TIME_FORM.zone));
    const to = saveDraft(context, table, {
      kind: "form",
      address,
      entries: { when: [text] },
      basis: "",
    });
    return {
      text: md`To know when “${text}” is, I need your time zone. I ask only once.`,
      controls: [{ kind: "button", to, label: t`Give my time zone`, tone: "green" }],
    };
  }
  const labelOf = ({ at, zone: timeZone }: ZonedTime): string => {
    const date = new Intl.DateTimeFormat(intlLocale(readerLanguage(context)), {
      ...{ weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
      year: at - context.services.now() > HALF_YEAR ? "numeric" : undefined,
      timeZone,
    });
    return `${date.format(at)} · ${zoneLabel(timeZone, at)}`;
  };
  const times = reading.times.slice(0, MOST_READINGS);
  return {
    text: lines(
      times.length > 1
        ? md`Which do you mean by “${text}”?`
        : md`Is this what you mean by “${text}”?`,
      bullets(times.map((time) => md`${labelOf(time)}, ${timestamp(time.at, "R")}`)),
      md`-# Nothing is announced until you choose. For another time, give it again in other words.`,
    ),
    controls: times.map((time) => ({
      kind: "button",
      to: addressAt(drafted(String(time.at))),
      label: labelOf(time),
      tone: "blue",
      acts: () => true,
    })),
  };
}

export type Scheduling = "adjourn" | "schedule";

/** A time as it was typed, with the zone if that was asked for. It comes to an action of the table. */
export interface TypedTime {
  readonly what: Scheduling;
  readonly text: string;
  readonly zone?: string | undefined;
}

export function zoneField(optional = true): Field {
  return textField({
    key: "zone",
    label: t`Your time zone`,
    hint: t`A large city that keeps your time, or an offset such as UTC+5:30.`,
    limit: TIME_LIMITS.text,
    example: "Honolulu",
    optional,
  });
}
