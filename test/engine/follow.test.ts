import { expect, test } from "vitest";
import { fromCustomId, toCustomId } from "../../src/discord/render/custom-id.ts";
import {
  act,
  button,
  choiceField,
  draft,
  form,
  goto,
  menu,
  panel,
  redraft,
} from "../../src/engine/controls.ts";
import { follow } from "../../src/engine/follow.ts";
import { submit } from "../../src/engine/forms.ts";
import { md } from "../../src/engine/text.ts";

const counter = () =>
  draft("0", (count) =>
    panel({ title: count }, [
      button("more", "More", "grey", () => redraft(String(Number(count) + 1))),
      menu(
        "fish",
        "Fish",
        ["cod", "eel"],
        (value) => ({ value, label: value }),
        (fish) => act({ fish, count }),
      ),
    ]),
  );
const steps = [
  {
    id: "feed",
    prompt: 7,
    open: () => panel({ title: "Feed" }, [button("go", "Go", "green", counter)]),
  },
  { id: "alias", prompt: 0, open: () => goto("feed", "go") },
  { id: "nap", prompt: 7, disabledReason: md`Not now`, open: () => act({}) },
];
const at = (step, prompt, ...path) => follow(steps, { step, prompt, path });

test("a draft's path stays the same length however often it changes", () => {
  expect(at("feed", 7, "go", "~41", "more")).toMatchObject({
    at: { path: ["go", "~42"] },
    back: [],
  });
  expect(at("feed", 7, "go", "~42", "fish=eel").stop.action).toEqual({ fish: "eel", count: "42" });
});

test("a step reached through another gives controls its own address", () => {
  expect(at("alias", 0).at).toEqual({ step: "feed", prompt: 7, path: ["go", "~0"] });
});

test("an old prompt, a missing control or an option not on offer leads nowhere", () => {
  expect(at("feed", 6)).toBeUndefined();
  for (const part of ["stop", "fish=ray", "fish=cod,eel", "fish=cod,cod", "fish="]) {
    expect(at("feed", 7, "go", "~0", part)).toMatchObject({
      stop: { kind: "panel" },
      isChanged: true,
    });
  }
});

test("a disabled step gives its reason", () => {
  expect(at("nap", 7).stop).toEqual({ kind: "refuse", reason: md`Not now` });
});

test("a form refuses a choice that it did not offer", () => {
  const field = choiceField({
    key: "fish",
    label: "Fish",
    options: [{ value: "cod", label: "Cod" }],
  });
  const order = form("Order", [field], ({ text }) => act({ fish: text("fish") }));
  expect(submit(order, { fish: ["cod"] }).action).toEqual({ fish: "cod" });
  expect(submit(order, { fish: ["eel"] })).toBeUndefined();
});

test("a control's id reads back, and an older or a foreign one leads to no step", () => {
  const customId = {
    table: "0a1b2c3d4e",
    stamp: 37,
    address: { step: "feed", prompt: 35, path: ["go", "~2"] },
  };
  expect(fromCustomId(toCustomId(customId, 1))).toEqual(customId);
  expect(fromCustomId("c:0a1b2c3d4e:11:z:feed/go/~2")).toMatchObject({
    table: "0a1b2c3d4e",
    address: { step: "", path: [] },
  });
  expect(fromCustomId("someone-elses")).toMatchObject({ table: "", address: { step: "" } });
});
