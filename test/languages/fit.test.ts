import { describe, expect, test } from "vitest";
import { ENGLISH, OFFERED } from "../../src/engine/language.ts";
import { t } from "../../src/engine/words.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { exampleIn } from "../../src/practice/autoplay/conventions.ts";
import { shippedMistakes } from "../../src/table/prep/adventures.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { textsOf, tour } from "./tour.ts";

const TRANSLATED = OFFERED.filter((language) => language !== ENGLISH);
/** What Discord advises, so that a phone shows a button's whole label. */
const BUTTON = 38;

const isCut = (text: string) => text.length > 40 && text.endsWith("…");

describe.each(cases(GAMES, "gray-city"))("$title", (game) => {
  test("cuts no text in any language that is whole in English, and no button outgrows a phone", () => {
    const problems = new Set();
    // The table's language decides its stock text.
    for (const [at, own] of cases(TRANSLATED).entries()) {
      const { table, shown } = tour(game, own, `fit ${at}`, runLength(2, 15));
      expect(shown.length).toBeGreaterThan(100);
      for (const each of shown) {
        const english = textsOf(each, table, ENGLISH);
        const isWhole = !english.some(([, text]) => isCut(text));
        const room = Math.max(
          BUTTON,
          ...english.map(([key, text]) => (key === "button" ? text.length + 8 : 0)),
        );
        for (const language of runLength([own], TRANSLATED)) {
          for (const [key, text] of textsOf(each, table, language)) {
            if ((isWhole && isCut(text)) || (key === "button" && text.length > room))
              problems.add(`${language} ${key}: ${text}`);
          }
        }
      }
    }
    expect([...problems]).toEqual([]);
  });
});

test.each(TRANSLATED)("every shipped adventure loads in %s", (language) => {
  expect(shippedMistakes(GAMES, language)).toEqual([]);
});

test.each(OFFERED)("autoplay finds a form's example in %s", (language) => {
  expect(exampleIn(t`e.g. ${"A red dot"}`.in(language))).toBe("A red dot");
});
