/** The words of a typed time in each language, and the few English terms that they all come down to. */

import { ENGLISH, type Language } from "../../../../engine/language.ts";
import { folded, loose } from "../../../../engine/names.ts";
import { inContext, type Words } from "../../../../engine/words.ts";

/** A word, or a set phrase. */
export interface Word {
  readonly typed: string;
  /** The terms that it may stand for, likeliest first. An unknown word has none. */
  readonly meanings: readonly string[];
}

/** Each term's spellings. `_` leads up to something, as "the" does, and the empty term says nothing. */
const TERMS: Readonly<Record<string, Words>> = {
  today: inContext("spellings in a time")`today`,
  "today night": inContext("spellings in a time")`tonight, tonite`,
  "today afternoon": inContext("spellings in a time")`this afternoon`,
  tomorrow: inContext("spellings in a time")`tomorrow, tmrw, tmr, tomorow, tommorow, tommorrow`,
  overmorrow: inContext("spellings in a time")`day after tomorrow`,
  coming: inContext(
    "spellings in a time, for the nearest such day",
  )`this, coming, this coming, upcoming, this week`,
  next: inContext("spellings in a time, for a day of this week or the next")`next`,
  nextweek: inContext("spellings in a time")`next week`,
  in: inContext("spellings in a time, before a span")`in`,
  hence: inContext("spellings in a time, after a span")`from now, from today, later`,
  at: inContext("spellings in a time, before an hour")`at, @, around, about, from`,
  until: inContext("spellings in a time, between a start and an end")`to, until, till, til`,
  and: inContext("spellings in a time")`and`,
  minutes: inContext("spellings in a time")`minute, minutes, min, mins, m`,
  hours: inContext("spellings in a time")`hour, hours, h, hr, hrs`,
  oclock: inContext("spellings in a time")`o'clock, oclock, o clock`,
  days: inContext("spellings in a time")`day, days, d`,
  weeks: inContext("spellings in a time")`week, weeks, wk, wks`,
  months: inContext("spellings in a time")`month, months`,
  "2 weeks": inContext("spellings in a time")`a fortnight`,
  "30 minutes": inContext("spellings in a time")`half an hour, a half hour`,
  halfpast: inContext(
    "spellings in a time, before an hour, for 30 minutes after it",
  )`half past, half`,
  halfto: inContext("spellings in a time, before an hour, for 30 minutes before it")`half to`,
  quarterpast: inContext(
    "spellings in a time, before an hour",
  )`quarter past, a quarter past, quarter after`,
  quarterto: inContext("spellings in a time, before an hour")`quarter to, a quarter to`,
  andhalf: inContext("spellings in a time, after an hour")`and a half`,
  andquarter: inContext("spellings in a time, after an hour")`and a quarter`,
  lessquarter: inContext("spellings in a time, after an hour")`less a quarter`,
  morning: inContext("spellings in a time")`morning, in the morning`,
  noon: inContext("spellings in a time")`noon, midday`,
  afternoon: inContext("spellings in a time")`afternoon, in the afternoon`,
  evening: inContext("spellings in a time")`evening, eve, in the evening`,
  night: inContext("spellings in a time")`night, at night, nite`,
  midnight: inContext("spellings in a time")`midnight`,
  th: inContext("spellings in a time, after a day's number")`st, nd, rd, th`,
  _: inContext("spellings in a time, passed over before a word")`the, of, on, starting, starts`,
  "": inContext("spellings in a time, passed over anywhere")`sharp, ish, my time, local time`,
  time: inContext("spellings in a time, beside a place whose time is meant")`time`,
};
const NUMBERS = inContext(
  "spellings in a time: a number, = and its word",
)`1 = a, 1 = an, 1 = one, 2 = two, 3 = three, 4 = four, 5 = five, 6 = six, 7 = seven, 8 = eight, 9 = nine, 10 = ten, 11 = eleven, 12 = twelve, 15 = fifteen, 30 = thirty, 45 = forty-five`;
const SHORT_NAMES = inContext(
  "spellings in a time: an English day or month, = and an unusual name for it",
)`Tuesday = tues, Wednesday = weds, Thursday = thur, Thursday = thurs, September = sept`;
const PLACES = inContext(
  "spellings of a time zone: its English name, = and another name for it",
)`New York = NYC, New York = New York City, Los Angeles = LA, Rio de Janeiro = Rio, Bengaluru = Bangalore, Türkiye = Turkey, United States = USA, United Kingdom = England, United Kingdom = Scotland, United Kingdom = Wales, United Kingdom = Britain`;

const TOKEN =
  /\d+(?:[:./]\d+)*\.?|\p{L}+(?:'\p{L}+)*|[^\s.,;:!?¡¿()"~·|\p{Extended_Pictographic}]/gu;

function tokensOf(text: string): string[] {
  return (
    folded(text)
      .replace(/\b([ap])\. ?m\b\.?/g, "$1m")
      .replace(/\b(\d+)-(\d+)-(\d+)\b/g, "$1/$2/$3")
      .replace(/(?<=\d)h(?=\d\d(?![\d/]))/g, ":")
      .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
      .match(TOKEN) ?? []
  );
}

function keyOf(tokens: readonly string[]): string {
  return tokens
    .join(" ")
    .normalize("NFD")
    .replace(/[\p{M}']/gu, "");
}

function pairsIn(words: Words, language: Language): [string, string][] {
  return words
    .in(language)
    .split(",")
    .map((pair) => {
      const [english = "", spelling = ""] = pair.split("=");
      return [folded(english), spelling];
    });
}

/** The names of the weekdays from Sunday, or of the months. */
function namesOf(
  field: "weekday" | "month",
  language: Language,
  width: "long" | "short",
): string[] {
  const format = new Intl.DateTimeFormat(language, { [field]: width, timeZone: "UTC" });
  return field === "weekday"
    ? Array.from({ length: 7 }, (_, day) => folded(format.format(Date.UTC(2023, 0, day + 1))))
    : Array.from({ length: 12 }, (_, month) => folded(format.format(Date.UTC(2023, month))));
}

/** The terms for the weekdays from Sunday, and for the months. */
export const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
export const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

function spellingsIn(language: Language): [term: string, spelling: string][] {
  const calendar = (field: "weekday" | "month", terms: string[]): [string, string][] => {
    const long = namesOf(field, language, "long");
    // "Sexta-feira" is mostly just "sexta".
    const forms = [
      long,
      long.map((name) => name.replace(/-.*/, "")),
      namesOf(field, language, "short"),
    ];
    return forms.flatMap((names) =>
      terms.map((term, at): [string, string] => [term, names[at] ?? term]),
    );
  };
  return [
    ...Object.entries(TERMS).flatMap(([term, words]) =>
      words
        .in(language)
        .split(",")
        .map((spelling): [string, string] => [term, spelling]),
    ),
    ...pairsIn(NUMBERS, language),
    ...calendar("month", MONTHS),
    ...calendar("weekday", WEEKDAYS),
    ...pairsIn(SHORT_NAMES, language),
    ["am", "am"],
    ["pm", "pm"],
    ["pm", "p"],
    ["until", "-"],
    ["", "-"],
  ];
}

const glossaries = new Map<Language, ReadonlyMap<string, readonly string[]>>();

function glossaryOf(language: Language): ReadonlyMap<string, readonly string[]> {
  const known = glossaries.get(language);
  if (known) return known;
  const glossary = new Map<string, string[]>();
  for (const [term, spelling] of spellingsIn(language)) {
    const key = keyOf(tokensOf(spelling));
    glossary.set(key, [...new Set([...(glossary.get(key) ?? []), term])]);
  }
  glossaries.set(language, glossary);
  return glossary;
}

/** Splits a text into words, taking the longest set phrase wherever there is one. */
export function wordsOf(text: string, language: Language): Word[] {
  const glossary = glossaryOf(language);
  const rest = tokensOf(text);
  const words: Word[] = [];
  while (rest.length > 0) {
    const length = rest.findLastIndex((_, at) => glossary.has(keyOf(rest.slice(0, at + 1)))) + 1;
    const tokens = rest.splice(0, length || 1);
    const typed = tokens.join(" ");
    words.push({
      typed,
      meanings: glossary.get(keyOf(tokens)) ?? (/^\d/.test(typed) ? [typed] : []),
    });
  }
  return words;
}

/** The English name of a place or zone, which is the only one that the libraries know. */
export function englishName(name: string, languages: readonly Language[]): string {
  const pairs = [...languages, ENGLISH as Language].flatMap((language) =>
    pairsIn(PLACES, language),
  );
  return pairs.find(([, other]) => loose(other) === loose(name))?.[0] ?? name;
}
