import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTime } from "../../src/table/features/meeting/time/read-time.ts";
import { runLength } from "../support/long-tests.ts";
import { PHRASES } from "./phrases.ts";

const HOUR = 60 * 60 * 1000;

/** In the notation of the phrases. It keeps July's offset, so 20:00 in a European March is 21:00. */
function read(text, { language, zone, utc }, languages = [language]) {
  const now = Date.parse("2027-07-12T09:00Z") - utc * HOUR;
  const reading = readTime(text, { zone, now, languages });
  if (reading.kind === "unknown") return `unknown: ${reading.words.join(" ")}`;
  if (reading.kind !== "times") return reading.problem;
  const times = reading.times.map(({ at }) =>
    new Date(at + utc * HOUR).toISOString().slice(5, 16).replace("T", " ").replace(/^07-/, ""),
  );
  return (reading.isSure ? "" : "? ") + times.join(", ");
}

describe.each(PHRASES)("in $language", (typist) => {
  test.each(Object.entries(typist.phrases))("“%s” is %s", (text, meant) => {
    expect(read(text, typist)).toBe(meant);
  });
});

test("a time is read in the table's language too", () => {
  expect(read("viernes 19:30", PHRASES[0], ["en-US", "es-ES"])).toBe("16 19:30");
});

test("a word that is no part of a time never changes one without a question", () => {
  const known = PHRASES.flatMap((typist) =>
    Object.entries(typist.phrases)
      .filter(([, meant]) => /^\d/.test(meant))
      .map(([text, meant]) => ({ typist, text, meant })),
  );
  // Many of these are also a zone's abbreviation, a town or a country.
  const everyday =
    "eat cat west wet art get pet act ist nice bath reading mobile orange split man turkey china " +
    "amazon gulf last before after not except or maybe pizza kein nicht vor sauf avant pas " +
    "antes menos sin sem talvez";
  const word = fc.oneof(
    fc.constantFrom(...everyday.split(" ")),
    fc.stringMatching(/^[a-z]{2}[aeiou][a-z]{2,5}$/),
  );
  fc.assert(
    fc.property(fc.constantFrom(...known), word, fc.nat(), ({ typist, text, meant }, added, at) => {
      const words = text.split(" ");
      const longer = words.toSpliced(at % (words.length + 1), 0, added).join(" ");
      const result = read(longer, typist);
      if (/^\d/.test(result)) expect(result, longer).toBe(meant);
    }),
    { seed: 22, numRuns: runLength(300, 3000) },
  );
});
