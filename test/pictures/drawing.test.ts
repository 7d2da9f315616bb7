import { describe, expect, test } from "vitest";
import { rollsPicture } from "../../src/engine/dice.ts";
import type { Picture } from "../../src/engine/picture.ts";
import { CLEAR, INK, type Ink, indexOf, PALETTE } from "../../src/pictures/palette.ts";
import { PictureQueue } from "../../src/pictures/queue.ts";
import { card, decode, map, roll, spade } from "./samples.ts";

const pictureQueue = new PictureQueue();
const see = async (picture: Picture) => decode(await pictureQueue.paint(picture));

test("the palette fits a byte, and holds every ink exactly", () => {
  expect(PALETTE.length).toBeLessThanOrEqual(256);
  for (const [ink, hex] of Object.entries(INK)) {
    expect(indexOf(ink as Ink)).not.toBe(CLEAR);
    expect(`#${Buffer.from(PALETTE[indexOf(ink as Ink)] ?? []).toString("hex")}`).toBe(hex);
  }
});

test.each([
  [spade(1), 600],
  [roll(1, 4), 600],
  [map({ name: "Bins", kind: "den" }), 660],
])("a picture brings its own ground, so the theme cannot hide it (%#)", async (picture, width) => {
  const seen = await see(picture);
  expect(seen).toMatchObject({ width, opaque: true });
  expect(seen.count("#000000")).toBe(0);
});

describe("cards", () => {
  test.each([
    ["♠", INK.black, INK.red],
    ["♣", INK.black, INK.red],
    ["♥", INK.red, INK.black],
    ["♦", INK.red, INK.black],
  ] as const)("%s is drawn in its own colour", async (suit, ink, other) => {
    const seen = await see(card({ rank: 7, suit }));
    expect(seen.count(ink)).toBeGreaterThan(1000);
    expect(seen.count(other)).toBe(0);
  });

  test("all forty faces and the back differ", async () => {
    const faces = (["♠", "♣", "♥", "♦"] as const).flatMap((suit) =>
      Array.from({ length: 10 }, (_, at) => ({ rank: at + 1, suit })),
    );
    const seen = new Set();
    for (const face of [...faces, "back" as const])
      seen.add((await pictureQueue.paint(card(face)))?.toString("hex"));
    expect(seen.size).toBe(41);
  });

  test("only a marked card has a frame and star", async () => {
    expect((await see(spade(5))).count(INK.gold)).toBe(0);
    expect((await see(spade(5, { marked: true }))).count(INK.gold)).toBeGreaterThan(1500);
  });

  test.each([0, 1, 5, 6, 9, 20])("a row of %i shows every card", async (length) => {
    const cards = Array(length).fill({ face: { rank: 2, suit: "♠" } });
    const seen = await see({ kind: "cards", alt: "", rows: [{ label: "Laser", cards }] });
    expect(seen.patches(INK.paper, 1500)).toBe(length);
  });
});

describe("dice", () => {
  test.each([1, 2, 3, 4, 5, 6])("a %i has as many pips, won or lost", async (pips) => {
    const die = (success: boolean) => see({ kind: "dice", alt: "", dice: [{ pips, success }] });
    const [won, lost] = [await die(true), await die(false)];
    expect(won.patches(INK.black, 100)).toBe(pips);
    // The hollow die's rim is the colour of its pips.
    expect(lost.patches(INK.feltLine)).toBe(pips + 1);
    expect(won.count(INK.gold)).toBeGreaterThan(100);
    expect(lost.count(INK.gold) + lost.count(INK.paper)).toBe(0);
  });

  test("three rolls make a row each, with a tick on every success", async () => {
    const rolls = [[6, 4, 1], [2], [5, 3]].map((faces) => ({ label: "Fig", faces, target: 4 }));
    const seen = await see(rollsPicture(rolls));
    expect(seen.patches(INK.paper, 500)).toBe(3);
    expect(seen.patches(INK.gold, 30)).toBe(3);
    expect(seen.height).toBe(3 * 60 + 2 * 12);
  });

  test("forty dice make five lines of eight", async () => {
    const seen = await see(roll(...Array(40).fill(4)));
    expect(seen.patches(INK.paper, 500)).toBe(40);
    expect(seen.height).toBe(5 * 72 + 2 * 12);
  });
});
