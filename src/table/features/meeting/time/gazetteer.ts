/** The world's cities and zones, from two libraries. They are loaded on first use, since most runs need neither. */

import { createRequire } from "node:module";
import type * as Tzdb from "@vvo/tzdb";
import type * as Cities from "city-timezones";
import { present } from "../../../../engine/controls.ts";
import { loose } from "../../../../engine/names.ts";

/** Each name here is `loose`. */
export interface City {
  readonly label: string;
  readonly names: readonly string[];
  /** Its state or province, and that one's postal code. */
  readonly province: { readonly label: string; readonly name: string; readonly code: string };
  /** An ISO code. */
  readonly country: string;
  readonly zone: string;
  readonly people: number;
}

export interface NamedZone {
  readonly zone: string;
  /** All the IANA names of zones that keep its time. */
  readonly group: readonly string[];
  /** Such as "Central Time", which several zones share. */
  readonly title: string;
  /** The title in its forms, and their abbreviations. Each is `loose`. */
  readonly names: readonly string[];
  /** Its offset is no whole number of hours. */
  readonly isPartHour: boolean;
  readonly country: string;
  readonly people: number;
}

export interface Gazetteer {
  readonly cities: readonly City[];
  readonly zones: readonly NamedZone[];
}

/** For a city that only the list of zones has. */
const UNCOUNTED = 250_000;
const NO_PROVINCE = { label: "", name: "", code: "" };

let loaded: Gazetteer | undefined;

export function gazetteer(): Gazetteer {
  loaded ??= load();
  return loaded;
}

/** "Pacific", whether it is written with "Time", "Standard Time" or "Summer Time". */
export function withoutTime(title: string): string {
  return title.replace(/( (standard|daylight|summer))? time( ?zone)?$/i, "");
}

function load(): Gazetteer {
  const require = createRequire(import.meta.url);
  const { cityMapping }: typeof Cities = require("city-timezones");
  const { rawTimeZones, abbreviations }: typeof Tzdb = require("@vvo/tzdb");

  const cities = cityMapping
    .filter(({ timezone }) => timezone)
    .map(
      ({ city, city_ascii, province, state_ansi = "", iso2, timezone, pop }): City => ({
        label: city,
        names: [...new Set([city, city_ascii, city.split(",")[0] ?? city])].map(loose),
        province: { label: province, name: loose(province), code: loose(state_ansi) },
        country: String(iso2),
        zone: timezone,
        people: pop,
      }),
    );
  const peopleIn = new Map<string, number>();
  for (const { zone, people } of cities) peopleIn.set(zone, (peopleIn.get(zone) ?? 0) + people);

  const counted = new Set(
    cities.flatMap(({ names, country }) => names.map((name) => country + name)),
  );
  for (const { name: zone, group, mainCities, countryCode: country } of rawTimeZones) {
    const namesakes = group.filter((each) => each.split("/")[0] === zone.split("/")[0]);
    for (const label of [...mainCities, ...namesakes.map(namesakeOf)]) {
      const name = loose(label);
      if (!name || counted.has(country + name)) continue;
      counted.add(country + name);
      cities.push({
        label,
        names: [name],
        province: NO_PROVINCE,
        country,
        zone,
        people: UNCOUNTED,
      });
    }
  }

  const titles = Object.entries(abbreviations).map(([long, short]) => ({
    long: withoutTime(long),
    short,
  }));
  const inUse = new Set(rawTimeZones.map(({ alternativeName }) => withoutTime(alternativeName)));
  const zones = rawTimeZones.map((raw): NamedZone => {
    const title = withoutTime(raw.alternativeName);
    const usual = titles.filter(({ long }) => long === title).map(({ short }) => short);
    // A zone that has stopped changing its clocks is listed under its neighbour's abbreviation.
    const isBorrowed = (name: string): boolean =>
      usual.length > 0 && titles.some(({ long, short }) => short === name && inUse.has(long));
    const own = present([raw.abbreviation, raw.dstAbbreviation]).filter(
      (name) => !isBorrowed(name),
    );
    const others = titles.filter(({ long, short }) => own.includes(short) && !inUse.has(long));
    return {
      zone: raw.name,
      group: raw.group,
      title,
      names: [title, ...others.map(({ long }) => long), ...usual, ...own]
        .filter((name) => name.length > 1)
        .map(loose),
      isPartHour: raw.rawOffsetInMinutes % 60 !== 0,
      country: raw.countryCode,
      people: raw.group.reduce((sum, zone) => sum + (peopleIn.get(zone) ?? 0), 0),
    };
  });
  return { cities, zones };
}

function namesakeOf(zone: string): string {
  return zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");
}
