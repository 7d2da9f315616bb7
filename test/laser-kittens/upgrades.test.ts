import { expect, test } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { readState } from "../../src/table/core/storage/state.ts";
import { inScene, ramen, tofu } from "./table.ts";

const { upgrades } = laserKittens.rules;

test("a state from 0.1.0 gets ids for its classes and kittens, and players' words stay", () => {
  const { state } = inScene().call(ramen, { goal: "Physics", subject: "film-studies" });
  const released = structuredClone(state);
  Object.assign(released.kittens[0], {
    aClasses: ["Film Studies", "Astronomy"],
    cClass: "Physics",
  });
  released.phase.conflict.bidders[0].subject = "Film Studies";
  for (const kitten of released.kittens) delete kitten.ready;
  expect(readState(laserKittens, { format: 1, state: JSON.stringify(released) })).toEqual(state);
});

test("an action from 0.1.0 gets ids for its classes, and one of today is left alone", () => {
  const today = {
    type: "create",
    name: "Health",
    aClasses: ["political-science", "physics"],
    cClass: "health",
  };
  const released = { ...today, aClasses: ["Political Science", "Physics"], cClass: "Health" };
  expect([released, today].map(upgrades.action)).toEqual([today, today]);
});

test("a ready-made kitten stays taken when its stock words have changed", () => {
  const table = inScene().table(tofu, { type: "leave" });
  Object.assign(table.kitten(ramen), { name: "Udon", cry: "An older cry!" });
  expect(table.view().free).toEqual(["bartholomew", "tofu", "lutefisk"]);
});

test("a conflict with no goal stores none of our words", () => {
  const table = inScene().call(ramen, { goal: undefined });
  expect(table.phase.conflict.goal).toBe("");
  expect(table.news()).toBe("⚔️ **Ramen** against the world");
});
