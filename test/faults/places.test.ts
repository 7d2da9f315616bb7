import { describe, expect, test } from "vitest";
import { labelsOf, wordsOf } from "../support/discord.ts";
import {
  atElection,
  atLastBid,
  bidByDm,
  bidInChannel,
  CARD,
  drained,
  expectInStep,
  expectNoMoreRequests,
  failures,
  REVEAL,
  saying,
  toldTo,
  WAYS,
} from "./support/scene.ts";

describe("a deleted message", () => {
  test("the board comes back with the next move, or with /game status", async () => {
    const club = await atElection();
    const [tabby, calico] = club.players;
    await tabby.command("captain", { premise: "Snow in the garden" });
    const deleted = [];
    for (const move of [() => tabby.press(CARD), () => calico.command("game status")]) {
      deleted.push(club.board);
      club.discord.deleteMessage(club.board);
      await move();
      await expectInStep(club, deleted);
    }
    await expectNoMoreRequests(club);
  });

  test("a DM comes back when the hand changes, or with /hand", async () => {
    const club = await atLastBid();
    const [tabby] = club.players;
    for (const move of [() => bidInChannel(club), () => tabby.command("hand")]) {
      club.discord.deleteMessage(tabby.dms[0]);
      await move();
      await expectInStep(club);
    }
  });
});

describe("a deleted channel ends its game", () => {
  async function expectEnded(club) {
    await club.discord.until(() => club.state.stage === "over");
    await drained(club);
    for (const { dms } of club.players) {
      expect(dms.map(wordsOf)).toEqual([expect.stringContaining("This game is over")]);
      expect(labelsOf(dms[0])).toEqual([]);
    }
    await expectNoMoreRequests(club);
  }

  test.each(["in play", "paused"])("at once while the bot is online (%s)", async (state) => {
    const club = await atLastBid();
    if (state === "paused") await club.players[2].command("pause");
    club.discord.deleteChannel(club.channel);
    await expectEnded(club);
    expect(failures(club)).toEqual([]);
  });

  test("at the next bid by DM if it was offline", async () => {
    const club = await atLastBid();
    await club.bot.stop();
    club.discord.deleteChannel(club.channel);
    await club.start();
    await bidByDm(club);
    expect(toldTo(club.players[1])).toContain("channel has been deleted");
    await expectEnded(club);
    expect(failures(club).map(({ code }) => code)).toEqual([10003]);
  });
});

describe("a thread", () => {
  test.each([
    { move: "a bid by DM", make: ({ players: [tabby] }) => tabby.press(CARD, tabby.dms[0]) },
    { move: "a press on the board", make: ({ players }) => players[2].press("Pass") },
  ])("that is archived is reopened by $move", async ({ make }) => {
    const club = await atElection({ inThread: true });
    await club.players[0].command("captain", { premise: "Snow in the garden" });
    club.discord.setThread(club.channel, { archived: true });
    await make(club);
    expect(club.channel.archived).toBe(false);
    await expectInStep(club);
  });

  test.each(WAYS)("that is locked keeps a bid $way until it is unlocked", async ({ bid }) => {
    const club = await atLastBid({ inThread: true });
    club.discord.setThread(club.channel, { locked: true });
    await bid(club);
    expect(toldTo(club.players[1])).toMatch(/saved.*locked.*Ask a moderator/);
    await expectNoMoreRequests(club);
    expect(failures(club)).toHaveLength(1);

    club.discord.setThread(club.channel, { locked: false });
    await club.players[2].press("More", club.board);
    await expectInStep(club);
  });
});

describe.each([
  { permission: "ViewChannel", name: "View Channel", inThread: false },
  { permission: "SendMessages", name: "Send Messages", inThread: false },
  { permission: "SendMessagesInThreads", name: "Send Messages in Threads", inThread: true },
  { permission: "EmbedLinks", name: "Embed Links", inThread: false },
] as const)("without $name", ({ permission, name, inThread }) => {
  test("play goes on by replies, and the permission is named", async () => {
    const club = await atLastBid({ inThread });
    await club.restart();
    club.discord.deny(club.channel, [permission]);
    await club.players[1].press(CARD);
    expect(toldTo(club.players[1])).toContain(`**${name}**`);
    expect(saying(club, REVEAL)).toHaveLength(1);
    await expectNoMoreRequests(club);

    club.discord.deny(club.channel, []);
    await club.players[2].command("scene join");
    await expectInStep(club);
  });

  test("a bid by DM is kept, and revealed once it is given back", async () => {
    const club = await atLastBid({ inThread });
    club.discord.deny(club.channel, [permission]);
    await bidByDm(club);
    expect(toldTo(club.players[1])).toContain(`**${name}**`);
    await club.players[2].press("More", club.board);
    await expectNoMoreRequests(club);
    expect(failures(club)).toHaveLength(1);

    club.discord.deny(club.channel, []);
    await club.players[2].press("More", club.board);
    await expectInStep(club);
  });
});

test("without Attach Files the reveal comes without its picture, which returns with it", async () => {
  const club = await atLastBid({ pictures: true });
  club.discord.deny(club.channel, ["AttachFiles", "ReadMessageHistory"]);
  await bidByDm(club);
  await expectInStep(club);
  expect(saying(club, REVEAL)[0].attachments).toEqual([]);

  club.discord.deny(club.channel, []);
  await club.players[0].command("hand");
  expect(club.players[0].screen.attachments).toHaveLength(1);
});
