import { describe, expect, test } from "vitest";
import { toModal } from "../../src/discord/render/components.ts";
import { renderContext } from "../../src/discord/render/message.ts";
import { ENGLISH, OFFERED } from "../../src/engine/language.ts";
import { t } from "../../src/engine/words.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { sheetNamed } from "../../src/games/gray-city/sheets/index.ts";
import { shippedMistakes } from "../../src/table/features/prep/adventures.ts";
import { FIRST_MOVES, withCompanion } from "../gray-city/table.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { exampleIn } from "../support/newcomer.ts";
import { textsOf, tour } from "./tour.ts";

const TRANSLATED = OFFERED.filter((language) => language !== ENGLISH);
/** What Discord advises, so that a phone shows a button's whole label. */
const BUTTON = 38;

/** Discord's limits on titles, labels and small print. */
const isCut = (key: string, text: string) =>
  text.endsWith("…") && (key === "placeholder" ? [100, 150] : [45, 80, 100]).includes(text.length);

describe.each(cases(GAMES, "gray-city"))("$title", (game) => {
  test("cuts no text in any language, and no button outgrows a phone", () => {
    const problems = new Set();
    // The table's language decides its stock text.
    for (const [at, own] of cases(TRANSLATED).entries()) {
      const { table, shown } = tour(game, own, `fit ${at}`, runLength(2, 15));
      expect(shown.length).toBeGreaterThan(100);
      for (const each of shown) {
        const english = textsOf(each, table, ENGLISH);
        const room = Math.max(
          BUTTON,
          ...english.map(([key, text]) => (key === "button" ? text.length + 8 : 0)),
        );
        for (const language of runLength([own], OFFERED)) {
          for (const [key, text] of textsOf(each, table, language)) {
            if (isCut(key, text) || (key === "button" && text.length > room))
              problems.add(`${language} ${key}: ${text}`);
          }
        }
      }
    }
    expect([...problems]).toEqual([]);
  });
});

test.each(Object.keys(FIRST_MOVES))(
  "a %s in harm's way reads all of the move form, in any language",
  (sheet) => {
    const table = withCompanion(sheet).set(sheet, { harmsWay: true });
    // With every move learnt, there is the most at risk, and the most that a roll would give up.
    table.teach(sheet, ...sheetNamed(sheet).moves.map(({ id }) => id));
    const steps = grayCity.screens.steps(table.view(table.id(sheet)));
    const { title, fields } = steps.find(({ id }) => id === "move-form").open();
    const to = { step: "move-form", prompt: 0, path: [] };
    for (const language of OFFERED) {
      const render = renderContext(undefined, { language, plainText: false });
      const sent = JSON.stringify(toModal({ to, title, fields }, render)).replaceAll("\\\\", "");
      for (const { hint } of fields) if (hint) expect(sent).toContain(hint.in(language));
      expect(sent).not.toContain("…");
    }
  },
);

test.each(TRANSLATED)("every shipped adventure loads in %s", (language) => {
  expect(shippedMistakes(GAMES, language)).toEqual([]);
});

test.each(OFFERED)("a form's example can be told from its “e.g.” in %s", (language) => {
  expect(exampleIn(t`e.g. ${"A red dot"}`.in(language))).toBe("A red dot");
});
