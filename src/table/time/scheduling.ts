/** From a typed time to an action, or to the question that has to be asked first. */

import { drafted } from "../../engine/controls.ts";
import type { Address } from "../../engine/follow.ts";
import { intlLocale } from "../../engine/language.ts";
import type { Screen } from "../../engine/screen.ts";
import { ALWAYS } from "../../engine/seats.ts";
import { bullets, lines, type Markdown, md, moment } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { refuseWith } from "../reducer/context.ts";
import { type RequestContext, readerLanguage, typedLanguages } from "../request/context.ts";
import { saveDraft } from "../request/drafts.ts";
import type { Scheduling } from "../request/intent.ts";
import { STEP } from "../screens/ids.ts";
import type { Table } from "../storage/table.ts";
import { readTime, TIME_LIMITS, type TimeProblem, type TimeReading } from "./read-time.ts";
import { readZone } from "./zones.ts";

/** The step in which each is done. */
const SCHEDULING_STEPS = { adjourn: STEP.adjourn, schedule: STEP.when } as const;
/** The way through either step to its form. */
export const TIME_FORM = { draft: "ask", key: "time" } as const;

const PROBLEMS: Record<TimeProblem, Markdown> = {
  unreadable: md`I can't read that as a time. Try \`Friday 19:30\`, \`tomorrow 7pm\`, \`in 3 days\` or a Discord timestamp.`,
  "no-hour": md`At what time of day? Add one, as in \`Friday 19:30\`.`,
  skipped: md`The clocks go forward over that time where you are. Give one an hour later.`,
  past: md`That time has passed. Give one that is still to come.`,
  "too-far": md`A time can be at most ${TIME_LIMITS.daysAhead} days ahead. Give a nearer one.`,
};

export const UNKNOWN_ZONE = md`I don't know that time zone. Try a large city that keeps your time, such as \`Chicago\` or \`Berlin\`, or an offset such as \`UTC+5:30\`.`;

type Understood = Exclude<TimeReading, { kind: "unfit" }>;

/** Reads it in the caller's zone, and refuses what can't be a time to come. */
export function readCallersTime(context: RequestContext, text: string): Understood {
  const { services, caller } = context;
  const { timeZone } = services.store.people.preferences(caller.userId);
  const reading = readTime(text, timeZone ?? undefined, services.now(), typedLanguages(context));
  return reading.kind === "unfit" ? refuseWith(PROBLEMS[reading.problem]) : reading;
}

export function keepZone(
  { services: { store, now }, caller }: RequestContext,
  typed: string,
): void {
  const timeZone = readZone(typed, now()) ?? refuseWith(UNKNOWN_ZONE);
  store.people.prefer(caller.userId, { ...store.people.preferences(caller.userId), timeZone });
}

export function onlyTime(reading: Understood): number | undefined {
  return reading.kind === "times" && reading.times.length === 1 ? reading.times[0] : undefined;
}

/** Asks for the caller's zone, or which of several times they meant. */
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
    const address = addressAt(drafted(TIME_FORM.draft), TIME_FORM.key);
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
  const { timeZone } = context.services.store.people.preferences(context.caller.userId);
  const language = readerLanguage(context);
  const label = new Intl.DateTimeFormat(intlLocale(language), {
    ...{ weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
    timeZone: timeZone ?? "UTC",
    timeZoneName: "shortOffset",
  });
  return {
    text: lines(md`Which do you mean by “${text}”?`, bullets(reading.times.map(moment))),
    controls: reading.times.map((time) => ({
      kind: "button",
      to: addressAt(drafted(String(time))),
      label: label.format(time),
      tone: "blue",
      acts: () => true,
    })),
  };
}
