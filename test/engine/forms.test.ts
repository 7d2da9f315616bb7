import { expect, test } from "vitest";
import { act, form, textField } from "../../src/engine/controls.ts";
import { basisOf, submit } from "../../src/engine/forms.ts";

const limits = (owies, name) =>
  form(
    "Edit",
    [
      textField({ key: "owies", label: "Limit", limit: 2, example: "2", value: owies }),
      textField({ key: "name", label: "Name", limit: 20, example: "Moth", value: name }),
    ],
    ({ text }) => act([text("owies"), text("name")]),
  );

test("a form left open keeps someone else's change to a field that it left alone", () => {
  const basis = basisOf(limits("2", "Moth"));
  const now = limits("4", "Moth");
  expect(submit(now, { owies: ["2"], name: ["Big Moth"] }, basis).action).toEqual([
    "4",
    "Big Moth",
  ]);
  expect(submit(now, { owies: ["3"], name: ["Moth"] }, basis).action).toEqual(["3", "Moth"]);
});

test("a form that opened blank is taken as it was filled in", () => {
  const basis = basisOf(limits("", ""));
  expect(submit(limits("4", "Moth"), { owies: ["2"], name: [""] }, basis).action).toEqual([
    "2",
    "",
  ]);
});
