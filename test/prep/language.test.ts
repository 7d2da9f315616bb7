import { expect, test, vi } from "vitest";
import { PSEUDO } from "../../src/engine/language.ts";
import { inLanguage } from "../../src/engine/words.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { shippedMistakes, shippedTexts } from "../../src/table/prep/adventures.ts";
import { readPack } from "../../src/table/prep/pack-reader.ts";
import { ADVENTURES } from "./support.ts";

// The setup file has already loaded the real catalogue.
vi.hoisted(() => vi.resetModules());

// Here French has one translation, which is too long for a name.
vi.mock("../../src/engine/catalogue.ts", async (original) => {
  const real = await original();
  const translate = (language, key, values) =>
    language === "fr" ? { Gordon: "G".repeat(33) }[key] : real.translate(language, key, values);
  return { ...real, translate };
});

function textsIn(value) {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([key, item]) =>
    key === "kind" || key === "portrait" ? [] : textsIn(item),
  );
}

test("every text of a shipped adventure is offered to the catalogue, and loaded from it", () => {
  const english = ADVENTURES.flatMap(({ read }) => textsIn(read().entries));
  expect(new Set(shippedTexts(GAMES).map(({ text }) => text))).toEqual(new Set(english));
  const loaded = ADVENTURES.flatMap(({ read }) => textsIn(read(PSEUDO).entries));
  expect(loaded).toHaveLength(english.length);
  expect(loaded.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  expect(shippedMistakes(GAMES, PSEUDO)).toEqual([]);
});

test("a translation that passes a limit is named, and its adventure comes in English", () => {
  expect(shippedMistakes(GAMES, "fr")).toEqual([
    "packs/adventures/laser-kittens/the-inspection.yaml, cast[1].name: A name can be at most 32 characters long.",
  ]);
  const { read } = ADVENTURES.find(({ value }) => value === "the-inspection");
  expect(read("fr")).toEqual({ ...read(), isUntranslated: true });
});

test.each([
  "hook: [a]",
  "scenes: [{}]",
  "house: {situations: [], npcs: [a]}",
  `cast: [{name: ${"a".repeat(33)}}]`,
  "kittens: [{name: a, cry: a, power: a, a-classes: [health], c-class: health}]",
  "\thook: a",
])("the mistake in “%s” is told in the reader's language", (body) => {
  const { mistakes } = readPack(Buffer.from(`pack: 1\ngame: laser-kittens\n${body}`), GAMES);
  expect(mistakes.length).toBeGreaterThan(0);
  for (const { problem } of mistakes) expect(inLanguage(problem, PSEUDO)).not.toMatch(/[a-z]/i);
});
