import { expect, test } from "vitest";
import { SCENE_RUNNER } from "../../src/engine/page.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { read } from "../support/match.ts";
import { cheerio, dumplin, inElection, inScene, ramen, tofu } from "./table.ts";

const { news, compose } = laserKittens.screens;
const told = (table) => table.events.map(news).filter(({ quiet }) => !quiet);
const opens = (table) => told(table).map(({ opens = false }) => opens);

function duel() {
  return inScene([ramen, tofu, dumplin])
    .hold(ramen, "4♠")
    .hold(tofu, "6♣")
    .call(ramen, { against: tofu });
}

const revealed = (table) => table.bid(ramen, "4♠").bid(tofu, "6♣");

test("the story's start opens a message, and so does each scene, elected or appointed", () => {
  expect(opens(inElection())).toEqual([true]);
  expect(opens(inScene([]))).toEqual([true, false]);
  expect(opens(inElection().act(ramen, { type: "appoint", player: tofu }))).toEqual([true, false]);
  expect(opens(inScene().act(cheerio, { type: "appoint", player: tofu }))).toEqual([false]);
});

test("a scene's end opens a message for the verdicts, so that no conflict's picture stands under them", () => {
  expect(opens(inScene().act(cheerio, { type: "end-scene" }))).toEqual([true]);
  expect(opens(inScene().finishScene())).toEqual([false]);
});

test("a conflict is one message, in which the reveal takes the place of the call", () => {
  const table = duel();
  const [call] = table.events;
  expect(opens(table)).toEqual([true]);
  expect(opens(revealed(table))).toEqual([false]);
  const whole = compose([call, ...table.events]).map(({ text }) => read(text));
  expect(whole).toEqual([expect.stringMatching(/Reach the shelf[\s\S]*wins/)]);
});

test("a distraction joins its tie's message, unless another conflict has been called since", () => {
  const tied = () =>
    inScene()
      .hold(ramen, "4♠")
      .hold(tofu, "4♣")
      .call(ramen, { against: tofu })
      .bid(ramen, "4♠")
      .bid(tofu, "4♣");
  const [reveal] = told(tied());
  expect(told(tied().act(ramen, { type: "distract" }))).toMatchObject([{ topic: reveal.topic }]);
  const [late] = told(tied().call(tofu).act(ramen, { type: "distract" }));
  expect([late.opens, late.topic]).toEqual([true, undefined]);
});

test("the card flipped on entering is told", () => {
  const table = inScene([]).charge(tofu, ["2♠", "3♥", "4♠", "5♠", "6♠"], 1).enter(tofu);
  expect(read(told(table)[0].text)).toBe("**Dr. Marvin Tofu** enters, and flips 3♥ (−3).");
});

test("a helper who becomes the lead is told", () => {
  const table = duel()
    .act(dumplin, { type: "take-side", side: tofu })
    .table(tofu, { type: "leave" });
  expect(read(told(table)[0].text)).toBe(
    "**Lil' Dumplin'** was helping **Dr. Marvin Tofu**, and now leads that side.",
  );
});

test("whoever narrates is pinged", () => {
  const pings = (table) => told(table).flatMap((each) => each.narrators ?? []);
  expect(pings(revealed(duel()))).toEqual([tofu]);
  const lost = inScene().hold(ramen, "3♥").stack("6♠", "2♣", "7♥").call(ramen);
  expect(pings(lost.bid(ramen, "3♥").act(cheerio, { type: "world", card: "6♠" }))).toEqual([
    SCENE_RUNNER,
  ]);
  const fired = (card) => inScene().charge(tofu, Array(5).fill(card)).act(tofu, { type: "fire" });
  expect(["2♠", "2♥"].map(fired).map(pings)).toEqual([[tofu], [SCENE_RUNNER]]);
});
