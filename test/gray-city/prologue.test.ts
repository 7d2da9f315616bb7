import { expect, test } from "vitest";
import { SHEETS } from "../../src/games/gray-city/sheets/index.ts";
import { inLobby, inScene, mc } from "./table.ts";

const PICKS = {
  borders: 1,
  menace: 2,
  sovereign: 2,
  map: 3,
  origin: 1,
  wilds: 2,
  rights: 2,
  throne: 1,
};
const answer = (question, details = {}) => ({
  type: "answer",
  question,
  picks: [0, 1, 2].slice(0, PICKS[question]),
  ...details,
});

test("the cats answer in turn, then the MC, until all eight questions are done", () => {
  const table = inLobby("bruiser", "dandy");
  expect(table.refusal("p3", answer("map"))).toBe("not-your-turn");
  for (const [at, question] of Object.keys(PICKS).reverse().entries()) {
    table.act(["p2", "p3", mc][at % 3], answer(question));
  }
  expect(table.refusal(mc, answer("map"))).toBe("prologue-done");
  expect(table.waitingFor).toContain(mc);
});

test.each(Object.entries(PICKS))("%s takes exactly %i different picks, once", (question, count) => {
  const table = inLobby("bruiser", "dandy");
  const first = (length) => [...Array(length).keys()];
  for (const picks of [
    first(count - 1),
    first(count + 1),
    [...first(count - 1), 99],
    [0, 0, 0].slice(0, Math.max(count, 2)),
  ]) {
    expect(table.refusal("p2", answer(question, { picks }))).toBe("wrong-picks");
  }
  expect(table.act("p2", answer(question)).refusal("p3", answer(question))).toBe(
    "already-answered",
  );
});

test("what is not picked about the sovereign or the wilds is false", () => {
  const table = inLobby("bruiser", "dandy").act("p2", answer("sovereign", { picks: [0, 2] }));
  expect(table.news()).toContain("Rules justly · Is in poor health · Has no challenger");
  expect(table.act("p3", answer("wilds", { picks: [1, 2] })).news()).toContain("Food is scarce");
});

test("the sovereign and the menace open the story, and the Prologue's page names the places", () => {
  const table = inLobby("bruiser", "dandy")
    .act("p2", answer("sovereign", { name: "Queen Ash", story: "She limps" }))
    .act("p3", answer("map", { name: "The Belfry", places: ["The Weir", "", "Moss End"] }))
    .act(mc, answer("menace"))
    .act(mc, { type: "begin" });
  expect(table.news()).toMatch(/city of \*\*Queen Ash.*changes shape/s);
  expect(table.reads("p9", "prologue")).toMatch(
    /She limps.*The Belfry.*The Weir\*\*: Dangerous water.*A natural refuge.*Moss End\*\*: A hermit/s,
  );
  expect(table.open("p9", "map").page.picture.places).toHaveLength(4);
});

test.each(SHEETS)("chance never names a $id for its sheet", ({ id, name, names }) => {
  const others = names.filter((each) => each !== name.english);
  const drawn = others.map(
    (_, at) => inLobby().rig(at).act("p2", { type: "join", sheet: id }).cat(id).name,
  );
  expect(drawn).toEqual(others);
});

test("beginning takes two cats, and leaves open questions and bonds to chance", () => {
  expect(inLobby("bruiser").refusal(mc, { type: "begin" })).toBe("too-few");
  const { state } = inLobby("bruiser", "dandy").act(mc, { type: "begin" });
  expect(
    Object.fromEntries(state.answers.map(({ question, picks }) => [question, picks.length])),
  ).toEqual(PICKS);
  expect(state.cats.map(({ bond }) => bond)).toEqual(["p3", "p2"]);
});

test("the turn passes over someone who is skipped, and stays put when the last teller leaves", () => {
  const table = inLobby("bruiser", "dandy", "magus", "shadow").table(mc, {
    type: "skip",
    player: "p2",
  });
  table.act("p3", answer("origin")).table("p3", { type: "leave" });
  expect(table.offered("p4")).toContain("answer");
});

test.each([
  ["bruiser", ["grudge", "pin-down"], []],
  ["shadow", ["shadow-step", "haunt"], []],
  ["magus", ["99-lives"], ["void-summons"]],
  ["gremlin", ["monkeypaw"], ["copy-that"]],
  ["acro-cat", ["keen-eyes", "elfenstep"], []],
  ["dandy", ["silver-tongue"], ["rare-stock"]],
  ["wildcat", ["predator", "wildspeak"], []],
])("the %s chooses %j and is given %j", (sheet, moves, given) => {
  const table = inLobby();
  expect(table.refusal("p2", { type: "join", sheet, moves: moves.slice(1) })).toBe("wrong-moves");
  expect(table.refusal("p2", { type: "join", sheet, moves: [...moves.slice(1), "flight"] })).toBe(
    "wrong-moves",
  );
  expect(table.act("p2", { type: "join", sheet, moves }).cat(sheet).moves).toEqual([
    ...given,
    ...moves,
  ]);
});

test("a sheet and a name belong to one cat, five cats fill the table, and the MC has none", () => {
  const table = inLobby("bruiser", "dandy", "magus", "shadow");
  expect(table.refusal("p6", { type: "join", sheet: "dandy" })).toBe("sheet-taken");
  expect(table.refusal("p6", { type: "join", name: "DANDY" })).toBe("name-taken");
  expect(table.refusal(mc, { type: "join" })).toBe("host-has-no-seat");
  expect(table.act("p6", { type: "join" }).refusal("p7", { type: "join" })).toBe("table-full");
});

test("a bond waits for a second cat, and can change only until play begins", () => {
  expect(inLobby("dandy").offered("p2")).not.toContain("bond");
  const table = inLobby("dandy", "magus", "shadow");
  expect(table.refusal("p2", { type: "bond", partner: "p2" })).toBe("bond-with-self");
  table.act("p2", { type: "bond", partner: "p3" }).act("p2", { type: "bond", partner: "p4" });
  expect([table.statuses("magus"), table.statuses("shadow")]).toEqual([[], ["is-admirer"]]);
  expect(inScene("dandy", "magus").refusal("p2", { type: "bond", partner: "p3" })).toBe(
    "bond-is-set",
  );
});
