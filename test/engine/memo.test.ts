import { expect, test } from "vitest";
import { memoised, memoisedLast } from "../../src/engine/memo.ts";

test("a value is made once for an object, and afresh for a changed copy", () => {
  const made: number[] = [];
  const doubled = memoised(({ lives }: { lives: number }) => {
    made.push(lives);
    return 2 * lives;
  });
  const cat = { lives: 9 };
  expect([doubled(cat), doubled(cat), doubled({ ...cat, lives: 8 })]).toEqual([18, 18, 16]);
  expect(made).toEqual([9, 8]);
  expect(cat).toStrictEqual({ lives: 9 });
});

test("only the latest object's value is kept, where that is asked for", () => {
  const made: string[] = [];
  const nameOf = memoisedLast(({ name }: { name: string }) => made.push(name) && name);
  const [tofu, miso] = [{ name: "Tofu" }, { name: "Miso" }];
  expect([tofu, tofu, miso, tofu].map((cat) => nameOf(cat))).toEqual([
    "Tofu",
    "Tofu",
    "Miso",
    "Tofu",
  ]);
  expect(made).toEqual(["Tofu", "Miso", "Tofu"]);
});
