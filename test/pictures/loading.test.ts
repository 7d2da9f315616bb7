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
