import { describe, expect, test } from "vitest";
import { startTestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import {
  atElection,
  atLastBid,
  bidByDm,
  bidInChannel,
  CARD,
  deal,
  dmOf,
  drained,
  expectInStep,
  expectNoMoreRequests,
  failures,
  POST,
  REVEAL,
  saying,
  toldTo,
  WAYS,
} from "./support/scene.ts";

describe("a deleted message", () => {
  test("the board comes back with the next move, or with /game status", async () => {
    const server = await atElection();
    const [tabby, calico] = server.players;
    await tabby.command("captain", { premise: "Snow in the garden" });
    const deleted = [];
    for (const move of [() => tabby.press(CARD), () => calico.command("game status")]) {
      deleted.push(server.board);
      server.discord.deleteMessage(server.board);
      await move();
      await expectInStep(server, deleted);
    }
    await expectNoMoreRequests(server);
  });

  test("a DM comes back when the hand changes, or with /hand", async () => {
    const server = await atLastBid();
    const [tabby] = server.players;
    for (const move of [() => bidInChannel(server), () => tabby.command("hand")]) {
      server.discord.deleteMessage(tabby.dms[0]);
      await move();
      await expectInStep(server);
    }
  });
});

describe("a game whose channel is deleted", () => {
  const noticesTo = ({ dms }) => dms.filter((dm) => labelsOf(dm).includes("Show the game"));

  /** Only its host is told, every hand says that it waits, and it goes on in a new channel. */
  async function expectToWait(server, { state }) {
    const [tabby] = server.players;
    await server.discord.until(() => noticesTo(tabby).length > 0);
    await drained(server);
    expect(server.players.map((player) => noticesTo(player).length)).toEqual([1, 0, 0]);
    for (const { dms } of server.players)
      for (const dm of dms) expect(wordsOf(dm)).toMatch(/channel was deleted.*\/game move/s);
    await expectNoMoreRequests(server);

    server.channel = server.discord.addChannel(server.guild);
    await (await tabby.command("game move", { table: "laser" })).press("Move it here");
    if (state) expect(server.state).toEqual(state);
    for (const player of server.players) expect(dmOf(player, server.channel)).toBeDefined();
  }

  test.each(cases(["in play", "paused"]))("waits for another (%s)", async (how) => {
    const server = await atLastBid();
    if (how === "paused") await server.players[2].command("pause");
    const { state } = server;
    server.discord.deleteChannel(server.channel);
    await expectToWait(server, { state });
    expect(failures(server)).toEqual([]);
  });

  test("takes no bid by DM meanwhile", async () => {
    const server = await atLastBid();
    const [{ state }, calico] = [server, server.players[1]];
    const hand = dmOf(calico, server.channel);
    server.discord.deleteChannel(server.channel);
    await server.discord.until(() => noticesTo(server.players[0]).length > 0);
    expect((await calico.press(CARD, hand)).reads).toContain("channel was deleted");
    expect((await calico.command("bid", { card: "7s" }, calico.person.dm)).reads).not.toBe("");
    await expectToWait(server, { state });
  });

  test.each(cases(["channel", "thread's parent", "private thread's parent"]))(
    "is noticed at the start, if its %s went while the bot was offline",
    async (what) => {
      const server = await startTestServer();
      const { discord, channel: parent } = server;
      if (what !== "channel")
        server.channel = what.startsWith("private")
          ? discord.addPrivateThread(parent)
          : discord.addThread(parent);
      await server.players[0].person.say(server.channel, `<@${discord.bot.id}>`);
      await deal(server, server.channel);
      const { state } = server;
      await server.bot.stop();
      discord.deleteChannel(parent);
      await server.start();
      await expectToWait(server, { state });
    },
  );

  test("is noticed at the next bid by DM, if its thread went while the bot was offline", async () => {
    const server = await atLastBid({ inThread: true });
    await server.bot.stop();
    server.discord.deleteChannel(server.channel);
    await server.start();
    await bidByDm(server);
    expect(toldTo(server.players[1])).toContain("channel has been deleted");
    await expectToWait(server, {});
    expect(server.state.phase.name).not.toBe("election");
  });
});

describe("a thread", () => {
  test.each(
    cases([
      { move: "a bid by DM", make: ({ players: [tabby] }) => tabby.press(CARD, tabby.dms[0]) },
      { move: "a press on the board", make: ({ players }) => players[2].press("Pass") },
    ]),
  )("that is archived is reopened by $move", async ({ make }) => {
    const server = await atElection({ inThread: true });
    await server.players[0].command("captain", { premise: "Snow in the garden" });
    server.discord.setThread(server.channel, { archived: true });
    await make(server);
    expect(server.channel.archived).toBe(false);
    await expectInStep(server);
  });

  test.each(cases(WAYS))(
    "that is locked keeps a bid $way until it is unlocked",
    async ({ bid }) => {
      const server = await atLastBid({ inThread: true });
      server.discord.setThread(server.channel, { locked: true });
      await bid(server);
      expect(toldTo(server.players[1])).toMatch(/saved.*locked.*Ask a moderator/);
      await expectNoMoreRequests(server);
      expect(failures(server)).toHaveLength(1);

      server.discord.setThread(server.channel, { locked: false });
      await server.players[2].press("More", server.board);
      await expectInStep(server);
    },
  );
});

describe.each(
  cases([
    { permission: "ViewChannel", name: "View Channel", inThread: false },
    { permission: "SendMessages", name: "Send Messages", inThread: false },
    { permission: "SendMessagesInThreads", name: "Send Messages in Threads", inThread: true },
    { permission: "EmbedLinks", name: "Embed Links", inThread: false },
  ] as const),
)("without $name", ({ permission, name, inThread }) => {
  test("play goes on by replies, and the permission is named", async () => {
    const server = await atLastBid({ inThread });
    await server.restart();
    server.expectsHazards = true;
    server.discord.deny(server.channel, [permission]);
    await server.players[1].press(CARD);
    expect(toldTo(server.players[1])).toContain(`**${name}**`);
    expect(saying(server, REVEAL)).toHaveLength(1);
    await expectNoMoreRequests(server);

    server.discord.deny(server.channel, []);
    await server.players[2].command("scene join");
    await expectInStep(server);
  });

  test("a command that holds no secret is answered in public, with no post tried", async () => {
    const server = await atLastBid({ inThread });
    server.discord.deny(server.channel, [permission]);
    await bidByDm(server);
    await server.players[2].command("game status");
    expect(saying(server, REVEAL)).toHaveLength(1);
    expect(failures(server, POST)).toHaveLength(1);
  });

  test("a bid by DM is kept, and revealed once it is given back", async () => {
    const server = await atLastBid({ inThread });
    server.discord.deny(server.channel, [permission]);
    await bidByDm(server);
    expect(toldTo(server.players[1])).toContain(`**${name}**`);
    await server.players[2].press("More", server.board);
    await expectNoMoreRequests(server);
    expect(failures(server)).toHaveLength(1);

    server.discord.deny(server.channel, []);
    await server.players[2].press("More", server.board);
    await expectInStep(server);
  });
});

test("without Attach Files the reveal comes without its picture, which returns with it", async () => {
  const server = await atLastBid({ pictures: true });
  server.discord.deny(server.channel, ["AttachFiles", "ReadMessageHistory"]);
  await bidByDm(server);
  await expectInStep(server);
  expect(saying(server, REVEAL)[0].attachments).toEqual([]);

  server.discord.deny(server.channel, []);
  await server.players[0].command("hand");
  expect(server.players[0].screen.attachments).toHaveLength(1);
});

describe("a private thread that the bot has not been added to", () => {
  async function inPrivateThread() {
    const server = await startTestServer();
    server.channel = server.discord.addPrivateThread(server.channel);
    const addBot = () =>
      server.players[0].person.say(server.channel, `<@${server.discord.bot.id}>`);
    const start = () => server.players[0].command("game start", { game: "laser-kittens" });
    return { server, addBot, start };
  }

  test("/game start says how to add it, unless that is done", async () => {
    const { start } = await inPrivateThread();
    expect(toldTo(await start())).toContain("Mention me");
    const added = await inPrivateThread();
    added.addBot();
    expect(toldTo(await added.start())).toBe("");
  });

  test("a pause names no permission, and is posted as soon as the bot is added", async () => {
    const { server, addBot, start } = await inPrivateThread();
    const [tabby] = server.players;
    await start();
    await tabby.command("pause");
    expect(toldTo(tabby)).toMatch(/saved.*private thread.*Mention me/);
    expect(toldTo(tabby)).not.toContain("View Channel");
    addBot();
    await expectInStep(server);
    expect(saying(server, "has paused").map(({ cause }) => cause)).toEqual([undefined]);
  });
});
