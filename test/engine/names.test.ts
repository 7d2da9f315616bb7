import fc from "fast-check";
import { expect, test } from "vitest";
import {
  byName,
  folded,
  guessed,
  isSameName,
  named,
  readInteger,
  toldApart,
} from "../../src/engine/names.ts";

const CATS = ["Rat", "Rat King", "Smörgåson", "R.A.T.", "Moth 12", "Año", "Ano"].map((name) => ({
  name,
}));

test.each([
  ["rat", "Rat", "Rat"],
  ["r.a.t.", "R.A.T.", "R.A.T."],
  ["ratking", "Rat King", "Rat King"],
  ["smorgason", "Smörgåson", "Smörgåson"],
  ["AÑO", "Año", "Año"],
  ["ano", "Ano", "Ano"],
  ["KING", undefined, "Rat King"],
  ["Moth 1", undefined, "Moth 12"],
  ["ra", undefined, undefined],
  ["dog", undefined, undefined],
])("“%s” names %s, and could mean %s", (typed, name, guess) => {
  expect([named(CATS, typed, byName)?.name, guessed(CATS, typed, byName)?.name]).toEqual([
    name,
    guess,
  ]);
});

test.each([
  ["harm’s way", "Harm's  Way"],
  ["Zoe\u0308", "ZOË"],
  ["Ｍｏｔｈ　１", "moth 1"],
  ["ｶﾞﾗｽ", "ガラス"],
  ["Straße", "STRASSE"],
  ["ΟΔΥΣΣΕΥΣ", "οδυσσευς"],
  ["Acro–cat", "acro-cat"],
  ["عث ٣", "عث 3"],
  ["\u2068שלגי\u2069", "שלגי"],
  ["❤️", "❤"],
])("%s and %s are one name", (one, other) => {
  expect(isSameName(one, other)).toBe(true);
});

test.each([
  ["zoe", "Zoë"],
  ["lodz", "Łódź"],
  ["istanbul", "İstanbul"],
  ["еж", "Ёж"],
  ["γατα", "Γάτα"],
  ["שלום", "שָׁלוֹם"],
  ["قطة", "قِطَّة"],
  ["ねこ", "ネコ"],
])("%s finds %s", (typed, name) => {
  expect(named([{ name }], typed, byName)).toEqual({ name });
});

test.each([
  ["काम", "कम"],
  ["ป่า", "ปา"],
  ["かぎ", "かき"],
  ["мой", "мои"],
  ["Moth 1 2", "Moth 12"],
  ["1.5", "15"],
  ["C++", "C"],
  ["Cat 🐈", "Cat 🐕"],
  ["!!!", "???"],
])("%s is never taken for %s", (typed, name) => {
  expect(named([{ name }], typed, byName)).toBeUndefined();
});

test.each([
  ["３", 3],
  ["٤٢", 42],
  ["९", 9],
  ["− 2", -2],
  ["+7", 7],
  ["1.5", undefined],
  ["", undefined],
])("“%s” reads as %s", (typed, number) => {
  expect(readInteger(typed)).toBe(number);
});

test("labels that are told apart all differ, and fit", () => {
  const label = fc.oneof(
    fc.constantFrom("Robin", "robin", "Robin (2)"),
    fc.string({ unit: "grapheme", minLength: 1 }),
  );
  fc.assert(
    fc.property(fc.array(label, { maxLength: 25 }), (labels) => {
      const unique = toldApart(labels, 12);
      expect(new Set(unique.map(folded)).size).toBe(labels.length);
      expect(unique.filter(({ length }) => length > 12)).toEqual([]);
    }),
    { seed: 1 },
  );
});
