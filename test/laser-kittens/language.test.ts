import { expect, test } from "vitest";
import { PSEUDO } from "../../src/engine/language.ts";
import { folded } from "../../src/engine/names.ts";
import { fullDeck } from "../../src/games/laser-kittens/cards.ts";
import { bid, cardSuggestions } from "../../src/games/laser-kittens/commands.ts";
import { prep } from "../../src/games/laser-kittens/prep.ts";
import { cast } from "../../src/games/laser-kittens/screens/cast.ts";
import { readCard } from "../../src/games/laser-kittens/typed-card.ts";
import { KittenTable, ramen } from "./table.ts";

test.each([
  ["es-ES", "as de corazones", "A♥"],
  ["es-ES", "el siete rojo", "7♥ 7♦"],
  ["es-ES", "7c", "7♣ 7♥"],
  ["es-ES", "ace of spades", "A♠"],
  ["de", "sieben Pik", "7♠"],
  ["de", "Pik sieben", "7♠"],
  ["de", "Pik 7", "7♠"],
  ["de", "Herz-Ass", "A♥"],
  ["de", "herz funf", "5♥"],
  ["fr", "7 de pique", "7♠"],
  ["fr", "10 de coeur", "10♥"],
  ["pt-BR", "ás de copas", "A♥"],
  ["pt-BR", "AS DE COPAS", "A♥"],
])("in %s, “%s” means %s", (language, typed, cards) => {
  expect([...new Set(fullDeck().filter(readCard(typed, [language])))].join(" ")).toBe(cards);
});

test("a bid is never guessed between languages, and an extra can be asked for in either", () => {
  const bidding = { playable: ["7♣", "7♥"], extras: ["7♥"] };
  const view = { secrets: { bidding }, refusals: {}, phase: {} };
  expect(String(bid(view, "7c", ["es-ES"]).reason)).toContain("could be red or black");
  expect(bid(view, "7c", []).action).toEqual({ type: "bid", card: "7♣", extra: false });
  const { label, value } = cardSuggestions(view, "siete rojo", ["es-ES"])[1];
  expect(bid(view, "7 de cœur en plus", ["fr"]).action).toEqual({
    type: "bid",
    card: "7♥",
    extra: true,
  });
  for (const typed of ["7 de corazones extra", "7h extra", value, label.in(PSEUDO)])
    expect(bid(view, typed, ["es-ES", PSEUDO]).action).toEqual({
      type: "bid",
      card: "7♥",
      extra: true,
    });
});

test("a ready-made kitten takes the table's language, and keeps its name", () => {
  const table = new KittenTable();
  table.state.language = PSEUDO;
  table.attempt(ramen, { type: "play", action: { type: "join", kitten: "ramen" } });
  expect(table.kitten(ramen)).toMatchObject({ name: "Ramen", cry: "Ｔｗｏ ｔｗｏ ｔｗｏ!" });
});

test("the stock house follows the table's language, with the same people in it", () => {
  const table = new KittenTable();
  table.state.house.situations.push("Our own line.");
  const english = table.view();
  table.state.language = PSEUDO;
  const view = table.view();
  expect(view.house.situations.filter((line) => /[a-z]/.test(line))).toEqual(["Our own line."]);
  expect(view.house.npcs.map(folded)).toEqual(english.house.npcs.map(folded));
  const looks = (each) => cast(each, []).map(({ id, likeness }) => [id, likeness]);
  expect(looks(view)).toEqual(looks(english));
  table.state.house.situations.pop();
  expect(prep.inGame(table.view())).toEqual([]);
});
