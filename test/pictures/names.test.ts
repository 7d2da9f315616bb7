import { expect, test } from "vitest";
import { Fonts } from "../../src/pictures/fonts.ts";
import { directionOf, printable, wrap } from "../../src/pictures/lettering.ts";
import { INK } from "../../src/pictures/palette.ts";
import { PictureQueue } from "../../src/pictures/queue.ts";
import { loadSkia } from "../../src/pictures/skia.ts";
import { decode, map, spade } from "./samples.ts";

const skia = await loadSkia();
const fonts = new Fonts(skia);
const written = (text: string) => printable(text, (grapheme) => fonts.canDraw(grapheme));
const pictureQueue = new PictureQueue();
const captioned = (caption: string) => pictureQueue.paint(spade(5, { caption }));

function widthOf(text: string) {
  const context = skia.createCanvas(1, 1).getContext("2d");
  context.font = `bold 100px ${fonts.familiesFor(text)}`;
  return context.measureText(text).width;
}

/** A language for each script that we draw, and all of Discord's that Latin-1 can't write. */
const LANGUAGES =
  "am ar bg bn cs el fa gu he hi hr hy ja ka km kn ko lo lt ml my or pa pl ps ro ru si ta te th tr uk ur vi yue zh zh-Hant";

test.each(LANGUAGES.split(" "))("the language %s can be named in itself", (language) => {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language).normalize();
  expect(written(name)).toBe(name);
});

test.each(["魚市場 2", "ねこの隠れ家", "고양이", "ශ්‍රී", "ကြောင်", "🐈‍⬛ Mochi 👩🏽‍🚀", "🇯🇵"])(
  "%s is written whole",
  (name) => expect(written(name)).toBe(name),
);

test("a name on the map is drawn, and one that can't be gives way whole to its kind", async () => {
  const lettered = async (name: string) =>
    (await decode(await pictureQueue.paint(map({ name, kind: "a zoo" })))).count(INK.paper);
  expect(await lettered("魚市場 2")).toBeGreaterThan((await lettered("2")) + 300);
  expect(await lettered("ᚠᛁᛋᚳ 2")).toBe(await lettered("a zoo"));
  expect(await captioned("Mochi ᚠ")).toEqual(await captioned("…"));
});

test("different characters are drawn differently, so none is a box", async () => {
  const drawn = new Set();
  for (const letter of "猫犬ねこ고양कखกข🦄🐟") drawn.add((await captioned(letter)).toString("hex"));
  expect(drawn.size).toBe(12);
});

test.each([
  ["سسس", "س", 3],
  ["क्ष", "क", 2],
  ["👩‍🚀", "👩", 2],
])("%s is joined up, so it is narrower than its parts", (word, part, count) => {
  expect(widthOf(word)).toBeLessThan(0.85 * count * widthOf(part));
});

test("a name runs the way of its first letter", () => {
  expect(["שלגי 2", "2 قط", "Tom שלגי", "2"].map(directionOf)).toEqual([
    "rtl",
    "rtl",
    "ltr",
    "ltr",
  ]);
});

test("emoji take the ink, and never the colours of a font on this machine", async () => {
  const colours = async (caption: string) => {
    const { pixels } = await decode(await captioned(caption));
    return [...new Set(pixels)].some((hex) => {
      const [red, green, blue] = Buffer.from(hex.slice(1), "hex");
      return Math.max(red, blue) > green + 50;
    });
  };
  for (const emoji of ["❤️", "1️⃣", "🐱", "😡", "🦊", "🏳️‍🌈"])
    expect([emoji, await colours(emoji)]).toEqual([emoji, false]);
});

test("a line is never broken inside a character", () => {
  expect(wrap("👩‍🚀👩‍🚀👩‍🚀", 2, (line) => line.length <= 12)).toEqual(["👩‍🚀👩‍🚀", "👩‍🚀"]);
});

test.each([
  ["𝓜𝓸𝓬𝓱𝓲", "Mochi"],
  [" Sir\n\tTom ", "Sir Tom"],
  ["Zoe\u0308", "Zoë"],
  ["Tom\u0000\u00ad\u202e", "Tom"],
  ["Sir Tom 🦄", ""],
])("in a Latin-1 font, %j is written %j", (text, expected) => {
  expect(printable(text, (grapheme) => grapheme < "\u0100")).toBe(expected);
});
