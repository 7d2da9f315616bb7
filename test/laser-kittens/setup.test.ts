import { describe, expect, test } from "vitest";
import { fullDeck, sorted, worth } from "../../src/games/laser-kittens/cards.ts";
import { CLASSES, gradeIn, READY_KITTENS } from "../../src/games/laser-kittens/content.ts";
import { cardLabel } from "../../src/games/laser-kittens/screens/wording.ts";
import { readCard } from "../../src/games/laser-kittens/typed-card.ts";
import {
  bartholomew,
  cheerio,
  dumplin,
  hasAllCardsOnce,
  inElection,
  inLobby,
  ramen,
  tofu,
} from "./table.ts";

describe("cards", () => {
  test("two decks without face cards hold four of each value from −10 to +10, and no 0", () => {
    const values = fullDeck().map(worth);
    expect(values).toHaveLength(80);
    for (let value = -10; value <= 10; value++) {
      expect(values.filter((each) => each === value)).toHaveLength(value === 0 ? 0 : 4);
    }
  });

  test("cards read with their value, best first", () => {
    expect(sorted(["A♥", "9♦", "7♠", "A♣"]).map(cardLabel)).toEqual([
      "7♠ (+7)",
      "A♣ (+1)",
      "A♥ (−1)",
      "9♦ (−9)",
    ]);
  });

  test.each([
    ["7s", "7♠"],
    ["7♠", "7♠"],
    ["7♠️", "7♠"],
    ["7♠ (+7)", "7♠"],
    ["+7", "7♠ 7♣"],
    ["-7", "7♥ 7♦"],
    ["−7", "7♥ 7♦"],
    ["ace of hearts", "A♥"],
    ["The Ace of Spades", "A♠"],
    ["AH", "A♥"],
    ["as", "A♠"],
    ["ac", "A♣"],
    ["1d", "A♦"],
    ["10 c", "10♣"],
    ["ten of diamonds", "10♦"],
    ["red two", "2♥ 2♦"],
    ["+7h", ""],
  ])("“%s” means %s", (typed, cards) => {
    expect([...new Set(fullDeck().filter(readCard(typed)))].join(" ")).toBe(cards);
  });

  test.each(["", "11s", "0", "queen of hearts", "7x", "seven eight"])(
    "“%s” is no card",
    (typed) => {
      expect(readCard(typed)).toBeUndefined();
    },
  );
});

describe("kittens", () => {
  test.each([
    ["bartholomew", "Dew", "ABCAB"],
    ["tofu", "Achoo", "BBACA"],
    ["ramen", "Two", "CBAAB"],
    ["cheerio", "Shoo", "BABAC"],
    ["dumplin", "Sue", "BBACA"],
    ["lutefisk", "New", "AABCB"],
  ])("%s has the laser and grades of the printed sheet", (id, cry, grades) => {
    expect(READY_KITTENS[id].cry.english.startsWith(cry)).toBe(true);
    expect(CLASSES.map((subject) => gradeIn(READY_KITTENS[id], subject)).join("")).toBe(grades);
  });

  test("a ready-made kitten is played by one person, even under another name", () => {
    const table = inLobby(0).act(ramen, { type: "join", kitten: "ramen", name: "Udon" });
    expect(table.refusal(tofu, { type: "join", kitten: "ramen" })).toBe("kitten-taken");
    expect(table.refusal(tofu, { type: "join", kitten: "tofu", name: "udon" })).toBe("name-taken");
    expect(table.refusal(ramen, { type: "join", kitten: "tofu" })).toBe("already-seated");
  });

  test("one's own kitten has two As, two Bs and a C", () => {
    const own = { type: "create", name: "Noodle", cry: "Glue!", power: "Sticks", cClass: "health" };
    const table = inLobby(0);
    for (const aClasses of [
      ["physics"],
      ["physics", "physics"],
      ["physics", "health"],
      CLASSES.slice(0, 3),
    ]) {
      expect(table.refusal(ramen, { ...own, aClasses })).toBe("bad-grades");
    }
    table.act(ramen, { ...own, aClasses: ["physics", "astronomy"] });
    expect(CLASSES.map((subject) => gradeIn(table.kitten(ramen), subject)).join("")).toBe("ABBAC");
  });

  test("text past its limit, or blank, is refused with the limit", () => {
    const table = inLobby();
    expect(table.refusal(ramen, { type: "describe", description: "x".repeat(301) })).toContain(
      "at most 300",
    );
    expect(table.refusal(ramen, { type: "describe", description: " \u200b\n" })).toContain(
      "can't be empty",
    );
  });
});

describe("beginning", () => {
  test("the game takes three to five, and the host begins it", () => {
    expect(inLobby(2).refusal(ramen, { type: "begin" })).toBe("too-few");
    expect(inLobby(3).refusal(tofu, { type: "begin" })).toBe("not-host");
    expect(inLobby(5).refusal(bartholomew, { type: "join", kitten: "random" })).toBe("table-full");
  });

  test("each player is dealt five to hold and five face down", () => {
    const { state } = inElection(4);
    for (const { hand, laser } of state.kittens) {
      expect(hand).toHaveLength(5);
      expect(laser.map(({ up }) => up)).toEqual([false, false, false, false, false]);
    }
    expect(state.deck).toHaveLength(80 - 4 * 10);
  });

  test("a newcomer gets five and five, and may stand in the open election", () => {
    const table = inElection().act(dumplin, { type: "join", kitten: "random" });
    expect(table.kitten(dumplin).hand).toHaveLength(5);
    expect(table.kitten(dumplin).laser).toHaveLength(5);
    expect(table.waitingFor).toContain(dumplin);
  });

  test("an empty deck is refilled from the discards in mid-draw", () => {
    const table = inElection();
    table.state.discards = table.state.deck.splice(3);
    table.act(dumplin, { type: "join", kitten: "dumplin" });
    expect(table.news()).toContain("shuffled");
    expect([table.state.deck.length, table.state.discards.length]).toEqual([80 - 40, 0]);
    expect(hasAllCardsOnce(table.state)).toBe(true);
  });

  test("only the host rewrites the house sheet", () => {
    const house = { situations: ["A flood"], npcs: ["A duck"] };
    const table = inElection();
    expect(table.refusal(cheerio, { type: "house", ...house })).toBe("not-host");
    expect(table.act(ramen, { type: "house", ...house }).view().house).toEqual(house);
  });
});
