import { expect, test } from "vitest";
import { wordsOf } from "../support/discord.ts";
import {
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

test.each(WAYS)("a bid $way that expires after it is saved is still revealed", async ({ bid }) => {
  const club = await atLastBid();
  club.discord.faults.expireInteractions({ times: 1 });
  await bid(club);
  expect(club.players[1].last.kind).toBe("expired");
  await expectInStep(club);
  expect(saying(club, REVEAL)).toHaveLength(1);
  expect(failures(club).map(({ code }) => code)).toEqual([10062]);
});

test("pressing again after an expired press does not act twice", async () => {
  const club = await atElection();
  const { board, position } = club;
  club.discord.faults.expireInteractions({ times: 1 });
  await club.players[2].press("Pass", board);
  await club.players[2].press("Pass", board);
  expect(club.position).toBe(position + 1);
  await expectInStep(club);
});

test("a redelivery changes nothing, in the same process or the next", async () => {
  const club = await atLastBid();
  const { discord, players } = club;
  const status = (await players[0].command("game status")).last;
  discord.faults.deliverTwice();
  const bid = (await bidInChannel(club)).last;
  const { position, posts } = club;
  status.redeliver();
  // Events keep their order, so the redelivery has been seen once this is answered.
  await players[2].command("help");
  await club.restart();
  bid.redeliver();
  await players[2].command("help");
  expect({ position: club.position, posts: club.posts }).toEqual({ position, posts });
});

test("a token past 15 minutes is tried once, and then the bot edits as itself", async () => {
  const club = await atElection();
  const [tabby] = club.players;
  await tabby.command("captain", { premise: "Snow in the garden" });
  const { id } = club.board;
  club.discord.advance(16 * 60_000);
  await tabby.press(CARD, tabby.dms[0]);
  expect(club.board.id).toBe(id);
  await expectInStep(club);
  await club.players[1].command("captain", { premise: "A rat in the pantry" });
  await expectInStep(club);
  expect(failures(club).map(({ code }) => code)).toEqual([50027]);
});

test.each([400, 429] as const)(
  "edits refused with 30046 as a %i give way to new messages",
  async (status) => {
    const club = await atLastBid();
    await club.restart();
    const old = club.board;
    const lift = club.discord.faults.refuseEdits({ status, retryAfterMs: 3_600_000 });
    await bidByDm(club);
    await expectNoMoreRequests(club);
    expect(wordsOf(club.board)).toContain(REVEAL);
    for (const { dms } of club.players) expect(dms).toHaveLength(1);
    expect(
      failures(club, EDIT).filter(({ channelId }) => channelId === old.channelId),
    ).toHaveLength(1);

    lift();
    await club.players[2].command("scene join");
    await expectInStep(club);
  },
);

test("progress that can't be an edit is a new board", async () => {
  const club = await atElection();
  const [tabby] = club.players;
  await tabby.command("captain", { premise: "Snow in the garden" });
  const old = club.board;
  club.discord.faults.refuseEdits({ route: ANY_EDIT, channel: club.channel, times: 1 });
  await tabby.press(CARD);
  expect(club.board.id).not.toBe(old.id);
  await expectInStep(club);
});
