import { expect, test } from "vitest";
import { returnable } from "../../src/engine/seating.ts";
import { NO_HOST } from "../../src/engine/seats.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { runLength } from "../support/long-tests.ts";
import { read } from "../support/match.ts";
import { checkEveryScreen, playRandomly, seeds } from "../support/random-play.ts";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

const back = (table, player) =>
  table.table(player, { type: "return", id: returnable(table.state, player)[0].id });
const outAndBack = (table, player) => back(table.leave(player), player);

test("a cat that comes back to the same scene is exactly as it left", () => {
  const table = inScene("shadow", "dandy", "gremlin")
    .set("shadow", { marks: { harm: 2 } })
    .use("shadow", "heal")
    .move("shadow", ["goal"])
    .rule("endanger", "shadow", { harmsWay: true });
  const before = structuredClone(table.state.cats);
  outAndBack(table, "p2");
  for (const cat of before) expect(table.cat(cat.sheet)).toEqual(cat);
});

test("running out again earns nothing", () => {
  const table = withCompanion("bruiser").set("bruiser", { pool: 1 }).move("bruiser", ["cool"]);
  expect(outAndBack(table, "p2").cat("bruiser")).toMatchObject({ pool: 0, experience: 2 });
});

test("a bad roll is still owed, under a new prompt, unless its scene has ended", () => {
  const rolled = () => withCompanion("bruiser").roll("bruiser", [1, 1]);
  const { prompt } = rolled().cat("bruiser").roll;
  const { roll } = outAndBack(rolled(), "p2").cat("bruiser");
  expect(roll.faces).toEqual([1, 1]);
  expect(roll.prompt).not.toBe(prompt);
  const later = back(rolled().leave("p2").nextScene(), "p2");
  expect([later.cat("bruiser").roll, later.cat("bruiser").pool]).toEqual([undefined, 10]);
});

test("a later scene deals it in once, and between scenes it has no dice", () => {
  const table = back(withCompanion("shadow").leave("p2").nextScene(), "p2");
  expect(outAndBack(table, "p2").pools).toEqual([7 - 1, 6 + 1]);
  expect(back(table.leave("p2").act(mc, { type: "end-scene" }), "p2").pools).toEqual([0, 0]);
});

test("leaving saves no cat from a last box", () => {
  const gremlin = inScene("gremlin", "dandy")
    .set("gremlin", { marks: { haywire: 2 } })
    .move("gremlin", []);
  expect(back(gremlin.leave("p2").nextScene(), "p2").next("p2")).toEqual(["Say farewell"]);
  expect(gremlin.rule("mend", "gremlin", { track: "haywire" }).cat("gremlin")).toMatchObject({
    pool: 7,
    experience: 0,
  });
  const bruiser = withCompanion("bruiser")
    .set("bruiser", { marks: { beast: 2 } })
    .move("bruiser", []);
  expect(outAndBack(bruiser, "p2").next("p2")).toEqual(["Say farewell"]);
});

test("leaving does not win back a muse, and a request to possess lapses", () => {
  const acro = withCompanion("acro-cat").use("gremlin", "withhold", { texts: ["No", "Never"] });
  expect(outAndBack(acro, "p2").cannotRoll("acro-cat", { claims: ["great-leap"] })).toBe("muted");
  expect(acro.use("gremlin", "believe").statuses("acro-cat")).not.toContain("doubted");
  const haunted = withCompanion("shadow", "haunt")
    .set("shadow", { marks: { fade: 2 } })
    .nextScene()
    .use("shadow", "haunt", { choice: "p3" });
  expect(outAndBack(haunted, "p3").waitingFor).toEqual([]);
});

test("a bond that was chosen again meanwhile stands, and one to a cat who has gone is asked for", () => {
  const table = inScene("dandy", "gremlin", "bruiser", "wildcat")
    .leave("p3")
    .act("p2", { type: "bond", partner: "p5" })
    .leave("p4");
  back(table, "p3");
  expect([table.cat("dandy").bond, table.statuses("gremlin")]).toEqual(["p5", []]);
  expect(table.next("p3")).toEqual(["Choose my bond"]);
});

test("a cat comes back though its sheet has been taken, and the two can't share an admirer", () => {
  const table = inScene("dandy", "gremlin", "bruiser").leave("p2");
  back(table.act("p5", { type: "join", sheet: "dandy", name: "Plum", bond: "p3" }), "p2");
  expect(table.state.cats.map(({ sheet }) => sheet)).toEqual([
    "gremlin",
    "bruiser",
    "dandy",
    "dandy",
  ]);
  expect(table.open("p2", "bond").controls.map(({ key }) => key)).toEqual(["chance", "p4", "p5"]);
  expect(table.refusal("p2", { type: "bond", partner: "p3" })).toBe("spoken-for");
});

const retired = (table) =>
  table
    .set("bruiser", { marks: { beast: 2 } })
    .move("bruiser", [])
    .act("p2", { type: "retire" });

test("a retired cat is kept, and can't come back", () => {
  const table = retired(withCompanion("bruiser"));
  expect(table.state.kept).toMatchObject([{ retired: true, character: { name: "Bruiser" } }]);
  expect(table.attempt("p2", { type: "return", id: table.state.kept[0].id }).ok).toBe(false);
});

test("a player whose cat has retired can bring back an earlier one", () => {
  const table = withCompanion("dandy").leave("p2").act("p2", { type: "join", sheet: "bruiser" });
  expect(back(retired(table), "p2").state).toMatchObject({
    bereaved: [],
    cats: [{ name: "Gremlin" }, { name: "Dandy" }],
  });
});

test("the closing board names every cat who was in the story", () => {
  const table = inLobby("bruiser", "gremlin", "dandy", "magus")
    .leave("p5")
    .act(mc, { type: "begin" })
    .act(mc, { type: "start-scene" });
  retired(table).leave("p4").act(mc, { type: "close" });
  const board = read(grayCity.screens.board(table.view()).text);
  expect(board).toMatch(/Gremlin.*Gone before the end.*Bruiser.*Feral for good.*Dandy/s);
  expect(board).not.toContain("Magus");
});

test("a table with no MC can still be shown", () => {
  const table = withCompanion("bruiser");
  table.state.host = NO_HOST;
  for (const player of [undefined, "p2"])
    expect(checkEveryScreen(table, player, 1)).toBeGreaterThan(5);
});

test("at any moment of random play, stepping out and back gains no dice and erases no box", () => {
  const holdings = ({ cats }) =>
    Object.fromEntries(
      cats.map(({ player, pool, hidden, marks, experience, usedThisScene, roll }) => [
        player,
        { pool, hidden, marks, experience, usedThisScene, faces: roll?.faces },
      ]),
    );
  let returns = 0;
  for (const seed of seeds(runLength(1, 12), "returning")) {
    playRandomly(grayCity, {
      seed,
      people: 4,
      actions: 240,
      avoid: ["close", "conclude"],
      after(table, player) {
        if (table.position % 2 || !table.state.cats.some((cat) => cat.player === player)) return;
        const before = holdings(table.state);
        back(table.table(player, { type: "leave" }), player);
        expect(holdings(table.state)).toEqual(before);
        returns++;
      },
    });
  }
  expect(returns).toBeGreaterThan(20);
});
