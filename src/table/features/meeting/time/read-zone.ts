/** Reading a time zone as a person names it: by a place, by its own name, or by its offset. */

import { ENGLISH, intlLocale, type Language } from "../../../../engine/language.ts";
import { folded, inPlainForms, loose } from "../../../../engine/names.ts";
import { type City, gazetteer, withoutTime } from "./gazetteer.ts";
import { englishName } from "./time-words.ts";
import { isZone, minutesIn, offsetAt, offsetsAhead } from "./zones.ts";

export interface ZoneChoice {
  readonly zone: string;
  /** The place that was named, if the zone is called after another. */
  readonly label?: string | undefined;
}

export interface ZoneReading {
  /** The likeliest first. No two keep the same time. */
  readonly choices: readonly ZoneChoice[];
  /** There is one choice, and no cause to ask. */
  readonly isSure: boolean;
  readonly by: "offset" | "name" | "place";
}

/** Who is typing, and when. */
export interface Typist {
  readonly zone: string | undefined;
  readonly languages: readonly Language[];
  readonly now: number;
}

type Weighed = ZoneChoice & { readonly people: number };

const MOST_CHOICES = 5;
/** A reading is fair unless another has this many times its people. */
const FAIR = { name: 5, city: 20, region: 100 } as const;
/** A smaller town may share its name with a place that the libraries lack, or spell another way. */
const WELL_KNOWN = 250_000;

/** Reads a typed zone. It gives no choices for what it does not know. */
export function readZone(typed: string, typist: Typist): ZoneReading {
  const text = inPlainForms(typed).trim();
  if (/^(utc|gmt|z)$|^(utc|gmt)? ?[+−–-] ?[\d:.]+$/i.test(text))
    return reading("offset", atOffset(text, typist));
  if (text.includes("/")) return reading("offset", ianaZone(text));
  const name = withoutTime(folded(text));
  const key = keyOf(name, typist);
  // Georgia is a country with a zone of that name, and also a state.
  const named = countriesIn([]).has(key) ? [] : zonesCalled(key, typist);
  return named.length > 0 ? reading("name", named) : readPlace(name, typist);
}

function reading(by: ZoneReading["by"], all: readonly ZoneChoice[], isSure = true): ZoneReading {
  const choices = all.slice(0, MOST_CHOICES).map(({ zone, label }) => ({ zone, label }));
  return { by, choices, isSure: isSure && choices.length === 1 };
}

function keyOf(name: string, { languages }: Typist): string {
  return loose(englishName(name, languages));
}

function ianaZone(text: string): ZoneChoice[] {
  const name = text.replaceAll(" ", "_");
  const known = gazetteer().zones.flatMap(({ group }) => group);
  const zone = known.find((each) => folded(each) === folded(name)) ?? name;
  return isZone(zone) ? [{ zone }] : [];
}

function atOffset(text: string, { zone: own, now }: Typist): ZoneChoice[] {
  const minutes = /\d/.test(text) ? minutesIn(text) : 0;
  if (minutes === undefined) return [];
  const zone = zoneAt(minutes, now);
  if (!zone || !isZone(zone)) return [];
  // People give their winter offset all year: "GMT" is also what a Londoner calls summer time.
  const offsets = new Set(own && !/^(utc|z)$/i.test(text) ? offsetsAhead(own, now) : []);
  const isWinters = offsets.size > 1 && Math.min(...offsets) === minutes;
  return own && isWinters ? [{ zone }, { zone: own }] : [{ zone }];
}

function zoneAt(minutes: number, now: number): string | undefined {
  if (minutes === 0) return "UTC";
  // These names have the opposite sign.
  if (minutes % 60 === 0) return `Etc/GMT${minutes > 0 ? "-" : "+"}${Math.abs(minutes) / 60}`;
  return gazetteer()
    .zones.toSorted((a, b) => b.people - a.people)
    .find(({ zone, isPartHour }) => isPartHour && isZone(zone) && offsetAt(zone, now) === minutes)
    ?.zone;
}

/**
 * The zones of a name such as "EST", which is a place's clock, summer or winter. It means the
 * typist's own zone or country if it can.
 */
function zonesCalled(key: string, { zone: own, now }: Typist): ZoneChoice[] {
  const { zones } = gazetteer();
  const all = zones.filter(({ names }) => names.includes(key));
  const hasSummer = (zone: string): boolean =>
    isZone(zone) && new Set(offsetsAhead(zone, now)).size > 1;
  const largestWithSummer = (title: string, among = all): Weighed[] =>
    fairOnes(
      among.filter(
        (each) => each.title === title && each.people >= WELL_KNOWN && hasSummer(each.zone),
      ),
      1,
      now,
    );
  const home = zones.find(({ group }) => own !== undefined && group.includes(own));
  if (own && home && all.includes(home)) {
    // Phoenix keeps no summer time, so "Mountain" there may as well mean Denver's.
    return [{ zone: own }, ...(hasSummer(own) ? [] : largestWithSummer(home.title))];
  }
  const near = all.filter(({ country }) => country === home?.country);
  const meant = near.length > 0 ? near : all;
  // China's CST must not outweigh Chicago's.
  const fair = [...new Set(meant.map(({ title }) => title))].flatMap((title) => [
    ...fairOnes(
      meant.filter((each) => each.title === title),
      FAIR.name,
      now,
    ),
    ...largestWithSummer(title, meant),
  ]);
  return fairOnes(fair, Number.POSITIVE_INFINITY, now);
}

/** One for each way of keeping time, largest first, without those that the largest dwarfs. */
function fairOnes(all: readonly Weighed[], times: number, now: number): Weighed[] {
  const byZone = sum(all, ({ zone }) => zone).filter(({ zone }) => isZone(zone));
  const distinct = sum(byZone, ({ zone }) => offsetsAhead(zone, now).join());
  return distinct.filter(({ people }) => people >= (distinct[0]?.people ?? 0) / times);
}

/** Adds up the people of each kind, whose largest stands for them all. */
function sum(all: readonly Weighed[], kindOf: (each: Weighed) => string): Weighed[] {
  const largestFirst = (a: Weighed, b: Weighed): number => b.people - a.people;
  const kinds = new Map<string, Weighed>();
  for (const each of all.toSorted(largestFirst)) {
    const kind = kindOf(each);
    const first = kinds.get(kind);
    kinds.set(kind, first ? { ...first, people: first.people + each.people } : each);
  }
  return [...kinds.values()].sort(largestFirst);
}

/** A city, a region, or a city and then the regions that it is in. */
function readPlace(text: string, typist: Typist): ZoneReading {
  const { cities } = gazetteer();
  const countries = countriesIn(typist.languages);
  const called = (name: string): City[] => {
    const key = keyOf(name, typist);
    return cities.filter(({ names }) => names.includes(key));
  };
  const within = (name: string, byCode: boolean): City[] => {
    const key = keyOf(name, typist);
    const isCode = (code: string): boolean => byCode && code === key;
    return cities.filter(
      ({ province, country }) =>
        province.name === key ||
        countries.get(key) === country ||
        isCode(province.code) ||
        isCode(country.toLowerCase()),
    );
  };
  const choose = (among: readonly City[], times: number, isSure = true): ZoneReading => {
    const fair = fairOnes(labelled(among, typist.languages), times, typist.now);
    const [{ people = 0, zone = "" } = {}] = fair;
    const isKnown = people >= WELL_KNOWN || loose(zone).endsWith(`/${keyOf(text, typist)}`);
    return reading("place", fair, isSure && isKnown);
  };

  if (!/[\p{L}]/u.test(text)) return reading("place", []);
  const [towns, region] = [called(text), within(text, false)];
  if (towns.length > 0) return choose([...new Set([...towns, ...region])], FAIR.city);
  if (region.length > 0) return choose(region, FAIR.region);

  const [head = "", ...regions] = partsOf(text, (name) => called(name).length > 0);
  if (regions.length === 0) return reading("place", []);
  const around = regions
    .flatMap((name) => (within(name, true).length > 0 ? name : name.trim().split(" ")))
    .map((name) => within(name, true))
    .reduce((inner, outer) => inner.filter((city) => outer.includes(city)));
  const namesakes = called(head);
  const there = namesakes.filter((city) => around.includes(city));
  if (there.length > 0) return reading("place", choose(there, FAIR.city).choices);
  // Only a comma or a postal code shows that the rest names a region, or that what comes first is a town.
  const [inside = ""] = regions;
  if (!text.includes(",") && !/^[a-z]{2,3}$/.test(inside)) return reading("place", []);
  if (around.length > 0) return choose(around, FAIR.region, within(inside, false).length > 0);
  return choose(namesakes, Number.POSITIVE_INFINITY, false);
}

/** Splits at commas, or else after the longest start that names a city. */
function partsOf(text: string, isCity: (name: string) => boolean): string[] {
  if (text.includes(",")) return text.split(",").filter((part) => part.trim());
  const words = text.split(" ");
  const length = words.findLastIndex((_, at) => at > 0 && isCity(words.slice(0, at).join(" ")));
  return length < 0 ? [] : [words.slice(0, length).join(" "), words.slice(length).join(" ")];
}

function countryNames(language: Language, style: "long" | "short" = "long"): Intl.DisplayNames {
  return new Intl.DisplayNames(intlLocale(language), { type: "region", style });
}

/** Countries' codes, by their `loose` names. */
function countriesIn(languages: readonly Language[]): Map<string, string> {
  const codes = [...new Set(gazetteer().zones.map(({ country }) => country))];
  const lists = [...new Set([ENGLISH, ...languages] as const)].flatMap((language) => [
    countryNames(language),
    countryNames(language, "short"),
  ]);
  return new Map(
    lists.flatMap((names) => codes.map((code) => [loose(names.of(code) ?? code), code])),
  );
}

/** Labels each city, by its province where its country alone would not tell it apart. */
function labelled(cities: readonly City[], [language = ENGLISH]: readonly Language[]): Weighed[] {
  const names = countryNames(language);
  const isSplit = cities.some(
    (city) => city.zone !== cities.find(({ country }) => country === city.country)?.zone,
  );
  return cities.map(({ label, province, country, zone, people }) => {
    const region = isSplit || !/^[A-Z]{2}$/.test(country) ? province.label : names.of(country);
    return { zone, people, label: region ? `${label}, ${region}` : label };
  });
}
