/** The zone that a typed time names, as `5pm Pacific` and `20h heure de Paris` do. */

import { ENGLISH, type Language } from "../../../../engine/language.ts";
import { readZone, type Typist, type ZoneReading } from "./read-zone.ts";
import { type Word, wordsOf } from "./time-words.ts";

/** The zones by which a time may be read. There is none if the typist has given none. */
export interface Zones {
  readonly names: readonly string[];
  /** Otherwise even a single reading has to be confirmed. */
  readonly isSure: boolean;
}

/** An IANA name, or an offset. */
const EXACT =
  /\b[a-z]{2,}(?:\/[a-z][\w+-]*){1,2}|(?<![a-z])(?:utc|gmt)(?: ?[+−–-] ?\d[\d:.]*|\b)|\+\d[\d:]*|(?<= )[−-]0\d:?\d\d$/i;
/** Beside a time these name a zone and nothing else, where "eat", "cat" and "west" are also words. */
const PLAIN =
  /^([^aeiouy]+|eastern|central|mountain|pacific|e[sd]?t|[ce]es?t|a[cew][sd]t|ak[sd]?t|mes?z)$/;
/** And these are French. */
const ALSO_FRENCH = /\b(est|cest)\b/;

/** Gives the words of a time without those of its zone. Words that name no zone stay, and are unknown. */
export function takeZone(
  text: string,
  language: Language,
  typist: Typist,
): { words: Word[]; zones: Zones } {
  const own = typist.zone ? [typist.zone] : [];
  const zonesOf = ({ choices, isSure }: ZoneReading, isMeant: boolean): Zones => ({
    names: [...(isMeant ? [] : own), ...choices.map(({ zone }) => zone)],
    isSure: (isSure || choices.length > 1) && (isMeant || own.length > 0),
  });

  const [exact] = EXACT.exec(text) ?? [];
  const given = exact && readZone(exact, typist);
  if (exact && given && given.choices.length > 0)
    return { words: wordsOf(text.replace(exact, " "), language), zones: zonesOf(given, true) };

  const words = wordsOf(text, language);
  const isUnknown = ({ meanings }: Word): boolean => meanings.length === 0;
  const [first, last] = [words.findIndex(isUnknown), words.findLastIndex(isUnknown)];
  const name = words
    .slice(first, last + 1)
    .map(({ typed }) => typed)
    .join(" ");
  const named = first >= 0 && readZone(name.replace(/ (standard|daylight|summer)$/, ""), typist);
  if (!named || named.choices.length === 0) return { words, zones: { names: own, isSure: true } };

  const means = (at: number, term: string): boolean => words[at]?.meanings.includes(term) === true;
  let start = first;
  while (means(start - 1, "_") || means(start - 1, "in")) start--;
  const [isLed, isFollowed] = [start < first && means(start - 1, "time"), means(last + 1, "time")];
  const isPlain =
    named.by === "name" && PLAIN.test(name) && (language === ENGLISH || !ALSO_FRENCH.test(text));
  const isCapitals =
    named.by === "name" && text.includes(name.toUpperCase()) && text !== text.toUpperCase();
  return {
    words: [
      ...words.slice(0, start - Number(isLed)),
      ...words.slice(last + 1 + Number(isFollowed)),
    ],
    zones: zonesOf(named, isLed || isFollowed || isPlain || isCapitals),
  };
}
