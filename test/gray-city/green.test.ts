import { expect, test } from "vitest";
import { chanceAt, seedHash } from "../../src/engine/chance.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { SHEETS } from "../../src/games/gray-city/sheets/index.ts";
import { startTestServer, wordsOf } from "../support/discord.ts";
import {
  countTaps,
  eventsSoFar,
  followGreen,
  greensOf,
  makeUpOwn,
  playByGreen,
} from "../support/green.ts";
import { runLength } from "../support/long-tests.ts";
import { playRandomly, seeds } from "../support/random-play.ts";
import { inLobby, inScene, mc, withCompanion } from "./table.ts";

async function bareLobby(seed, people = 4) {
  const server = await startTestServer({ people, bot: { newSeed: () => seedHash(seed) } });
  await server.players[0].command("game start", { game: "gray-city" });
  await makeUpOwn(server);
  return server;
}

const greens = (stop) =>
  stop.controls.flatMap(({ tone, label }) => (tone === "green" ? String(label) : []));

test.each(seeds(runLength(3, 12), "green"))(
  "a table that presses only green plays a whole story, and types nothing: %s",
  async (seed) => {
    const server = await bareLobby(seed);
    const count = countTaps(server);
    await playByGreen(server, chanceAt(seed, 0));
    const events = eventsSoFar(server);
    const all = (type) => events.filter((event) => event.type === type);

    expect(["joined", "bonded", "answered"].map((type) => all(type).length)).toEqual([3, 3, 8]);
    expect(all("assigned")).toHaveLength(all("rolled").length);
    expect(all("rolled").some(({ harmsWay }) => harmsWay)).toBe(true);
    const claims = all("rolled").flatMap((roll) => roll.claims);
    expect(all("used").length + claims.length).toBeGreaterThan(0);
    // Two cats run out in each of three scenes.
    expect(all("ran-out").filter(({ ripe }) => ripe)).toHaveLength(3);
    expect(all("scene-ended")).toHaveLength(3);
    expect(events.at(-1).type).toBe("closed");
    expect(server.said).toContain("A story runs for about 3 scenes");
    expect(server.said).not.toContain("“”");
    expect(count.demands).toBe(0);
  },
);

/** The taps after Play, for someone who takes what is offered, and joins after so many others. */
async function tapsToFirstRoll(seed, place) {
  const server = await bareLobby(seed);
  const chance = chanceAt(seed, 0);
  const newcomer = server.players[1 + place];
  const count = countTaps({ players: [newcomer] });
  for (const player of server.players.slice(1)) await followGreen(server, player, chance);
  while (!server.state.scene) await followGreen(server, chance.pick(server.waitingFor), chance);
  await followGreen(server, newcomer, chance);
  const cat = server.state.cats[place];
  expect(cat.roll.faces.length).toBeGreaterThan(0);
  return { ...count, sheet: cat.sheet };
}

test("a newcomer's first roll is at most 10 taps from Play, with any sheet, and no typed text", async () => {
  const sheets = new Set();
  for (let at = 0; sheets.size < SHEETS.length; at++) {
    const { taps, demands, sheet } = await tapsToFirstRoll(`newcomer ${at}`, at % 3);
    expect(1 + taps).toBeLessThanOrEqual(10);
    expect(demands).toBe(0);
    sheets.add(sheet);
  }
});

test("someone with no cat is led to the sheets, and a waiting MC is not led to cut the Prologue short", async () => {
  const server = await bareLobby("waiting");
  const [host, calico, manx, siamese] = server.players;
  for (const player of [calico, manx]) await player.command("join", { character: "random" });
  expect(wordsOf(server.board)).not.toContain("bond");
  expect((await siamese.press("My next step")).reads).toContain("Choose your cat");
  expect((await host.press("My next step")).reads).toContain("Getting ready");
  expect(greensOf(host.screen)).toEqual([]);
  expect(greensOf((await host.press("Begin")).screen)).toEqual([]);
});

test("chance answers one question for a player, and the turn passes", () => {
  const table = inLobby("bruiser", "gremlin").act("p2", { type: "answer-by-chance" });
  expect(table.state.answers).toHaveLength(1);
  expect(table.refusal("p2", { type: "answer-by-chance" })).toBe("not-your-turn");
});

test.each([
  ["the goal, while every box is clear", {}, ["goal"]],
  ["a track, once its next box is the last but one", { beast: 1 }, ["cool"]],
  ["a last box above all", { beast: 1, harm: 2 }, ["harm"]],
])("one success is suggested for %s", (_, marks, slots) => {
  const table = withCompanion("bruiser").set("bruiser", { marks });
  const { action } = table.roll("bruiser", [6, 1], { harmsWay: true }).open("p2", "assign", "ok");
  expect(action.placings.map(({ slot }) => slot)).toEqual(slots);
  expect(table.warning("p2", action)).toBeUndefined();
});

test("of two last boxes, the suggestion saves the one that ends a cat at once", () => {
  const table = withCompanion("gremlin").set("gremlin", { marks: { haywire: 2, harm: 2 } });
  table.roll("gremlin", [6, 1], { harmsWay: true });
  expect(table.open("p2", "assign", "ok").action.placings).toEqual([{ slot: "harm", dice: 1 }]);
  expect(greens(table.open("p2", "assign", "keep=sprites"))).toEqual([]);
});

test("a dodge that would save a cat is green, and its last box is not", () => {
  const table = withCompanion("acro-cat", "leaf-on-the-wind");
  table
    .set("acro-cat", { marks: { daring: 1, harm: 2 } })
    .roll("acro-cat", [1], { harmsWay: true });
  expect(greens(table.open("p2", "assign"))).toEqual(["Leaf on the wind"]);
});

test("the green stake leaves no useless die or two, and is everything when a last box is at risk", () => {
  const suggested = (changes) =>
    greens(withCompanion("bruiser").set("bruiser", changes).open("p2", "move"));
  expect([{ pool: 7 }, { pool: 6 }, { marks: { beast: 2 } }].flatMap(suggested)).toEqual([
    "Roll 4 dice",
    "Roll 6 dice",
    "Roll 10 dice",
  ]);
});

test("once a scene is under way, the MC is prompted to endanger a cat that can bear it", () => {
  const table = inScene("bruiser", "gremlin", "magus").set("magus", { marks: { harm: 3 } });
  expect(table.offered(mc)).not.toContain("danger");
  table.move("bruiser", ["goal", "cool"]);
  expect(greens(table.open(mc, "danger"))).toEqual(["Endanger Bruiser", "Endanger Gremlin"]);
  table.act(mc, table.open(mc, "danger", "p3").action).move("gremlin", ["sprites", "harm"]);
  expect(table.offered(mc)).not.toContain("danger");
});

test("as the second scene starts, a cat that has used no special move is prompted to", () => {
  const table = withCompanion("bruiser");
  expect(table.offered("p2")).not.toContain("show-off");
  expect(greens(table.nextScene().open("p2", "show-off"))).toEqual(["Pin down", "Grudge"]);
  const { action } = table.open("p2", "show-off", "grudge", "roll-4");
  expect(table.act("p2", action).cat("bruiser").roll.faces).toHaveLength(4 + 2);
  table.rule("cancel", "bruiser").nextScene();
  expect([table.next("p2"), table.next("p3")]).toEqual([["Make a move"], ["Try a special move"]]);
});

test("the story's end is prompted after the third scene, and the MC may play on", () => {
  const table = withCompanion("bruiser").nextScene().act(mc, { type: "end-scene" });
  expect(table.next(mc)).toEqual(["Start a scene"]);
  expect(table.refusal(mc, { type: "conclude" })).toBe("story-runs");
  table.act(mc, { type: "start-scene" }).act(mc, { type: "end-scene" });
  expect(table.next(mc)).toEqual(["End the story"]);
  expect(table.links(mc, "conclude")).toContain("Start a scene");
  expect(table.act(mc, { type: "start-scene" }).refusal(mc, { type: "conclude" })).toBe(
    "story-runs",
  );
});

test("More never lists over five of the game's steps, and no panel has a disabled button", () => {
  for (const seed of seeds(runLength(2, 12), "menus")) {
    playRandomly(grayCity, {
      seed,
      people: 5,
      actions: 150,
      disturbed: 10,
      avoid: ["close", "conclude"],
      after(table) {
        for (const player of [mc, "p2", "p3", "p4", "p5"]) {
          const open = table.steps(player).filter(({ disabledReason }) => !disabledReason);
          const listed = open.filter(({ place }) => place === "next" || place === "menu");
          // A lobby also lists The city.
          expect(listed.length).toBeLessThanOrEqual(table.state.stage === "lobby" ? 4 : 5);
          const controls = open.flatMap(({ id }) => table.open(player, id).controls ?? []);
          expect(controls.filter(({ disabled }) => disabled)).toEqual([]);
        }
      },
    });
  }
});
