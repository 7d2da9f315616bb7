import { expect, test } from "vitest";
import { PSEUDO } from "../../src/engine/language.ts";
import { folded } from "../../src/engine/names.ts";
import { commands, special } from "../../src/games/gray-city/commands.ts";
import { CityTable, mc, withCompanion } from "./table.ts";

function begunByChance(language) {
  const table = new CityTable();
  table.state.language = language;
  return table.act("p2", { type: "join" }).act("p3", { type: "join" }).act(mc, { type: "begin" });
}

test("stock text is stored in the table's language, and chance falls the same way", () => {
  const [english, other] = [undefined, PSEUDO].map((language) => begunByChance(language).state);
  const stock = ({ cats, answers }) =>
    [...cats.map(({ look }) => look), ...answers.map(({ name }) => name)].filter(Boolean);
  expect(stock(other)).toHaveLength(2 + 2);
  expect(stock(other).join()).not.toMatch(/[a-z]/i);
  expect(stock(other).map(folded)).toEqual(stock(english).map(folded));
  expect(other.cats.map(({ name }) => name)).toEqual(english.cats.map(({ name }) => name));
});

test("a move that was nearly typed is offered in the reader's language", () => {
  const view = withCompanion("bruiser").view("p2");
  expect(special(view, "pin down", undefined, [PSEUDO]).action.use).toBe("pin-down");
  expect(special(view, "pin dow", undefined, [PSEUDO]).reason.in(PSEUDO)).toContain(
    "Ｐｉｎ ｄｏｗｎ",
  );
});

test.each(["acro-cat", "The Acro-cat", "Ａｃｒｏ-ｃａｔ"])("%s names a sheet", (typed) => {
  const view = { ...new CityTable().view("p2"), language: PSEUDO };
  expect(commands.join(view, typed, undefined).action.sheet).toBe("acro-cat");
});

test("a miss, an empty slot and a marked track are each said in words", () => {
  const table = withCompanion("bruiser").roll("bruiser", [2, 5, 1]);
  expect(table.news()).toContain("**5** (missed: ~~2~~ ~~1~~)");
  expect(table.assign("bruiser", "goal").news()).toContain("I keep my cool (empty)");
  expect(table.reads("p2", "sheet")).toContain("Inner beast 1 of 3");
});
