import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, copyOf, isSameJson } from "../../src/engine/json.ts";
import { t } from "../../src/engine/words.ts";

test("a copy is what storing the value would give back", () => {
  const anything = fc.array(fc.anything({ withDate: true, withNullPrototype: true }));
  fc.assert(
    fc.property(anything, (value) => {
      expect(copyOf(value)).toStrictEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
  expect(copyOf({ words: t`The cast`, zero: -0 })).toEqual({ words: "The cast", zero: 0 });
});

test("a copy shares nothing with its original", () => {
  const original = { kept: [{ marks: [1] }] };
  copyOf(original).kept[0].marks.push(2);
  expect(original).toEqual({ kept: [{ marks: [1] }] });
});

test("two values are the same just when their canonical forms are", () => {
  const values = [null, 0, "0", {}, [], [0], [0, 0], { 0: 0 }, { a: undefined }, { a: null }];
  const all = [...values, { a: 1, b: [2] }, { b: [2], a: 1 }, { a: 1, b: [3] }, { a: 1 }];
  for (const a of all)
    for (const b of all) expect(isSameJson(a, b)).toBe(canonical(a) === canonical(b));
});
