/**
 * Puts a typed time into English, word for word. The parser has other languages, but they pass over
 * words that they lack, and so read "sexta 19:30" as today.
 */
import { ENGLISH, type Language } from "../../engine/language.ts";
import { folded } from "../../engine/names.ts";
import { sense, type Words } from "../../engine/words.ts";

/** What the parser is given for each. */
const WORDS: Readonly<Record<string, Words>> = {
  today: sense("typed in a time: every spelling, with commas between")`today`,
  tonight: sense("typed in a time: every spelling, with commas between")`tonight`,
  tomorrow: sense("typed in a time: every spelling, with commas between")`tomorrow`,
  "in 2 days": sense(
    "typed in a time: every spelling, with commas between",
  )`the day after tomorrow`,
  next: sense("typed in a time: every spelling, with commas between")`next`,
  in: sense("typed in a time, before a span: every spelling, with commas between")`in`,
  at: sense("typed in a time, before an hour: every spelling, with commas between")`at`,
  "1": sense("typed in a time, as in “in one hour”: every spelling, with commas between")`one`,
  minutes: sense("typed in a time: every spelling, with commas between")`minute, minutes`,
  hours: sense("typed in a time: every spelling, with commas between")`h, hour, hours, o'clock`,
  days: sense("typed in a time: every spelling, with commas between")`day, days`,
  weeks: sense("typed in a time: every spelling, with commas between")`week, weeks`,
  noon: sense("typed in a time: every spelling, with commas between")`noon`,
  midnight: sense("typed in a time: every spelling, with commas between")`midnight`,
  am: sense("typed in a time: every spelling, with commas between")`in the morning`,
  pm: sense(
    "typed in a time: every spelling, with commas between",
  )`in the afternoon, in the evening`,
  "": sense(
    "typed in a time, and passed over: every spelling, with commas between",
  )`the, of, on, this`,
};
const ZONE = /^(utc|gmt|ces?t|brt)$/;

function bare(text: string): string {
  return folded(text)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=\p{L})[-.]|,/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** Weekdays and months, from CLDR. A short form that two of them share is left out. */
function calendarWords(language: Language): [string, string][] {
  const names = (field: "weekday" | "month", dates: number[]): [string, string][] =>
    dates.flatMap((date) => {
      const name = (locale: Language, width: "long" | "short"): string =>
        bare(new Intl.DateTimeFormat(locale, { [field]: width, timeZone: "UTC" }).format(date));
      const long = name(language, "long");
      // "Sexta-feira" is mostly just "sexta".
      const forms = new Set([long, long.split(" ")[0] ?? long, name(language, "short")]);
      return [...forms].map((form): [string, string] => [form, name(ENGLISH, "long")]);
    });
  const all = [
    ...names(
      "weekday",
      Array.from({ length: 7 }, (_, day) => Date.UTC(2024, 0, day + 1)),
    ),
    ...names(
      "month",
      Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month)),
    ),
  ];
  return all.filter(([form]) => all.filter(([other]) => other === form).length === 1);
}

const glossaries = new Map<Language, ReadonlyMap<string, string>>();

function glossaryOf(language: Language): ReadonlyMap<string, string> {
  const glossary =
    glossaries.get(language) ??
    new Map([
      ...calendarWords(language),
      ...Object.entries(WORDS).flatMap(([english, words]) =>
        words
          .in(language)
          .split(",")
          .map((form): [string, string] => [bare(form), english]),
      ),
    ]);
  glossaries.set(language, glossary);
  return glossary;
}

/** Nothing if any word is unknown in that language. */
export function timeInEnglish(typed: string, language: Language): string | undefined {
  // German would pass over the "am" of "9 am".
  if (/^[\d:. ]+[ap]m$/i.test(typed)) return undefined;
  const glossary = glossaryOf(language);
  const rest = bare(typed)
    .replace(/(?<=\d) ?h ?(?=\d\d\b)/g, ":")
    .replace(/(?<=\d)(?=\p{L})/gu, " ")
    .split(" ");
  const words: string[] = [];
  while (rest.length > 0) {
    const phrase = (length: number): string => rest.slice(0, length).join(" ");
    const length = rest.findLastIndex((_, at) => glossary.has(phrase(at + 1))) + 1;
    const [first = ""] = rest;
    if (length === 0 && /\p{L}/u.test(first) && !ZONE.test(first.replace(/[+-].*/, "")))
      return undefined;
    words.push(glossary.get(phrase(length)) ?? first);
    rest.splice(0, length || 1);
  }
  return inEnglishOrder(words.filter(Boolean));
}

function inEnglishOrder(words: readonly string[]): string {
  const half = words.find((word) => word === "am" || word === "pm") ?? "";
  const text = words
    .filter((word) => word !== half)
    .join(" ")
    .replace(/\b(\p{L}+day) next\b/u, "next $1")
    .replace(/\b(\d{1,2})\.(\d{1,2})\.(?!\d)/, "$1/$2")
    .replace(/(\d)[.º°]? (?=\p{L})/gu, "$1 ")
    // Unless it is a span, "19 hours" is a time of day.
    .replace(
      /(?<!\bin |[\d:.])(\d{1,2})(?:[:.](\d\d))? hours/,
      (_, hour, minute = "00") => `${hour}:${minute}`,
    );
  return `${text} ${half}`.trim();
}
