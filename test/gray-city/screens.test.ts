import { expect, test } from "vitest";
import { pathPart } from "../../src/engine/follow.ts";
import { submit } from "../../src/engine/forms.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { compose } from "../../src/games/gray-city/screens/news.ts";
import { SHEETS } from "../../src/games/gray-city/sheets/index.ts";
import { read } from "../support/match.ts";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

const controlOf = (stop, key) => stop.controls.find((control) => control.key === key);
const spots = (stop) => stop.controls.map(({ kind, key, step }) => `${kind} ${key ?? step}`);

test("in a scene each player has one next step, whatever else has become timely", () => {
  const table = inScene("bruiser", "gremlin", "magus")
    .set("gremlin", { marks: { harm: 1 }, unlearned: 1 })
    .move("bruiser", ["cool"]);
  expect(table.next("p3")).toEqual(["Make a move"]);
  expect(table.links("p3", "move")).toEqual([
    "Step in",
    "Start-of-scene choices",
    "Learn a move",
    "Special moves",
  ]);
  expect(table.roll("gremlin", [6]).next("p3")).toEqual(["Assign dice"]);
  expect(table.next(mc)).toEqual(["MC's desk"]);
  table.act("p2", { type: "aim", goal: "Roar" }).act("p4", { type: "aim", goal: "Scry" });
  expect([table.next(mc), table.links(mc, "rule.p2")]).toEqual([
    ["Rule on the move"],
    ["MC's desk"],
  ]);
});

test("before dice are staked, each slot says what it risks, and that a last box ends the cat", () => {
  const table = withCompanion("bruiser");
  expect(table.reads("p2", "move", "harm")).toMatch(
    /strength prevails\*\*: You fall short.*alpha\*\*: Someone challenges.*cool\*\*: Mark Inner beast.*unscathed\*\*: Mark Harm.*last box of Inner beast or Harm ends Bruiser's story/s,
  );
  expect(String(table.open("p2", "move-form").fields[1].hint)).toContain(
    "Inner beast 0/3. A last box ends your cat",
  );
  expect(withCompanion("acro-cat").reads("p2", "move")).not.toContain("last box");
});

test("any stake goes from its menu straight to the goal", () => {
  const form = withCompanion("bruiser").open("p2", "move", "harm", "stake=7");
  expect(form.title).toEqual("Roll 7 dice, in harm's way");
  expect(submit(form, { goal: ["Roar"] }).action).toMatchObject({
    dice: 7,
    harmsWay: true,
    goal: "Roar",
  });
});

test.each([
  ["endanger", { harmsWay: true }, "in harm's way"],
  ["edge", { edge: "disadvantage" }, "Disadvantage"],
])(
  "after the MC's “%s”, a stake that was on show is shown afresh and not rolled",
  (type, ruling, words) => {
    const table = withCompanion("bruiser").act("p2", { type: "aim", goal: "Roar" });
    const shown = table.open("p2", "move");
    const form = table.open("p2", "move-form");
    const presses = [
      pathPart(controlOf(shown, "roll-4")),
      `${pathPart(controlOf(shown, "stake"))}=6`,
    ];
    expect(presses.map((press) => table.open("p2", "move", "~4.0", press).kind)).toEqual([
      "act",
      "form",
    ]);
    table.rule(type, "bruiser", ruling);
    for (const press of presses) expect(table.reads("p2", "move", "~4.0", press)).toContain(words);
    const entries = { goal: ["Roar"], dice: ["4"], harm: ["no"] };
    expect(submit(form, entries).kind).toBe("act");
    expect(submit(table.open("p2", "move-form"), entries)).toBeUndefined();
  },
);

test("a ruling meant for one move does not fall on the next", () => {
  const table = withCompanion("bruiser").act("p2", { type: "aim", goal: "Roar" });
  const press = pathPart(controlOf(table.open(mc, "desk", "rule=p2"), "advantage"));
  expect(table.move("bruiser", ["cool"]).open(mc, "desk", "rule=p2", press).kind).toBe("panel");
});

test("the MC's rulings keep their places, and the one in force is disabled", () => {
  const table = withCompanion("bruiser");
  const before = spots(table.open(mc, "desk", "rule=p2"));
  table
    .rule("edge", "bruiser", { edge: "advantage" })
    .rule("endanger", "bruiser", { harmsWay: true });
  const after = table.open(mc, "desk", "rule=p2");
  expect(spots(after)).toEqual(before);
  expect(after.controls.flatMap(({ key, disabled }) => (disabled ? key : []))).toEqual([
    "harm",
    "advantage",
  ]);
});

test("a second tap on In harm's way does not take it back", () => {
  const table = withCompanion("bruiser");
  const at = table
    .open("p2", "move")
    .controls.findIndex(({ label }) => String(label) === "In harm's way");
  expect(table.open("p2", "move", "harm").controls[at]).toMatchObject({
    label: "✓ In harm's way",
    disabled: true,
  });
});

test.each(SHEETS.map(({ id }) => id))(
  "the %s's assignment keeps each control in its place",
  (sheet) => {
    const table = withCompanion(sheet).roll(sheet, [6, 6, 1], { harmsWay: true });
    const first = table.open("p2", "assign");
    const presses = first.controls.flatMap(
      ({ key, options }) =>
        options?.map(({ value }) => `${key}=${value}`) ?? (key === "ok" ? [] : key),
    );
    expect(presses.length).toBeGreaterThan(2);
    for (const one of presses)
      for (const two of presses)
        expect(spots(table.open("p2", "assign", one, two))).toEqual(spots(first));
  },
);

test("one pick places every success, and the Magus seals what it does not place", () => {
  const placed = (table, ...path) => table.open("p2", "assign", ...path, "ok").action.placings;
  const bruiser = withCompanion("bruiser").roll("bruiser", [6, 6]);
  expect(placed(bruiser, "keep=goal,cool").map(({ slot }) => slot)).toEqual(["goal", "cool"]);
  expect(placed(bruiser, "keep=cool", "alpha-for=p3")).toMatchObject([
    { slot: "cool" },
    { slot: "alpha", choice: "p3" },
  ]);
  expect(placed(withCompanion("magus").roll("magus", [6, 6, 6]), "keep=resist")).toEqual([
    { slot: "resist", dice: 1 },
    { slot: "seal", dice: 2 },
  ]);
});

test("Killer instinct's slot is counted, and Aerialist's is counted as free", () => {
  const killer = withCompanion("bruiser", "killer-instinct").set("bruiser", { marks: { harm: 1 } });
  killer.roll("bruiser", [6, 6, 6], { claims: ["killer-instinct"] });
  expect(killer.reads("p2", "assign")).toMatch(/What will you give up.*3 successes for 4 slots\./s);
  const climber = withCompanion("acro-cat").roll("acro-cat", [6, 6], { claims: ["aerialist"] });
  expect(climber.reads("p2", "assign")).toMatch(
    /Assign your dice.*2 successes for 3 slots, 1 of them free\. \*\*Confirm/s,
  );
});

test("a move is one message, from its stated goal to its outcome, and says the goal once", () => {
  const table = withCompanion("bruiser");
  const events = [
    table.act("p2", { type: "aim", goal: "Reach the wall" }).events,
    table.act("p2", { type: "aim", goal: "Reach the roof" }).events,
    table.roll("bruiser", [6]).events,
    table.assign("bruiser", "goal").events,
  ].flat();
  expect(events.map((event) => grayCity.screens.news(event).opens === true)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  const message = compose(events)
    .map(({ text }) => read(text))
    .join("\n");
  expect(message.match(/Reach the \w+/g)).toEqual(["Reach the roof"]);
  expect(grayCity.screens.news(table.roll("bruiser", [6]).events[0]).opens).toBe(true);
});

test("an outcome under another cat's roll says whose it is", () => {
  const table = withCompanion("bruiser").roll("bruiser", [6]);
  const events = [table.roll("gremlin", [6]).events, table.assign("bruiser", "goal").events].flat();
  expect(read(compose(events).at(-1).text)).toContain("**Bruiser** chooses");
});

test("the first news after the lobby opens a message", () => {
  const { events } = inLobby("bruiser", "dandy").act(mc, { type: "begin" });
  expect(events.map(grayCity.screens.news).find(({ quiet }) => !quiet).opens).toBe(true);
});
