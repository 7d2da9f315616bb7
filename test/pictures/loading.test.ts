import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { PictureQueue } from "../../src/pictures/queue.ts";

const loaded = () =>
  Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("@napi-rs"));

test("the canvas loads with the first picture, and with our fonts alone", async () => {
  const pictureQueue = new PictureQueue();
  expect(loaded()).toBe(false);
  await pictureQueue.paint({ kind: "dice", alt: "", dice: [{ pips: 1, success: false }] });
  expect(loaded()).toBe(true);
  const { GlobalFonts } = await import("@napi-rs/canvas");
  expect(GlobalFonts.has("Clowder Sans")).toBe(true);
  for (const { family } of GlobalFonts.families) expect(family).toMatch(/^(Clowder|DejaVu)/);
});

test("a Noto font is loaded only for a name that needs it, and then only the part that does", async () => {
  const { GlobalFonts } = await import("@napi-rs/canvas");
  const noto = () => GlobalFonts.families.filter(({ family }) => family.startsWith("Clowder noto"));
  const paint = (label: string) =>
    new PictureQueue().paint({ kind: "cards", alt: "", rows: [{ label, cards: [] }] });
  await paint("Zoë Мочи שלגי");
  expect(noto()).toEqual([]);
  await paint("猫");
  expect(noto()).toHaveLength(1);
});
