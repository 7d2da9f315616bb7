/** Reading a time as a person types it. */

import { createRequire } from "node:module";
import type { Chrono, ParsedResult } from "chrono-node";
import { ENGLISH, type Language } from "../../engine/language.ts";
import { inPlainForms } from "../../engine/names.ts";
import { lengthOf } from "../../engine/user-text.ts";
import { timeInEnglish } from "./time-words.ts";
import { momentsOf, offsetAt } from "./zones.ts";

export const TIME_LIMITS = { text: 100, daysAhead: 366 } as const;

export type TimeProblem = "unreadable" | "no-hour" | "skipped" | "past" | "too-far";

export type TimeReading =
  /** Earliest first. With several, the person has to be asked. */
  | { readonly kind: "times"; readonly times: readonly number[] }
  | { readonly kind: "needs-zone" }
  | { readonly kind: "unfit"; readonly problem: TimeProblem };

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Day first, and for English month first too. It is loaded here, since most runs never read a time. */
function parsers(isEnglish: boolean): Chrono[] {
  const { casual, GB } = createRequire(import.meta.url)("chrono-node/en") as Record<
    "casual" | "GB",
    Chrono
  >;
  return isEnglish ? [casual, GB] : [GB];
}

function unfit(problem: TimeProblem): TimeReading {
  return { kind: "unfit", problem };
}

export function readTime(
  typed: string,
  zone: string | undefined,
  now: number,
  languages: readonly Language[] = [],
): TimeReading {
  if (lengthOf(typed) > TIME_LIMITS.text) return unfit("unreadable");
  const [translated] = languages.flatMap((language) =>
    language === ENGLISH ? [] : (timeInEnglish(typed, language) ?? []),
  );
  const text = translated ?? inPlainForms(typed);
  const stamp = /<t:(\d{1,15})(:\w)?>/.exec(text);
  if (stamp) return ahead([Number(stamp[1]) * 1000], now);

  const read = (timezone: number): ParsedResult[] => {
    const found = parsers(!translated || languages[0] === ENGLISH).map((parser) =>
      parser.parse(text, { instant: new Date(now), timezone }, { forwardDate: true }),
    );
    // A number that was passed over, or a second time, means that it was not understood.
    return found.flatMap(([first, second]) =>
      first && !second && !/\d/.test(text.replace(first.text, "")) ? first : [],
    );
  };
  const results = read(zone ? offsetAt(zone, now) : 0);
  const [first] = results;
  if (!first) return unfit("unreadable");
  const { start } = first;
  const isSpan =
    first.tags().has("result/relativeDateAndTime") ||
    (first.tags().has("result/relativeDate") && !start.isCertain("hour"));
  if (isSpan) return ahead([first.date().getTime()], now);
  if (!start.isCertain("hour")) return unfit("no-hour");

  if (start.isCertain("timezoneOffset")) {
    const offset = start.get("timezoneOffset") ?? 0;
    return choices(read(offset), (wall) => [wall - offset * MINUTE], now);
  }
  return zone ? choices(results, (wall) => momentsOf(wall, zone), now) : { kind: "needs-zone" };
}

/** Every moment that the words could mean. */
function choices(
  results: readonly ParsedResult[],
  momentsAt: (wall: number) => number[],
  now: number,
): TimeReading {
  const times = results.flatMap((result) =>
    wallTimesOf(result).flatMap((wall) => {
      const days = shiftsOf(result).map((shift) => momentsAt(wall + shift * DAY));
      return (
        days.find((moments) => moments.length === 0 || moments.some((time) => time > now)) ??
        days.flat()
      );
    }),
  );
  return times.length > 0 ? ahead(times, now) : unfit("skipped");
}

/** As if in UTC. `7:30` is either half of the day, but `07:30` is the morning. */
function wallTimesOf({ start, text }: ParsedResult): number[] {
  const part = (name: Parameters<typeof start.get>[0]): number => start.get(name) ?? 0;
  const hour = part("hour");
  const isEither =
    hour >= 1 &&
    hour <= 11 &&
    !start.isCertain("meridiem") &&
    !/(?<![\d:./-])0\d[:.h]\d\d|\dT\d|morning/i.test(text);
  return (isEither ? [hour, hour + 12] : [hour]).map((each) =>
    Date.UTC(part("year"), part("month") - 1, part("day"), each, part("minute")),
  );
}

/** Without a date, each hour is taken the next time that it comes round. In days from the library's guess. */
function shiftsOf({ start, text }: ParsedResult): number[] {
  if (start.isCertain("day") || /next/i.test(text)) return [0];
  return start.isCertain("weekday") ? [-7, 0, 7] : [-1, 0, 1];
}

function ahead(all: readonly number[], now: number): TimeReading {
  const coming = [...new Set(all)].filter((time) => time > now).sort((a, b) => a - b);
  const times = coming.filter((time) => time <= now + TIME_LIMITS.daysAhead * DAY);
  if (times.length > 0) return { kind: "times", times };
  return unfit(coming.length > 0 ? "too-far" : "past");
}
