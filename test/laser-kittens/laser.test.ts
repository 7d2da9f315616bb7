import { describe, expect, test } from "vitest";
import { fullDeck, worth } from "../../src/games/laser-kittens/cards.ts";
import { shotOf } from "../../src/games/laser-kittens/rules/laser.ts";
import { runLength } from "../support/long-tests.ts";
import { cheerio, dumplin, inElection, inScene, ramen, tofu } from "./table.ts";

const fire = { type: "fire" };
const PLUS_ONE = ["10♠", "2♣", "5♥", "3♦", "3♥"];
const ZERO = ["10♠", "2♣", "5♥", "3♦", "4♥"];
const faceUp = (table, player) => table.kitten(player).laser.filter(({ up }) => up).length;

describe("entering a scene", () => {
  test("entering flips one card, and leaving and returning is free", () => {
    const table = inScene([ramen]);
    expect([faceUp(table, ramen), faceUp(table, tofu)]).toEqual([1, 0]);
    expect(faceUp(table.act(ramen, { type: "sit-out" }).enter(ramen), ramen)).toBe(1);
  });

  test("entering late, after sitting out, is one flip", () => {
    expect(faceUp(inScene([]).act(tofu, { type: "sit-out" }).enter(tofu), tofu)).toBe(1);
  });

  test("an owner can't see their face-down cards, unless the house rule lets them", () => {
    const table = inScene([]).charge(tofu, PLUS_ONE, 1);
    const seenBy = (viewer) =>
      table.view(viewer).kittens[1].laser.flatMap(({ card }) => card ?? []);
    expect(seenBy(tofu)).toEqual(["10♠"]);
    table.table(ramen, { type: "house-rule", rule: "owners-look", value: "on" });
    expect([seenBy(tofu), seenBy(ramen)]).toEqual([PLUS_ONE, ["10♠"]]);
  });

  test("the Captain's kitten may enter, unless the house rule keeps it out", () => {
    const table = inScene([]);
    expect(table.sceneKeys(cheerio)).toContain("enter");
    table.table(ramen, { type: "house-rule", rule: "captain-in-scenes", value: "off" });
    expect(table.refusal(cheerio, { type: "enter" })).toBe("captain-stays-out");
  });
});

describe("firing", () => {
  test("a total above 0 is a win, which its player narrates, with the laser's cry", () => {
    const news = inScene().charge(ramen, PLUS_ONE, 1).act(ramen, fire).news();
    expect(news).toContain("**Two two two!** *pew pew pew pew*");
    expect(news).toContain("Total +1: a small win!** **Ramen** (p1) narrates");
  });

  test("a total of 0 backfires, and the Captain narrates", () => {
    const news = inScene().charge(ramen, ZERO, 1).act(ramen, fire).news();
    expect(news).toContain("Total 0: a small backfire!** The Captain");
  });

  test.each([
    [["7♠"], "small"],
    [["8♠"], "big"],
    [["10♠", "4♠"], "big"],
    [["10♠", "5♠"], "huge"],
    [["10♥", "5♥"], "huge"],
  ])("%s is %s", (cards, size) => {
    expect(shotOf(cards).size).toBe(size);
  });

  test("the old cards are discarded for five new ones, face down, once a scene", () => {
    const table = inScene().charge(ramen, PLUS_ONE, 1).act(ramen, fire);
    expect(table.state.discards.slice(-5)).toEqual(PLUS_ONE);
    expect([table.kitten(ramen).laser.length, faceUp(table, ramen)]).toEqual([5, 0]);
    expect(table.refusal(ramen, fire)).toBe("already-fired");
    expect(
      table
        .finishScene()
        .elect({ [tofu]: "5♠" })
        .enter(ramen)
        .sceneKeys(ramen),
    ).toContain("laser");
  });

  test("a laser fires only in the scene, and not while its kitten is in a conflict", () => {
    expect(inElection().refusal(ramen, fire)).toBe("wrong-phase");
    const table = inScene().call(ramen);
    expect(table.refusal(dumplin, fire)).toBe("not-present");
    expect(table.refusal(ramen, fire)).toBe("in-conflict");
    expect(table.act(tofu, fire).event("fired").who.player).toBe(tofu);
  });
});

describe("forced lasers", () => {
  const withUp = (up) =>
    inScene([])
      .charge(tofu, PLUS_ONE, up - 1)
      .enter(tofu);

  test("the Captain may set off a laser at the fourth card, not the third", () => {
    expect(withUp(3).refusal(cheerio, { ...fire, player: tofu })).toBe("not-forced");
    const table = withUp(4);
    expect(table.news()).toContain("must go off");
    expect(table.refusal(ramen, { ...fire, player: tofu })).toBe("not-captain");
    expect(table.act(cheerio, { ...fire, player: tofu }).event("fired").trigger).toBe("captain");
  });

  test("otherwise it fires as the scene ends, before any gift, even if its kitten has stepped out", () => {
    const table = withUp(4).act(tofu, { type: "sit-out" }).act(cheerio, { type: "end-scene" });
    expect(table.events.map(({ type }) => type)).toEqual(["fired", "scene-ended"]);
    expect(faceUp(table, tofu)).toBe(0);
    expect(withUp(3).act(cheerio, { type: "end-scene" }).event("fired")).toBeUndefined();
  });
});

describe("the odds of a fresh laser", () => {
  const [WINS, DEALS] = [11_677_656, 24_040_016];

  test("it wins in 11,677,656 of 24,040,016 deals", () => {
    const deck = fullDeck();
    const kinds = [...new Map(deck.map((card) => [worth(card), card])).values()];
    const copies = (card) => deck.filter((each) => worth(each) === worth(card)).length;
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const tally = { win: 0, backfire: 0 };
    function deal(from, cards, ways) {
      if (cards.length === 5) tally[shotOf(cards).outcome] += ways;
      for (let at = from; at < kinds.length && cards.length < 5; at++) {
        const held = copies(kinds[at]);
        for (let count = 1; count <= Math.min(held, 5 - cards.length); count++) {
          deal(at + 1, [...cards, ...Array(count).fill(kinds[at])], ways * choose(held, count));
        }
      }
    }
    deal(0, [], 1);
    expect(tally).toEqual({ win: WINS, backfire: DEALS - WINS });
  });

  test("seeded deals agree, within three standard errors", () => {
    const lasers = Array.from(
      { length: runLength(400, 1600) },
      (_, at) => inElection(5, `deal ${at}`).state.kittens,
    ).flat();
    const wins = lasers.filter(
      ({ laser }) => shotOf(laser.map(({ card }) => card)).outcome === "win",
    );
    const chance = WINS / DEALS;
    const error = Math.sqrt((chance * (1 - chance)) / lasers.length);
    expect(Math.abs(wins.length / lasers.length - chance)).toBeLessThan(3 * error);
  });
});

test("a correction that turns laser cards up says which", () => {
  const table = inScene([]).charge(tofu, ["2♠", "3♥", "4♠", "5♠", "6♠"], 1);
  table.table(ramen, { type: "adjust", counter: `up.${tofu}`, value: 3 });
  expect(table.news()).toContain("turns up 3♥ (−3) · 4♠ (+4).");
});
