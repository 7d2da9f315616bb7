import { describe, expect, test } from "vitest";
import type { Channel } from "../../src/practice/loopback/index.ts";
import { openGame, startTestServer, type TestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { audit, isPointer } from "./support/audit.ts";
import {
  atElection,
  atLastBid,
  bidByDm,
  CALLBACK,
  dmOf,
  drained,
  EDIT,
  expectInStep,
  IN_STEP,
  NO_RETRY,
  POST,
  REVEAL,
  saying,
} from "./support/scene.ts";

/** Leaves the database as a kill would, just after Discord took a reply. */
async function unnoted(server: TestServer, act: () => Promise<unknown>) {
  const writes = ["INSERT ON posts", "UPDATE ON posts", "DELETE ON outbox"];
  const { $client } = server.bot.store.db;
  for (const [at, write] of writes.entries())
    $client.exec(`CREATE TRIGGER lose${at} BEFORE ${write} BEGIN SELECT RAISE(IGNORE); END`);
  await act();
  await server.bot.idle();
  for (const at of writes.keys()) $client.exec(`DROP TRIGGER lose${at}`);
}

const HISTORY = "GET /channels/:channel/messages";
const EXECUTE = "POST /webhooks/:webhook/:token";
const NONCE_GONE_MS = 3 * 60_000;

/** The messages that `act` posts arrive, and the bot never hears that they did. */
async function unanswered(
  { discord }: TestServer,
  act: () => Promise<unknown>,
  target: object = {},
) {
  const lift = discord.faults.serverError({ route: POST, after: true, ...target });
  await act();
  lift();
}

/** The bot is down for longer than Discord remembers a nonce. */
async function longOutage(server: TestServer, meanwhile?: () => void) {
  await server.bot.stop();
  server.discord.advance(NONCE_GONE_MS);
  meanwhile?.();
  await server.start();
  await drained(server);
}

/** The action is saved, and none of its news gets out. */
async function unsent({ discord }: TestServer, act: () => Promise<unknown>) {
  const lift = discord.faults.serverError({ when: ({ route }) => route !== CALLBACK });
  await act();
  lift();
}

/** It opens a message of its own. */
const pause = ({ players }: TestServer) => players[0].command("pause");

const open = ({ players }: TestServer) => players[0].command("game start", { game: "gray-city" });

test("a reply that arrived just before a crash is removed once it is posted again", async () => {
  const server = await startTestServer();
  await open(server);
  await unnoted(server, () => server.players[1].command("join", { character: "random" }));
  const reply = server.board;
  await server.restart();
  await expectInStep(server);
  expect(server.discord.current(reply)).toBeUndefined();
});

longTest(
  "where the bot may not read the channel, that reply stays, and the board still comes",
  async () => {
    const server = await startTestServer();
    server.discord.deny(server.channel, ["ReadMessageHistory"]);
    await unnoted(server, () => open(server));
    await server.restart();
    await drained(server);
    expect(audit(server.discord, server.bot.store, server.channel)).toMatchObject({
      problems: [],
      strays: 1,
    });
  },
);

describe("a board that arrived unnoted", () => {
  async function revealed() {
    const server = await atLastBid(NO_RETRY);
    await unanswered(server, () => bidByDm(server));
    return { server, stray: saying(server, REVEAL)[0] };
  }

  test.each(cases([0, 250]))(
    "is kept, and pings nobody again, under %i lines of chat",
    async (lines) => {
      const { server, stray } = await revealed();
      for (let line = 0; line < lines; line++)
        server.players[0].person.say(server.channel, "Hello?");
      expect(await server.pingsDuring(() => longOutage(server))).toEqual([]);
      expect(saying(server, REVEAL).map(({ id }) => id)).toEqual([stray.id]);
      await expectInStep(server);
    },
  );

  longTest("goes when its news is posted in a message ahead of the new board", async () => {
    const { server, stray } = await revealed();
    await unsent(server, () => pause(server));
    await longOutage(server);
    expect(server.discord.current(stray)).toBeUndefined();
    expect(saying(server, REVEAL)).toMatchObject([{ components: [] }]);
    await expectInStep(server);
  });

  longTest("goes when its nonce finds it, and Discord refuses to bring it up to date", async () => {
    const { server, stray } = await revealed();
    server.discord.faults.refuseEdits({ when: ({ messageId }) => messageId === stray.id });
    await pause(server);
    expect(server.discord.current(stray)).toBeUndefined();
    await expectInStep(server);
  });

  longTest("is not posted again while the channel's history fails", async () => {
    const { server } = await revealed();
    const lift = server.discord.faults.serverError({ route: HISTORY });
    server.discord.advance(NONCE_GONE_MS);
    await server.restart();
    expect(saying(server, REVEAL)).toHaveLength(1);
    lift();
    await server.restart();
    await expectInStep(server);
  });

  longTest("is removed after a restart if its removal failed", async () => {
    const { server, stray } = await revealed();
    await unsent(server, () => pause(server));
    const lift = server.discord.faults.serverError({ route: /^DELETE/ });
    server.discord.advance(NONCE_GONE_MS);
    await server.restart();
    expect(server.discord.current(stray)).toBeDefined();
    lift();
    await server.restart();
    await expectInStep(server);
  });

  longTest("is found with no restart, if a reply's fate could not be learned", async () => {
    const server = await startTestServer();
    server.discord.faults.serverError({ route: CALLBACK, after: true, times: 3 });
    server.discord.faults.serverError({ route: /^GET \/webhooks/ });
    await open(server);
    expect(server.posts).toHaveLength(1);
    await expectInStep(server);
  });

  longTest("keeps the news that it took from a board which a power cut left noted", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    const [tabby, calico] = server.players;
    // The note that a panel replies to that board is lost with the board's own.
    server.expectsHazards = true;
    await server.wait(1);
    const first = server.board;
    await unnoted(server, () => tabby.command("spotlight", { player: calico }));
    expect(server.discord.current(first)).toBeUndefined();
    await unsent(server, () => pause(server));
    await longOutage(server);
    await expectInStep(server);
  });
});

describe("news that takes several messages", () => {
  /** The reveal is in a message of its own, and the board after it has failed. */
  async function halfPosted() {
    const server = await atLastBid(NO_RETRY);
    await unsent(server, () => bidByDm(server));
    const lift = server.discord.faults.serverError({
      route: POST,
      when: () => saying(server, REVEAL).length > 0,
    });
    await pause(server);
    lift();
    const [ahead] = saying(server, REVEAL);
    expect(ahead.components).toEqual([]);
    return { server, ahead };
  }

  test("goes on from where it stopped, after a long outage", async () => {
    const { server, ahead } = await halfPosted();
    await longOutage(server);
    expect(saying(server, REVEAL)).toEqual([ahead]);
    await expectInStep(server);
  });

  test("keeps each, if the game ended while they waited", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    const [tabby, calico] = server.players;
    const lift = server.discord.faults.serverError({
      route: /^POST \/(channels|webhooks\/:webhook)/,
    });
    await calico.command("move", { goal: "Leap the canal", dice: 3 });
    await calico.command("say", { text: "Mrrp." });
    // It has no news, so it only redraws the board.
    await tabby.loadsPack("pack: 1\ngame: gray-city\nscenes:\n  - name: Rain\n    text: Wet.\n");
    await calico.command("say", { text: "Mew." });
    await tabby.command("game end", { now: true });
    lift();
    await longOutage(server);
    expect(saying(server, "Leap the canal")).toHaveLength(1);
    await expectInStep(server);
  });

  longTest("does so by replies, where the bot has lost sight of the channel", async () => {
    const { server, ahead } = await halfPosted();
    server.discord.deny(server.channel, ["ViewChannel"]);
    await server.players[1].command("game status");
    expect(server.bot.store.outbox.backlog()).toBe(0);
    expect(saying(server, REVEAL)).toEqual([ahead]);
  });

  longTest("is removed if replies repeat it after a restart", async () => {
    const { server } = await halfPosted();
    server.discord.deny(server.channel, ["SendMessages"]);
    await server.restart();
    await server.players[1].command("game status");
    expect(saying(server, REVEAL)).toHaveLength(1);
    await expectInStep(server);
  });
});

describe("what is no stray", () => {
  test("an earlier game's messages, though the new game's first news repeats their words", async () => {
    const server = await startTestServer({
      bot: { ...NO_RETRY.bot, newSeed: () => "0".repeat(64) },
    });
    const [tabby] = server.players;
    await open(server);
    await tabby.command("pause", { line: "Spiders" });
    await tabby.command("game end", { now: true });
    const before = server.posts;
    await unnoted(server, () => open(server));
    await longOutage(server);
    expect(server.board.content).toContain(before[0].content.split("\n")[0]);
    expect(server.posts.slice(0, -1).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
  });

  longTest("the board, when its record is damaged", async () => {
    const server = await atLastBid(NO_RETRY);
    const { board, bot, channel } = server;
    await unsent(server, () => bidByDm(server));
    bot.store.outbox.putPost(bot.store.tables.latestIn(channel.id).key, "board", "{");
    await longOutage(server);
    expect(server.discord.current(board)).toEqual(board);
    expect(saying(server, REVEAL)).toHaveLength(1);
  });
});

describe("a DM that arrived unnoted", () => {
  async function replaced() {
    const server = await atElection(NO_RETRY);
    const [tabby] = server.players;
    server.discord.deleteMessage(dmOf(tabby, server.channel));
    await unanswered(server, () => tabby.command("hand"), { channel: tabby.person.dm });
    return { server, tabby, stray: dmOf(tabby, server.channel) };
  }

  test("is each player's only one, after a long outage", async () => {
    const server = await startTestServer(NO_RETRY);
    const [tabby] = server.players;
    await tabby.command("game start", { game: "laser-kittens" });
    for (const player of server.players) await player.command("join", { character: "random" });
    await unanswered(server, () => tabby.command("game begin"));
    const ids = () => server.players.map(({ dms }) => dms.map(({ id }) => id));
    const before = ids();
    expect(before.map(({ length }) => length)).toEqual([1, 1, 1]);
    await longOutage(server);
    expect(ids()).toEqual(before);
    await expectInStep(server);
  });

  longTest("is brought up to date, if play has moved on", async () => {
    const { server, tabby, stray } = await replaced();
    await unsent(server, () => tabby.command("captain", { premise: "Snow in the garden" }));
    await longOutage(server);
    expect(tabby.dms).toMatchObject([{ id: stray.id }]);
    await expectInStep(server);
  });

  longTest("is not left beside a new one when Discord refuses one edit", async () => {
    const { server, tabby, stray } = await replaced();
    const when = ({ messageId }) => messageId === stray.id;
    server.discord.faults.refuseEdits({ route: EDIT, when, times: 1 });
    await tabby.command("captain", { premise: "Snow in the garden" });
    await server.restart();
    await expectInStep(server);
  });
});

describe("what arrived unnoted in a channel that the game then leaves", () => {
  /** The move is saved, and the bot stops before it has sent any more. */
  async function moveAway(server: TestServer) {
    const old = server.channel;
    server.channel = server.discord.addChannel(server.guild);
    const table = server.bot.store.tables.latestIn(old.id).id;
    await unsent(server, async () =>
      (await server.players[0].command("game move", { table })).press("Move it here"),
    );
    return old;
  }

  const postsIn = ({ discord }: TestServer, channel: Channel) =>
    discord.messages(channel).filter(({ onlyFor }) => !onlyFor);

  async function expectMoved(server: TestServer, old: Channel) {
    await longOutage(server);
    const { discord, bot, channel } = server;
    expect(audit(discord, bot.store, channel, [], undefined, [old])).toEqual(IN_STEP);
    expect(postsIn(server, old).filter(isPointer)).toHaveLength(1);
  }

  test("goes if it is a board, since the new channel gets its news", async () => {
    const server = await atLastBid(NO_RETRY);
    await unanswered(server, () => bidByDm(server));
    await expectMoved(server, await moveAway(server));
  });

  test("goes if it is news alone", async () => {
    const server = await atLastBid(NO_RETRY);
    await unsent(server, () => bidByDm(server));
    await unsent(server, () => pause(server));
    await unanswered(server, () => server.restart());
    expect(saying(server, REVEAL)).toMatchObject([{ components: [] }]);
    await expectMoved(server, await moveAway(server));
  });

  test("is not posted again if it is the pointer", async () => {
    const server = await atLastBid(NO_RETRY);
    const old = await moveAway(server);
    await unanswered(server, () => server.restart());
    expect(postsIn(server, old).filter(isPointer)).toHaveLength(1);
    await expectMoved(server, old);
  });

  test("is kept if it is a line, and not said again", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    const say = () => server.players[1].command("say", { text: "Mrrp." });
    await unanswered(server, say, { route: EXECUTE });
    const old = await moveAway(server);
    await expectMoved(server, old);
    const [line] = postsIn(server, old).filter(({ content }) => content === "Mrrp.");
    expect(server.bot.store.passages.byMessage(line.id).channelId).toBe(old.id);
    expect(saying(server, "Mrrp.")).toEqual([]);
  });
});

describe("speech that arrived unnoted", () => {
  const saidOnce = (server: TestServer) => expect(server.said.match(/Mrrp/g)).toHaveLength(1);
  const say = ({ players }: TestServer) => players[1].command("say", { text: "Mrrp." });

  test.each(cases([[["ManageWebhooks"]], [[]]]))(
    "as a plain post is kept after a long outage (then denied: %j)",
    async (denied) => {
      const server = await openGame("gray-city", NO_RETRY);
      server.discord.deny(server.channel, ["ManageWebhooks"]);
      await unanswered(server, () => say(server));
      await longOutage(server, () => server.discord.deny(server.channel, denied));
      saidOnce(server);
      expect(server.bot.store.passages.byMessage(server.posts.at(-1).id)?.text).toBe("Mrrp.");
    },
  );

  longTest("in plain text is kept after a long outage", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    await (await server.players[0].command("game settings")).press("Turn plain text on");
    server.discord.deny(server.channel, ["ManageWebhooks"]);
    await unanswered(server, () => say(server));
    await longOutage(server);
    saidOnce(server);
  });

  longTest("by the webhook is kept under 150 lines of chat", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    await unanswered(server, () => say(server), { route: EXECUTE });
    for (let line = 0; line < 150; line++) server.players[0].person.say(server.channel, "Hello?");
    await longOutage(server);
    saidOnce(server);
  });

  longTest(
    "leaves the channel if it has been erased meanwhile, and the line before stays",
    async () => {
      const server = await openGame("gray-city", NO_RETRY);
      const [, calico, manx] = server.players;
      await manx.command("say", { text: "This stays." });
      await unanswered(server, () => say(server), { route: EXECUTE });
      const lift = server.discord.faults.serverError({ route: HISTORY });
      await (await (await calico.command("preferences")).press("Erase my data")).press(/^Erase/);
      saidOnce(server);
      lift();
      await longOutage(server);
      expect(server.said).not.toContain("Mrrp");
      expect(server.said).toContain("This stays.");
    },
  );

  longTest("as a whisper is kept, and the same words whispered again still go", async () => {
    const server = await openGame("gray-city", NO_RETRY);
    const [tabby, calico] = server.players;
    const whisper = () => tabby.command("whisper", { player: calico, text: "Under the mat." });
    await unanswered(server, whisper);
    await longOutage(server);
    expect(calico.dms).toHaveLength(1);
    await unsent(server, whisper);
    await longOutage(server);
    expect(calico.dms).toHaveLength(2);
  });
});
