import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { userTextIn } from "../../src/engine/user-text.ts";
import { Event } from "../../src/games/gray-city/events.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { PLACE_KINDS } from "../../src/games/gray-city/places.ts";
import { QUESTIONS } from "../../src/games/gray-city/questions.ts";
import { SHEETS, slotsIn, TRACKS, USES } from "../../src/games/gray-city/sheets/index.ts";
import { upgrades } from "../../src/games/gray-city/upgrades.ts";
import { symbolFor } from "../../src/pictures/map/symbols.ts";
import { shipped } from "../../src/root.ts";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { inLobby, mc, withCompanion } from "./table.ts";

const record = GameRecord.parse(
  JSON.parse(
    readFileSync(shipped("test/fixtures/0.1.0-corrections/gray-city-record.json"), "utf8"),
  ),
);
const released = record.entries.flatMap(({ events }) =>
  events.filter(({ by }) => by === "game").map(({ event }) => event),
);

function reword(holder, key) {
  const before = holder[key];
  holder[key] = `${before}, reworded`;
  onTestFinished(() => {
    holder[key] = before;
  });
}

test("a released record replays after every box, option and kind of place is reworded", () => {
  const options = [...SHEETS.flatMap(slotsIn), ...USES].flatMap((part) => part.options ?? []);
  for (const each of new Set([...options, ...Object.values(PLACE_KINDS)])) reword(each, "label");
  for (const list of [...TRACKS.map(({ boxes }) => boxes), QUESTIONS.map.options])
    for (const at of list.keys()) reword(list, at);
  expect(verify(record, [grayCity])).toMatchObject({ ok: true, notReplayed: undefined });
});

test("each released event is upgraded to today's shape, and then left alone", () => {
  expect(released.length).toBeGreaterThan(100);
  for (const old of released) {
    const event = upgrades.event(old);
    expect(Event.parse(event)).toEqual(event);
    expect(upgrades.event(event)).toEqual(event);
  }
});

test("a released box is told by its own sheet's track", () => {
  const erased = (sheet) =>
    upgrades
      .event({ type: "erased", who: { sheet }, boxes: ["Lame", "Dead"] })
      .boxes.map(({ number }) => number);
  expect([erased("magus"), erased("acro-cat")]).toEqual([
    [1, 4],
    [2, 3],
  ]);
});

test("released places keep their names, and the MC's own words for them", () => {
  const places = [
    { id: "4-1", name: "A zoo", kind: "A zoo" },
    { id: "9-4", name: "The Drain", kind: "a secret den" },
    { id: "9-5", name: "The Pier", kind: "water" },
  ];
  expect(upgrades.state[0]({ places }).places).toEqual([
    { id: "4-1", name: "", kind: "zoo" },
    { id: "9-4", name: "The Drain", kind: "den" },
    { id: "9-5", name: "The Pier", description: "water" },
  ]);
});

test("an assignment is logged as ids, and a chosen cat by its name", () => {
  const alpha = { slot: "alpha", dice: 1, choice: "p3" };
  expect(
    withCompanion("bruiser").move("bruiser", [alpha]).events[0].results.slice(1),
  ).toMatchObject([{ target: "Gremlin" }, { box: { track: "beast", number: 1 } }]);
  expect(withCompanion("dandy").move("dandy", ["star"]).events[0].results[1].option).toBe("hope");
});

test("the map's symbols go by the kind of place, whatever it is called", () => {
  const table = inLobby("bruiser", "dandy")
    .act("p2", {
      type: "answer",
      question: "map",
      picks: [2, 9, 11],
      name: "Dog Pond",
      places: ["Ghost Lane"],
    })
    .act(mc, { type: "begin" })
    .act(mc, { type: "chart", name: "The Attic", kind: "a hermit's haunt" });
  const { places } = table.open(mc, "map").page.picture;
  expect(places.map((place) => symbolFor(place).name)).toEqual([
    "crown",
    "lantern",
    "cage",
    "ghost",
    "lantern",
  ]);
});

test("only the supporting characters are marked as the MC's private text", () => {
  const hidden = (action) => userTextIn(grayCity.rules.action, action, { onlyPrivate: true });
  expect(hidden({ type: "cast", name: "Opal", motive: "Fish" })).toEqual(["Opal", "Fish"]);
  expect(hidden({ type: "join", name: "Opal" })).toEqual([]);
});

test("counters are worded from their keys", () => {
  const keys = grayCity.rules.counters(withCompanion("bruiser").state).map(({ key }) => key);
  expect(keys.slice(0, 8).map(grayCity.screens.counterLabel)).toEqual([
    "scenes so far",
    "dice in the pool",
    "hidden dice",
    "experience",
    "moves to learn",
    "Inner beast",
    "Harm",
    "Scars",
  ]);
});
