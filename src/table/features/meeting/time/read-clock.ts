/** The time of day in a typed time. */

import type { Terms } from "./terms.ts";
import { MONTHS } from "./time-words.ts";

export interface Clock {
  /** Each fair reading, in minutes from the start of the day named. Its night runs on past 24 hours. */
  readonly minutes: readonly number[];
  /** It is more than a bare number, which might as well be a date. */
  readonly isSure: boolean;
}

/** The hours that each part of a day can hold. */
const PARTS: Readonly<Record<string, (hour: number) => boolean>> = {
  am: (hour) => hour % 24 < 12,
  pm: (hour) => hour >= 12 && hour < 24,
  morning: (hour) => hour <= 12,
  noon: (hour) => hour >= 11 && hour <= 15,
  afternoon: (hour) => hour >= 12 && hour <= 21,
  evening: (hour) => hour >= 16,
  night: (hour) => (hour >= 1 && hour <= 5) || hour >= 18,
  midnight: (hour) => hour % 24 === 0,
};
const LATEST_HOUR = 29;
const LONGEST_MEETING_HOURS = 9;
const SHIFTS: Readonly<Record<string, number>> = {
  ...{ halfpast: 30, quarterpast: 15, quarterto: -15, halfto: -30 },
  ...{ andhalf: 30, andquarter: 15, lessquarter: -15 },
};

const MONTH = `(?:${MONTHS.join("|")})`;
const PART = "(?:morning|afternoon|evening|night)";
const UNIT = "(?:hours|oclock)";
const BEFORE = "(?:halfpast|halfto|quarterpast|quarterto)";
const AFTER = "(?:andhalf|andquarter|lessquarter)";
/** The number before this is no day of a month. */
const NO_DATE = `(?! (?:th|(?:_ )*${MONTH}) )`;
const CLOCK = [
  `(?:at )*(?:(?<before>${BEFORE}) (?:at )?)?`,
  "(?<hour>\\d{1,2})(?:[:.]?(?<minute>[0-5]\\d)(?::00)?)?\\.?",
  `(?: ${UNIT})*`,
  `(?: (?<after>${AFTER})| (?:and )?(?<late>[0-5]\\d)${NO_DATE}(?: minutes)?)?`,
  `(?: ${UNIT})*(?: (?<half>am|pm))?(?: ${UNIT})*`,
].join("");
/** What shows that a number is a time of day, surest first. */
const SIGNS = [
  `\\d+:\\d|${BEFORE} |[\\d.]+ (?:${UNIT}|${AFTER}|am|pm|until|and \\d\\d) `,
  "(?<=at )\\d",
  `(?<!${MONTH} )(?:[\\d.]+ (?:_ )*(?:coming |today )?${PART}|12 (?:noon|midnight)) |(?<=${PART} )[\\d.]+${NO_DATE} `,
  "\\d+\\.(?:00|1[3-9]|[2-5]\\d)\\.? ",
];

type Groups = Partial<Record<string, string>>;

function takeShown(terms: Terms): Groups | undefined {
  // "7 30 pm" is one time, where "July 7 10 pm" is a date and a time.
  const spaced = terms.take(
    `(?<!${MONTH} )(?=(?:at )*\\d\\d? (?:1[3-9]|[2-5]\\d|00) [ap]m )${CLOCK}`,
  );
  if (spaced) return spaced;
  for (const sign of SIGNS) {
    const found = terms.take(`(?:at )*(?=${sign})${CLOCK}`, "clock");
    if (found) return found;
  }
  return undefined;
}

/** Takes the time of day. It gives nothing if none is named, and no minutes if that can't be one. */
export function takeClock(terms: Terms): Clock | undefined {
  let found = takeShown(terms);
  const named = !found && terms.find("noon|midnight")?.[0];
  if (named) {
    terms.take(named, "12 oclock");
    found = takeShown(terms);
  }
  const isSure = found !== undefined;
  // Beside a month, a bare number is a day or a year if it can be.
  const bare = terms.find(MONTH) ? "(?!20)\\d{3,4}" : "\\d+";
  found ??= terms.take(`(?<!_ )(?=${bare} (?!(?:th|days|weeks|months) ))${CLOCK}`);
  if (!found) return undefined;

  const end = terms.take(`clock until ${CLOCK}`);
  terms.take("clock");
  const parts = [found.half, named].filter((part) => typeof part === "string");
  for (let part = takePart(terms); part; part = takePart(terms)) parts.push(part);
  const minutes = minutesOf(found, parts);
  return { isSure, minutes: end ? startsBefore(minutes, found, end) : minutes };
}

export function takePart(terms: Terms): string | undefined {
  if (terms.find(`coming ${PART}`) && !terms.find("today"))
    terms.take(`coming(?= ${PART})`, "today");
  return terms.take(`(?:at )?(?<part>${PART}|noon|midnight)`)?.part;
}

/** Each reading, in minutes. `7:30` is either half of the day, but `07:30` is the morning. */
function minutesOf(
  { hour: typed = "", minute, late, before, after }: Groups,
  parts: readonly string[],
): number[] {
  const hour = Number(typed);
  const extras = [minute, late, before, after].filter(Boolean);
  if (hour > 24 || extras.length > 1) return [];
  const isEither = hour >= 1 && hour <= 12 && (!typed.startsWith("0") || parts.length > 0);
  const hours = isEither ? [hour % 12, (hour % 12) + 12, (hour % 12) + 24] : [hour, hour + 24];
  const runsLate =
    hour % 12 === 0 && hour > 0 ? true : parts.includes("evening") || parts.includes("night");
  const fits = (each: number): boolean =>
    parts.length === 0 && hour === 12
      ? each === 12
      : each <= (runsLate ? LATEST_HOUR : 23) && parts.every((part) => PARTS[part]?.(each));
  const shift = SHIFTS[before ?? after ?? ""] ?? Number(minute ?? late ?? 0);
  return hours.filter(fits).map((each) => each * 60 + shift);
}

/** The readings of a range's start that fit its end, which in `7-9pm` tells the half of the day. */
function startsBefore(starts: readonly number[], start: Groups, end: Groups): number[] {
  // "16 - 19:30" is a date and a time.
  if (Number(start.hour) > 12 && start.whole === start.hour && (end.minute || end.half)) return [];
  // And "19:30 -4" may be an offset.
  if (end.whole === `clock until ${end.hour}` && start.minute) return [];
  const ends = minutesOf(end, end.half ? [end.half] : []);
  const lasts = (from: number, to: number): number => (to - from + 2 * 1440) % 1440;
  return starts.filter((from) => ends.some((to) => lasts(from, to) <= LONGEST_MEETING_HOURS * 60));
}
