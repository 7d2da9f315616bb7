/** Reading a time as a person types it. Every word must be understood, and every fair reading is given. */

import { ENGLISH, type Language } from "../../../../engine/language.ts";
import { inPlainForms } from "../../../../engine/names.ts";
import { lengthOf } from "../../../../engine/user-text.ts";
import { takeClock, takePart } from "./read-clock.ts";
import { takeDays } from "./read-day.ts";
import type { Typist } from "./read-zone.ts";
import { Terms } from "./terms.ts";
import { type Word, wordsOf } from "./time-words.ts";
import { takeZone, type Zones } from "./zone-in-time.ts";
import { DAY, MINUTE, momentsOf, wallAt } from "./zones.ts";

export const TIME_LIMITS = { text: 100, daysAhead: 366 } as const;

export type TimeProblem = "unreadable" | "no-hour" | "no-date" | "skipped" | "past" | "too-far";

/** A moment, and the zone by whose clocks it was read. */
export interface ZonedTime {
  readonly at: number;
  readonly zone: string;
}

export type TimeReading =
  /** Earliest first. Unless it `isSure`, the person has to be asked. */
  | { readonly kind: "times"; readonly times: readonly ZonedTime[]; readonly isSure: boolean }
  | { readonly kind: "needs-zone" }
  | { readonly kind: "unknown"; readonly words: readonly string[] }
  | { readonly kind: "unfit"; readonly problem: TimeProblem };

/** Of the ways to take a text's words, where some have two meanings. */
const MOST_TRIED = 32;
const FAR_FUTURE = Date.UTC(10_000, 0);
const BARE_SPAN = /^(\d\d? (min(ute)?s?|days?|weeks?)|\d hours?)$/i;
const STAMP = /<t:(\d{1,15})(?::\w)?>/g;
const ISO =
  /\b(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?:(Z)|([+-]\d\d:?\d\d))?(?![\d:])/i;

function unfit(problem: TimeProblem): TimeReading {
  return { kind: "unfit", problem };
}

export function readTime(typed: string, typist: Typist): TimeReading {
  if (lengthOf(typed) > TIME_LIMITS.text) return unfit("unreadable");
  const text = inPlainForms(typed)
    .trim()
    .replace(BARE_SPAN, "in $&")
    .replace(
      ISO,
      (_, date, clock, utc, offset) =>
        `${date} ${clock} ${utc || offset ? `UTC${offset ?? ""}` : ""}`,
    );
  const stamps = [...text.matchAll(STAMP)].map(([, seconds]) => Number(seconds) * 1000);
  if (stamps.length > 0) {
    const words = wordsOf(text.replace(STAMP, " "), ENGLISH).map(({ typed }) => typed);
    const times = stamps.map((at) => ({ at, zone: typist.zone ?? "UTC" }));
    return words.length > 0 ? { kind: "unknown", words } : ahead(times, typist.now, true);
  }

  const failures: TimeReading[] = [];
  // The languages that know the most words go first, so that places are looked up only as a last resort.
  const unknowns = (language: Language): number =>
    wordsOf(text, language).filter(({ meanings }) => meanings.length === 0).length;
  const languages = [...new Set([...typist.languages, ENGLISH] as const)];
  for (const language of languages.sort((a, b) => unknowns(a) - unknowns(b))) {
    const { words, zones } = takeZone(text, language, typist);
    const unknown = words.filter(({ meanings }) => meanings.length === 0).map(({ typed }) => typed);
    const readings =
      unknown.length > 0
        ? [{ kind: "unknown", words: unknown } as const]
        : waysToTake(words).map((terms) => readTerms(terms, zones, typist, language));
    const read = readings.find(({ kind }) => kind === "times" || kind === "needs-zone");
    if (read) return read;
    failures.push(...readings);
  }
  const [first = unfit("unreadable")] = failures;
  const isTelling = (each: TimeReading): boolean =>
    each.kind === "unfit" && each.problem !== "unreadable";
  return first.kind === "unfit" ? (failures.find(isTelling) ?? first) : first;
}

function waysToTake(words: readonly Word[]): string[][] {
  return words.reduce<string[][]>(
    (ways, { meanings }) =>
      ways.flatMap((way) => meanings.map((term) => [...way, term])).slice(0, MOST_TRIED),
    [[]],
  );
}

function readTerms(
  all: readonly string[],
  zones: Zones,
  typist: Typist,
  language: Language,
): TimeReading {
  // German's "am" and Spanish's "la" lead up to something. At the end they are "a.m." and Los Angeles.
  if (all.findLast(Boolean) === "_") return unfit("unreadable");
  const readings = (zones.names.length > 0 ? zones.names : [undefined]).map((zone) =>
    readIn(new Terms(all), zone, typist.now, language === ENGLISH),
  );
  const good = readings.filter((each) => each.kind === "times");
  if (good.length === 0) return readings[0] ?? unfit("unreadable");
  const times = good.flatMap(({ times }) => times);
  const isSure =
    zones.isSure && good.length === readings.length && good.every(({ isSure }) => isSure);
  return ahead(times, typist.now, isSure);
}

function readIn(
  terms: Terms,
  known: string | undefined,
  now: number,
  isEnglish: boolean,
): TimeReading {
  const zone = known ?? "UTC";
  const minutes = takeMinutes(terms);
  if (minutes !== undefined)
    return terms.rest
      ? unfit("unreadable")
      : ahead([{ at: now + minutes * MINUTE, zone }], now, true);

  const isSpan = terms.find("in \\d+ (?:days|weeks|months)|hence") !== undefined;
  const wall = wallAt(zone, now);
  const clock = takeClock(terms);
  const part = clock ? undefined : takePart(terms);
  const day = takeDays(terms, wall, isEnglish);
  if (!day || clock?.minutes.length === 0) return unfit("unreadable");
  if (day !== "any" && day.days.length === 0) return unfit("no-date");
  if (!clock && (part || !isSpan || day === "any"))
    return unfit(part || day !== "any" ? "no-hour" : "unreadable");
  if (clock && !known) return { kind: "needs-zone" };

  // With no day, each hour is taken the next time that it comes round.
  const sinceMidnight = clock?.minutes.map((each) => each * MINUTE) ?? [wall % DAY];
  const walls =
    day === "any"
      ? sinceMidnight.map((each) => wall + ((((each - (wall % DAY)) % DAY) + DAY - 1) % DAY) + 1)
      : day.days.flatMap((start) => sinceMidnight.map((each) => start + each));
  // A date far enough ahead is past what a Date can hold.
  if (!walls.every((each) => each < FAR_FUTURE)) return unfit("too-far");
  const moments = walls.map((each) => momentsOf(each, zone));
  const times = moments.flat().map((at) => ({ at, zone }));
  if (times.length === 0) return unfit("skipped");
  const isSure = clock?.isSure !== false && (day === "any" || day.isSure);
  return ahead(times, now, isSure && moments.every(({ length }) => length > 0));
}

/** A span of hours or minutes, such as "in an hour and a half". */
function takeMinutes(terms: Terms): number | undefined {
  const length = [
    "(?:(?<hours>\\d+(?:\\.\\d+)?)(?: (?<early>andhalf))? hours(?: (?<late>andhalf))?(?: (?:and )?(?<more>\\d+)(?: minutes)?)?",
    "(?<full>\\d+):(?<part>[0-5]\\d)(?: hours| minutes)?",
    "(?<minutes>\\d+) minutes)",
  ].join("|");
  const span = terms.take(`in (?:at )?${length}`) ?? terms.take(`${length} hence`);
  if (!span) return undefined;
  const { hours, early, late, more, full, part, minutes } = span;
  return (
    Math.round(Number(hours ?? full ?? 0) * 60) +
    (early || late ? 30 : 0) +
    Number(more ?? part ?? minutes ?? 0)
  );
}

function ahead(all: readonly ZonedTime[], now: number, isSure: boolean): TimeReading {
  const coming = all
    .filter(({ at }, index) => at > now && all.findIndex((other) => other.at === at) === index)
    .sort((a, b) => a.at - b.at);
  const times = coming.filter(({ at }) => at <= now + TIME_LIMITS.daysAhead * DAY);
  if (times.length > 0) return { kind: "times", times, isSure: isSure && times.length === 1 };
  return unfit(coming.length > 0 ? "too-far" : "past");
}
