import { expect, test } from "vitest";
import { pathPart } from "../../src/engine/follow.ts";
import { submit } from "../../src/engine/forms.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { compose } from "../../src/games/gray-city/screens/news.ts";
import { read } from "../support/match.ts";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

const controlOf = (stop, key) => stop.controls.find((control) => control.key === key);

test("what has become timely comes before a move, and each panel leads on to the move", () => {
  const table = inScene("bruiser", "gremlin", "magus").set("gremlin", { marks: { harm: 1 } });
  expect([table.next("p3"), table.next(mc)]).toEqual([["Make a move"], ["MC's desk"]]);
  table.set("gremlin", { unlearned: 1 }).move("bruiser", ["cool"]);
  expect(table.next("p3")).toEqual(["Step in", "Learn a move"]);
  for (const step of ["use.step-in.p3", "learn"])
    expect(table.reads("p3", step, "move")).toContain("Gremlin makes a move");
  expect(table.links("p3", "move")).toEqual(["Step in", "Start-of-scene choices", "Special moves"]);
  expect(table.roll("gremlin", [6]).next("p3")[0]).toBe("Assign dice");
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

test("a number of dice rolls at once, from its button or the menu, with any goal that was added", () => {
  const table = withCompanion("bruiser");
  expect(table.open("p2", "move", "roll-4").action).toMatchObject({ dice: 4, goal: "" });
  expect(table.open("p2", "move", "roll-10").action).toMatchObject({ dice: 10 });
  table.act("p2", submit(table.open("p2", "move", "aim"), { goal: ["Roar"] }).action);
  expect(table.open("p2", "move", "harm", "stake=7").action).toMatchObject({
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
      "act",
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

test("the MC is offered only the rulings that would change something", () => {
  const table = withCompanion("bruiser");
  const keys = () =>
    table
      .open(mc, "desk", "rule=p2")
      .controls.flatMap(({ kind, key }) => (kind === "button" ? key : []));
  expect(keys()).toEqual(["harm", "advantage", "disadvantage", "grant"]);
  table
    .rule("edge", "bruiser", { edge: "advantage" })
    .rule("endanger", "bruiser", { harmsWay: true });
  expect(keys()).toEqual(["safe", "even", "disadvantage", "grant"]);
});

test("a player can take back harm's way that they declared, but not the MC's", () => {
  const table = withCompanion("bruiser");
  expect(table.open("p2", "move", "harm", "safe", "roll-4").action.harmsWay).toBe(false);
  table.rule("endanger", "bruiser", { harmsWay: true });
  expect(controlOf(table.open("p2", "move"), "safe")).toBeUndefined();
});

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
