import { describe, expect, test } from "vitest";
import { addressOf, follow } from "../../src/engine/follow.ts";
import { NO_HOST } from "../../src/engine/seats.ts";
import { checkEveryScreen } from "../support/random-play.ts";
import {
  cheerio,
  dumplin,
  hasAllCardsOnce,
  inElection,
  inLobby,
  inScene,
  lutefisk,
  ramen,
  tofu,
} from "./table.ts";

const leave = { type: "leave" };
const propose = { type: "propose", premise: "The door opens" };

describe("leaving", () => {
  test("a leaver's cards are discarded, and the election stops waiting for them", () => {
    const table = inElection(4)
      .act(tofu, propose)
      .act(ramen, { type: "pass" })
      .act(cheerio, { type: "pass" });
    table.bid(tofu, table.kitten(tofu).hand[0]).table(dumplin, leave);
    expect(table.captain).toBe(tofu);
    expect(table.state.discards).toHaveLength(10 + 1);
    expect(hasAllCardsOnce(table.state)).toBe(true);
  });

  test("below three players the game waits, and goes on when a third joins", () => {
    const table = inScene([ramen], 3).table(tofu, leave);
    expect(table.refusal(ramen, { type: "fire" })).toBe("too-few");
    expect(table.act(lutefisk, { type: "join", kitten: "random" }).sceneKeys(ramen)).toContain(
      "laser",
    );
  });

  test("when the Captain leaves, the next player takes over the scene", () => {
    expect(inScene().table(cheerio, leave).phase).toMatchObject({
      captain: dumplin,
      present: [ramen, tofu],
    });
  });

  test("a verdict begun for a leaver is out of date, and can't land on the next kitten", () => {
    const table = inScene().act(cheerio, { type: "end-scene" });
    const begun = addressOf(
      table.steps(cheerio).find(({ id }) => id === "verdicts"),
      ["~i0", "send"],
    );
    expect(follow(table.steps(cheerio), begun).stop.action.judgements[0]).toMatchObject({
      player: ramen,
      verdict: "impulsive",
    });
    expect(follow(table.table(ramen, leave).steps(cheerio), begun)).toBeUndefined();
  });

  test("every screen still opens at a table whose host has left", () => {
    for (const table of [inLobby(4), inElection(4), inScene().call(tofu)]) {
      expect(table.table(ramen, leave).state.host).toBe(NO_HOST);
      expect(checkEveryScreen(table, tofu)).toBeGreaterThan(5);
    }
  });

  test("a helper takes over a leaver's side, and with no side left the conflict is off", () => {
    const table = inScene([ramen, tofu, dumplin], 5).call(tofu, { against: ramen });
    table.act(dumplin, { type: "take-side", side: tofu }).table(tofu, leave);
    expect(table.phase.conflict.bidders.map(({ side }) => side)).toEqual([ramen, dumplin]);
    expect(table.table(dumplin, leave).phase.conflict).toBeUndefined();
  });
});

describe("coming back", () => {
  test("a kitten returns as itself, with ten new cards and no gift", () => {
    const table = inScene().act(tofu, { type: "describe", description: "Sneezy" });
    table
      .act(cheerio, { type: "end-scene" })
      .act(cheerio, { type: "judge", player: ramen, verdict: "mature" });
    table.act(cheerio, {
      type: "judge",
      player: tofu,
      verdict: "mature",
      gift: table.phase.drawn[0],
    });
    const deck = table.state.deck.length;
    const kitten = table.table(tofu, leave).comeBack(tofu).kitten(tofu);
    expect(kitten).toMatchObject({ name: "Dr. Marvin Tofu", description: "Sneezy" });
    expect([kitten.hand.length, kitten.gift]).toEqual([5, undefined]);
    expect(kitten.laser.map(({ up }) => up)).toEqual([false, false, false, false, false]);
    expect(table.state.deck).toHaveLength(deck - 10);
  });

  test("it buys no second shot in a scene, and no way round a Captain's rest", () => {
    const table = inScene().act(tofu, { type: "fire" }).table(tofu, leave).comeBack(tofu);
    expect(table.enter(tofu).refusal(tofu, { type: "fire" })).toBe("already-fired");
    table.finishScene().table(cheerio, leave).comeBack(cheerio);
    expect(table.refusal(cheerio, propose)).toBe("resting");
  });

  test("it settles what waited for a third kitten", () => {
    const table = inScene([tofu], 3).act(cheerio, { type: "end-scene" }).table(tofu, leave);
    expect(table.comeBack(tofu).phase.name).toBe("election");
  });
});

describe("moving on without someone", () => {
  const skip = (player) => ({ type: "skip", player });

  test("they pass in an election, or bid a random card of their own, unseen by the host", () => {
    const table = inElection()
      .act(tofu, propose)
      .table(ramen, skip(cheerio))
      .table(ramen, skip(tofu));
    expect(table.phase.passed).toEqual([cheerio]);
    expect(table.kitten(tofu).hand).toContain(table.phase.proposals[0].bid);
    expect(table.news(ramen)).not.toMatch(/[♠♣♥♦]/);
  });

  test("a random bid respects a C class", () => {
    const table = inScene()
      .call(ramen, { against: tofu, subject: "astronomy" })
      .confirm()
      .table(ramen, skip(tofu));
    const { dealt, bid } = table.phase.conflict.bidders[1];
    expect(dealt.playable).toHaveLength(3);
    expect(dealt.playable).toContain(bid.card);
  });

  test("the last Captain may stand again if everyone else is away", () => {
    const table = inScene([]).finishScene();
    for (const player of [ramen, tofu, dumplin]) table.table(player, { type: "away", away: true });
    expect(table.waitingFor).toEqual([cheerio]);
  });

  test("play goes around someone who is away, and an away Captain hands on the post", () => {
    const table = inElection(4).table(dumplin, { type: "away", away: true });
    expect(table.waitingFor).toEqual([ramen, tofu, cheerio]);
    table.elect({ [cheerio]: "5♠" }).enter(ramen, tofu);
    expect(table.waitingFor).toEqual([cheerio]);
    expect(table.table(cheerio, { type: "away", away: true }).captain).toBe(ramen);
  });
});

test("five kittens with the longest texts fit Discord on every screen", () => {
  const long = (limit, at = 0) => `${at}`.padEnd(limit, "*");
  const table = inLobby(0);
  const players = [ramen, tofu, cheerio, dumplin, lutefisk];
  const checkAll = () =>
    players.reduce((screens, player) => screens + checkEveryScreen(table, player), 0);
  for (const [at, player] of players.entries()) {
    table.act(player, {
      type: "create",
      name: long(40, at),
      cry: long(40),
      power: long(150),
      aClasses: ["physics", "health"],
      cClass: "astronomy",
    });
    table.act(player, { type: "describe", description: long(300) });
  }
  table.act(ramen, {
    type: "house",
    situations: Array(8).fill(long(120)),
    npcs: Array(8).fill(long(120)),
  });
  table.act(ramen, { type: "begin" });
  for (const player of players) table.act(player, { type: "propose", premise: long(200) });
  expect(checkAll()).toBeGreaterThan(50);
  table.act(ramen, { type: "appoint", player: cheerio }).enter(...players);
  table.call(cheerio, { goal: long(200), kittens: players, subject: "physics" });
  expect(checkAll()).toBeGreaterThan(50);
  table;
  expect(checkAll()).toBeGreaterThan(50);
});
