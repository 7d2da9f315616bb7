import { expect, test } from "vitest";
import { byName, named } from "../../src/engine/names.ts";

const CATS = ["Rat", "Rat King", "Smörgåson", "R.A.T."].map((name) => ({ name }));

test.each([
  ["rat", "Rat"],
  ["r.a.t.", "R.A.T."],
  ["KING", "Rat King"],
  ["smorgason", "Smörgåson"],
  ["ra", undefined],
  ["dog", undefined],
])("“%s” names %s", (typed, name) => {
  expect(named(CATS, typed, byName)?.name).toBe(name);
});
