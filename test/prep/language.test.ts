import { expect, test, vi } from "vitest";
import { PSEUDO } from "../../src/engine/language.ts";
import { inLanguage, shippedWords } from "../../src/engine/words.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { shippedMistakes, shippedTexts } from "../../src/table/features/prep/adventures.ts";
import { readPack } from "../../src/table/features/prep/pack-reader.ts";
import { ADVENTURES } from "./support.ts";

function textsIn(value) {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([key, item]) =>
    ["kind", "portrait", "attribute", "class", "edge"].includes(key) ? [] : textsIn(item),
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

test.each(["es-ES", "fr", "de", "pt-BR"])("every adventure loads in %s", (language) => {
  for (const { value, read } of ADVENTURES) {
    const { entries, isUntranslated } = read(language);
    expect(isUntranslated, value).toBeUndefined();
    const english = textsIn(read().entries);
    const same = textsIn(entries).filter((text) => text.length > 60 && english.includes(text));
    expect(same, value).toEqual([]);
  }
});

test("a translation that passes a limit is named, and its adventure comes in English", () => {
  // No real translation is too long, so here one name is.
  const words = Object.getPrototypeOf(shippedWords("Gordon"));
  const real = words.in;
  vi.spyOn(words, "in").mockImplementation(function (...given) {
    const text = real.apply(this, given);
    return text === "Gordon" ? "G".repeat(33) : text;
  });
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
