import { expect, test } from "vitest";
import { submit } from "../../src/engine/forms.ts";
import { commands, move, special } from "../../src/games/gray-city/commands.ts";
import { inScene, mc, withCompanion } from "./table.ts";

const onTheBrink = () => withCompanion("bruiser").set("bruiser", { marks: { beast: 2 } });
const LAST_BOX = "Last box of Inner beast: Bruiser leaves the story for good";

test("closing the story asks first, typed or by its form", () => {
  const table = withCompanion("bruiser");
  const byForm = submit(table.open(mc, "close"), { story: ["Dawn"] });
  for (const { action } of [commands.end(table.view(mc)), byForm])
    expect(table.warning(mc, action)).toContain("ends the game for **Bruiser** and **Gremlin**");
});

test("a move with no dice asks before a certain last box, and only then", () => {
  const typed = (table, details) =>
    table.warning("p2", move(table.view("p2"), { goal: "Growl", ...details }).action);
  expect(typed(onTheBrink(), { dice: 0 })).toContain(LAST_BOX);
  expect(typed(onTheBrink(), { dice: 1 })).toBeUndefined();
  expect(typed(withCompanion("bruiser"), { dice: 0 })).toBeUndefined();
  expect(
    typed(onTheBrink().rule("edge", "bruiser", { edge: "disadvantage" }), { dice: 1 }),
  ).toContain(LAST_BOX);

  const hurt = () => withCompanion("bruiser").set("bruiser", { marks: { harm: 2 } });
  expect(typed(hurt(), { dice: 0 })).toBeUndefined();
  expect(
    typed(hurt().rule("endanger", "bruiser", { harmsWay: true }), { dice: 0, harmsWay: false }),
  ).toContain("Last box of Harm");
});

test("one die for two last boxes asks too", () => {
  const table = withCompanion("bruiser").set("bruiser", { marks: { beast: 2, harm: 2 } });
  const roll = (dice) => table.warning("p2", { type: "roll", goal: "Growl", dice, harmsWay: true });
  expect(roll(1)).toMatch(/Inner beast.*Harm.*can't avoid them all/s);
  expect(roll(2)).toBeUndefined();
});

test("an assignment asks if it leaves a last box's slot empty, but not for a track that only fills", () => {
  const table = onTheBrink().roll("bruiser", [6]);
  const confirming = (slot) =>
    table.warning("p2", table.open("p2", "assign", `keep=${slot}`, "ok").action);
  expect(confirming("goal")).toContain(LAST_BOX);
  expect(confirming("cool")).toBeUndefined();
  const daring = withCompanion("acro-cat")
    .set("acro-cat", { marks: { daring: 2 } })
    .roll("acro-cat", []);
  expect(daring.warning("p2", { type: "assign", placings: [] })).toBeUndefined();
});

test("Black as night asks before the last box of Fading, typed or picked", () => {
  const table = withCompanion("shadow").set("shadow", { marks: { fade: 2 } });
  const routes = [
    special(table.view("p2"), "black as night"),
    table.open("p2", "special", "use=black-as-night"),
  ];
  for (const { action } of routes)
    expect(table.warning("p2", action)).toContain("Last box of Fading");
  expect(
    table.set("shadow", { marks: { fade: 1 } }).warning("p2", routes[0].action),
  ).toBeUndefined();
});

test("a farewell asks first", () => {
  const table = onTheBrink().move("bruiser", []);
  for (const { action } of [
    table.open("p2", "retire", "go"),
    submit(table.open("p2", "retire", "words"), {}),
  ])
    expect(table.warning("p2", action)).toContain("**Bruiser** leaves the story for good");
});

test("closing the story names a roll that would be lost", () => {
  const table = withCompanion("bruiser");
  expect(table.warning(mc, { type: "close" })).not.toContain("to assign");
  expect(table.roll("bruiser", [6]).warning(mc, { type: "close" })).toContain(
    "**Bruiser** has dice to assign for “Reach the roof”",
  );
});

test("ending a scene asks before it stops a Gremlin's heart or cancels a roll, and its buttons are red", () => {
  const typed = (table) => table.warning(mc, commands.endScene(table.view(mc)).action);
  const tones = (table) =>
    new Set(table.open(mc, "end-scene").controls.flatMap(({ tone }) => tone ?? []));
  const table = inScene("gremlin", "dandy");
  expect(typed(table)).toBeUndefined();
  expect(tones(table)).not.toContain("red");
  table.set("gremlin", { marks: { haywire: 2 } }).move("gremlin", []);
  expect(typed(table)).toContain("**Gremlin** has a last box marked, and leaves the story");
  expect(table.warning(mc, table.open(mc, "end-scene", "onward").action)).toBe(typed(table));
  expect(tones(table)).toEqual(new Set(["red"]));
  expect(typed(table.roll("dandy", [6]))).toMatch(
    /Gremlin.*Dandy\*\* has dice to assign for “Reach the roof”/s,
  );
});
