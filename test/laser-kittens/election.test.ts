import { expect, test } from "vitest";
import { cheerio, dumplin, inElection, ramen, tofu } from "./table.ts";

const propose = { type: "propose", premise: "The door opens" };

test("the highest card wins, and its premise opens the scene", () => {
  const table = inElection().elect({ [ramen]: "3♠", [tofu]: "8♣", [cheerio]: "10♥" });
  expect(table.phase).toMatchObject({ name: "scene", captain: tofu, premise: "p2's idea" });
});

test("a red two beats a red nine", () => {
  expect(inElection().elect({ [ramen]: "2♥", [tofu]: "9♦" }).captain).toBe(ramen);
});

test("every bid is discarded and replaced, even a lone one", () => {
  const table = inElection().elect({ [tofu]: "10♥" });
  expect(table.captain).toBe(tofu);
  expect(table.state.discards).toEqual(["10♥"]);
  expect(table.kitten(tofu).hand).toHaveLength(5);
});

test("only a proposer bids, and only a card they hold", () => {
  const table = inElection();
  table.kitten(ramen).hand = ["A♠", "2♠", "3♠", "4♠", "5♠"];
  expect(table.refusal(ramen, { type: "bid", card: "A♠" })).toBe("no-premise");
  expect(table.refusal(ramen, { ...propose, card: "9♠" })).toBe("not-playable");
  expect(table.phase.proposals).toEqual([]);
});

test("bids wait for everyone to propose or pass, and may be changed until then", () => {
  const table = inElection().hold(ramen, "9♠", "9♥").hold(tofu, "2♠");
  table.act(ramen, { ...propose, card: "9♠" }).act(tofu, { ...propose, card: "2♠" });
  expect(table.waitingFor).toEqual([cheerio]);
  table.bid(ramen, "9♥").act(cheerio, { type: "pass" });
  expect(table.captain).toBe(tofu);
  expect(table.kitten(ramen).hand).toContain("9♠");
});

test("the host may close the proposals, and nobody proposes after that", () => {
  const table = inElection().act(tofu, propose);
  expect(table.refusal(tofu, { type: "close" })).toBe("not-host");
  table.act(ramen, { type: "close" });
  expect(table.refusal(cheerio, propose)).toBe("proposals-closed");
  expect(table.waitingFor).toEqual([tofu]);
});

test("tied players cut the deck until one is highest", () => {
  const table = inElection().hold(ramen, "7♠").hold(tofu, "7♣").hold(cheerio, "6♠");
  table.act(ramen, { ...propose, card: "7♠" }).act(tofu, { ...propose, card: "7♣" });
  table.stack("A♠", "A♠", "A♣", "4♥", "4♦", "3♥", "2♥").act(cheerio, { ...propose, card: "6♠" });
  const cuts = table.event("elected").cuts.map((cut) => cut.map(({ card }) => card));
  expect(cuts).toEqual([
    ["4♥", "4♦"],
    ["3♥", "2♥"],
  ]);
  expect(table.captain).toBe(tofu);
});

test("if nobody proposes, proposals reopen, and the host may appoint", () => {
  const table = inElection().elect({});
  expect(table.news()).toContain("reopen");
  expect(table.waitingFor).toEqual([ramen, tofu, cheerio]);
  expect(table.refusal(tofu, { type: "appoint", player: tofu })).toBe("not-host");
  expect(table.act(ramen, { type: "appoint", player: cheerio }).captain).toBe(cheerio);
  expect(table.state.discards).toEqual([]);
});

test("with four players, a Captain can't stand for the next scene, but can for the one after", () => {
  const table = inElection(4)
    .elect({ [tofu]: "5♠" })
    .finishScene();
  expect(table.refusal(tofu, propose)).toBe("resting");
  expect(table.waitingFor).not.toContain(tofu);
  expect(
    table
      .elect({ [ramen]: "5♠" })
      .finishScene()
      .elect({ [tofu]: "5♠" }).captain,
  ).toBe(tofu);
});

test("with three players, a Captain may lead two scenes running, but not three", () => {
  const table = inElection(3)
    .elect({ [tofu]: "5♠" })
    .finishScene()
    .elect({ [tofu]: "5♠" });
  expect(table.captain).toBe(tofu);
  expect(table.finishScene().refusal(tofu, propose)).toBe("resting");
});

test("seats are counted when the election opens", () => {
  const grown = inElection(3)
    .elect({ [tofu]: "5♠" })
    .finishScene();
  grown.act(dumplin, { type: "join", kitten: "dumplin" });
  expect(grown.offered(tofu)).toContain("propose");

  const shrunk = inElection(4)
    .elect({ [tofu]: "5♠" })
    .finishScene()
    .table(dumplin, { type: "leave" });
  expect(shrunk.refusal(tofu, propose)).toBe("resting");
});

test("the limit is waived if nobody could stand", () => {
  const table = inElection(4).elect({ [tofu]: "5♠" });
  for (const player of [cheerio, dumplin, ramen]) table.act(ramen, { type: "appoint", player });
  expect(table.finishScene().waitingFor).toEqual([ramen, tofu, cheerio, dumplin]);
});
