/** The day in a typed time. Each day is given as its first moment, as if in UTC. */

import type { Terms } from "./terms.ts";
import { MONTHS, WEEKDAYS } from "./time-words.ts";
import { DAY } from "./zones.ts";

export interface Days {
  /** Each fair reading. There is none for a date that no calendar has. */
  readonly days: readonly number[];
  readonly isSure: boolean;
}

const WEEK = 7 * DAY;
/** Until this hour, people who have not been to bed may call today "tomorrow". */
const SMALL_HOURS = 4 * 60 * 60 * 1000;
/** A date that passed so lately is likelier a slip than next year's. */
const LATELY = 31 * DAY;

const RELATIVE = ["today", "tomorrow", "overmorrow"];
const ANY_WEEKDAY = `(?:${WEEKDAYS.join("|")})`;
const WEEKDAY = `(?:(?<before>next|coming) )?(?<name>${ANY_WEEKDAY})(?: (?:_ )?(?<after>next|coming))?`;
const MONTH = `(?<month>${MONTHS.join("|")})`;
const NUMBER = "(?<day>\\d\\d?)(?<mark>\\.| th)?";
const YEAR = "(?: (?<year>\\d{4}))?";
const DATES = [
  `${NUMBER} ${MONTH}${YEAR}`,
  `(?<monthFirst>)${MONTH} ${NUMBER}${YEAR}`,
  "(?<year>\\d{4})[./](?<month>\\d\\d?)[./](?<day>\\d\\d?)",
  "(?<day>\\d\\d?)[./](?<either>\\d\\d?)(?:[./](?<year>\\d\\d|\\d{4}))?",
  NUMBER,
].map((pattern) => new RegExp(`^${pattern}\\.?$`));

/**
 * Takes all that is left, given the time on the typist's clock. It gives nothing if that is not a day, and
 * "any" if nothing is left.
 */
export function takeDays(terms: Terms, wall: number, isEnglish: boolean): Days | "any" | undefined {
  const today = Math.floor(wall / DAY) * DAY;
  const isNextWeek = terms.take("nextweek") !== undefined;
  // "A week on Friday", and "Friday week".
  const later =
    terms.take(`(?<!in )(?<count>\\d) weeks (?:_|at)(?= ${ANY_WEEKDAY})`) ??
    terms.take(`(?<=${ANY_WEEKDAY} )weeks`);
  const weekday = terms.take(WEEKDAY);
  const span = takeSpan(terms, today, isEnglish);
  if (span && terms.rest === "today") terms.take("today");
  const { rest } = terms;
  if (rest && (span || isNextWeek)) return undefined;
  if ([span, isNextWeek, later, later && rest].filter(Boolean).length > 1) return undefined;
  const dated = span ?? (rest ? daysNamed(rest, wall, isEnglish) : undefined);
  if (rest && !dated) return undefined;
  if (!weekday) return dated ?? (isNextWeek ? { days: [today + WEEK], isSure: false } : "any");

  const wanted = WEEKDAYS.indexOf(weekday.name ?? "");
  const nearest = today + ((wanted - weekdayOf(today) + 7) % 7) * DAY;
  if (later) return { days: [nearest + Number(later.count ?? 1) * WEEK], isSure: true };
  if (dated) {
    const agreed = dated.days.filter((day) => weekdayOf(day) === wanted);
    if (agreed.length > 0) return { days: agreed, isSure: true };
    // The German "Montag morgen" is then left to its other meaning, Monday morning.
    if (RELATIVE.includes(rest)) return undefined;
    // "Friday in two weeks" is a Friday near that day. Otherwise one of the two is a slip.
    const near = (day: number): number[] => {
      const after = day + ((wanted - weekdayOf(day) + 7) % 7) * DAY;
      return after - day > WEEK / 2 ? [after - WEEK, after] : [after];
    };
    return { days: span ? dated.days.flatMap(near) : [nearest, ...dated.days], isSure: false };
  }
  // A week begins on Sunday for some, and on Monday for others.
  const inNextWeek = [0, 1].map(
    (first) =>
      today + (7 - ((weekdayOf(today) - first + 7) % 7) + ((wanted - first + 7) % 7)) * DAY,
  );
  if (isNextWeek) return { days: inNextWeek, isSure: true };
  if ((weekday.before ?? weekday.after) === "next")
    return { days: [nearest > today ? nearest : nearest + WEEK, ...inNextWeek], isSure: true };
  return { days: nearest === today ? [today, today + WEEK] : [nearest], isSure: true };
}

function weekdayOf(day: number): number {
  return new Date(day).getUTCDay();
}

function takeSpan(terms: Terms, today: number, isEnglish: boolean): Days | undefined {
  const length = "(?<count>\\d+) (?<unit>days|weeks|months)";
  const span = terms.take(`in ${length}`) ?? terms.take(`${length} hence`);
  if (!span) return undefined;
  const count = Number(span.count);
  if (span.unit === "months") {
    const date = new Date(today);
    const day = Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + count, date.getUTCDate());
    return { days: [day], isSure: new Date(day).getUTCDate() === date.getUTCDate() };
  }
  if (span.unit === "weeks") return { days: [today + count * WEEK], isSure: true };
  // In our other languages, "8 days" and "15 days" are also ways to say one week and two.
  const counts = !isEnglish && (count === 8 || count === 15) ? [count - 1, count] : [count];
  return { days: counts.map((each) => today + each * DAY), isSure: true };
}

function daysNamed(text: string, wall: number, isEnglish: boolean): Days | undefined {
  const today = Math.floor(wall / DAY) * DAY;
  const ahead = RELATIVE.indexOf(text);
  if (ahead >= 0) {
    const counts = ahead > 0 && wall - today < SMALL_HOURS ? [ahead - 1, ahead] : [ahead];
    return { days: counts.map((count) => today + count * DAY), isSure: true };
  }
  const groups = DATES.map((date) => date.exec(text)?.groups).find(Boolean);
  if (!groups || (groups.monthFirst !== undefined && !isEnglish)) return undefined;
  const { day, month, either, year, mark } = groups;
  if (!month && !either) return { days: nextDate(today, Number(day)), isSure: mark !== undefined };
  const number = either ?? month ?? "";
  const pair = [Number(day), MONTHS.indexOf(number) + 1 || Number(number)] as const;
  const pairs = either && isEnglish ? [pair, [pair[1], pair[0]] as const] : [pair];
  const days = pairs.flatMap(([day, month]) =>
    year ? dateIn(Number(year.padStart(4, "20")), month, day) : nextDate(today, day, month),
  );
  return {
    days,
    isSure: year !== undefined || days.every((each) => each < today + 365 * DAY - LATELY),
  };
}

function dateIn(year: number, month: number, day: number): number[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? [date.getTime()] : [];
}

/** The next time that a date comes round, counting today. */
function nextDate(today: number, day: number, month?: number): number[] {
  const year = new Date(today).getUTCFullYear();
  const months = month === undefined ? MONTHS.map((_, at) => at + 1) : [month];
  return [year, year + 1]
    .flatMap((each) => months.flatMap((month) => dateIn(each, month, day)))
    .filter((date) => date >= today)
    .slice(0, 1);
}
