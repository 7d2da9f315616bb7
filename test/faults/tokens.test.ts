import { expect, test } from "vitest";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import {
  ANY_DELETE,
  ANY_EDIT,
  atElection,
  atLastBid,
  bidByDm,
  bidInChannel,
  CARD,
  EDIT,
  expectInStep,
  expectNoMoreRequests,
  failures,
  REVEAL,
  saying,
  WAYS,
} from "./support/scene.ts";

test.each(cases(WAYS))(
  "a bid $way that expires after it is saved is still revealed",
  async ({ bid }) => {
    const server = await atLastBid();
    server.discord.faults.expireInteractions({ times: 1 });
    await bid(server);
    expect(server.players[1].last.kind).toBe("expired");
    await expectInStep(server);
    expect(saying(server, REVEAL)).toHaveLength(1);
    expect(failures(server).map(({ code }) => code)).toEqual([10062]);
  },
);

test("pressing again after an expired press does not act twice", async () => {
  const server = await atElection();
  const { board, position, discord } = server;
  const manx = server.players[2];
  const { screen } = await manx.does(manx.person.press(board, buttonsOf(board)[0]));
  discord.faults.expireInteractions({ times: 1 });
  discord.faults.serverError({ route: ANY_DELETE });
  await manx.press("Pass", screen);
  discord.faults.clear();
  await manx.press("Pass", screen);
  expect(server.position).toBe(position + 1);
  await expectInStep(server);
});

test("a redelivery changes nothing, in the same process or the next", async () => {
  const server = await atLastBid();
  const { discord, players } = server;
  const status = (await players[0].command("game status")).last;
  discord.faults.deliverTwice();
  const bid = (await bidInChannel(server)).last;
  const { position, posts } = server;
  status.redeliver();
  // Events keep their order, so the redelivery has been seen once this is answered.
  await players[2].command("help");
  await server.restart();
  bid.redeliver();
  await players[2].command("help");
  expect({ position: server.position, posts: server.posts }).toEqual({ position, posts });
});

test("a token past 15 minutes is tried once, and then the bot edits as itself", async () => {
  const server = await atElection();
  const [tabby] = server.players;
  await tabby.command("captain", { premise: "Snow in the garden" });
  const { id } = server.board;
  server.discord.advance(16 * 60_000);
  await tabby.press(CARD, tabby.dms[0]);
  expect(server.board.id).toBe(id);
  await expectInStep(server);
  await server.players[1].command("captain", { premise: "A rat in the pantry" });
  await expectInStep(server);

  const edits = failures(server).filter(({ route }) => ANY_EDIT.test(route));
  expect(edits.map(({ code }) => code)).toEqual([50027]);
});

test.each<[string, (faults) => unknown]>(
  cases([
    ["its quota", (faults) => faults.limitOldEdits({ edits: 1, windowMs: 900 })],
    ["a 400", (faults) => faults.refuseEdits({ status: 400, times: 3 })],
  ]),
)("a DM waits out 30046 as %s, and is never sent anew", async (_, strike) => {
  const server = await atElection();
  const [tabby] = server.players;
  const { discord } = server;
  await server.restart();
  discord.advance(2 * 60 * 60_000);
  const ids = () => server.players.map(({ dms }) => dms.map(({ id }) => id));
  const before = ids();
  strike(discord.faults);
  // The old board can't be edited either, so it is removed from under its panels.
  server.expectsHazards = true;
  await tabby.command("captain", { premise: "Snow in the garden" });
  await tabby.press(CARD);
  await expectInStep(server);
  expect(failures(server, EDIT).map(({ channelId }) => channelId)).toContain(tabby.person.dm.id);
  expect(ids()).toEqual(before);
});

longTest("edits refused with 30046 for an hour give way to new messages", async () => {
  const server = await atLastBid();
  await server.restart();
  const old = server.board;
  const lift = server.discord.faults.refuseEdits({ status: 429, retryAfterMs: 3_600_000 });
  await bidByDm(server);
  await expectNoMoreRequests(server);
  expect(wordsOf(server.board)).toContain(REVEAL);
  for (const { dms } of server.players) expect(dms).toHaveLength(1);
  expect(
    failures(server, EDIT).filter(({ channelId }) => channelId === old.channelId),
  ).toHaveLength(1);

  lift();
  await server.players[2].command("scene join");
  await expectInStep(server);
});

test("progress that can't be an edit is a new board", async () => {
  const server = await atElection();
  const [tabby] = server.players;
  await tabby.command("captain", { premise: "Snow in the garden" });
  const old = server.board;
  server.discord.faults.refuseEdits({ route: ANY_EDIT, channel: server.channel, times: 1 });
  await tabby.press(CARD);
  expect(server.board.id).not.toBe(old.id);
  await expectInStep(server);
});
