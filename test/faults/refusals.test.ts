import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";
import { openGame, startTestServer, wordsOf } from "../support/discord.ts";
import {
  atElection,
  atLastBid,
  bidInChannel,
  dmOf,
  drained,
  expectInStep,
  failures,
  NO_RETRY,
  POST,
  REVEAL,
  saying,
  toldTo,
} from "./support/scene.ts";

const SPEAK = "POST /webhooks/:webhook/:token";
const linesIn = ({ discord }, channel) =>
  discord.messages(channel).filter(({ webhook }) => webhook);
const inDm = ({ discord }) => ({
  when: ({ channelId }) =>
    discord.channels().some(({ id, kind }) => id === channelId && kind === "dm"),
});

describe.each(["explicit", "uploadsLimited", "tooLarge", "invalidJson"])(
  "an upload refused as %s",
  (error) => {
    test("costs a picture, and not the hands, the news, a line or a pause", async () => {
      const server = await atLastBid({ pictures: true });
      const [tabby, calico] = server.players;
      server.discord.faults.refuseUploads(error);
      await bidInChannel(server);
      await tabby.command("say", { text: "Is that snow?" });
      await calico.command("pause");
      await drained(server);
      expect(failures(server).length).toBeGreaterThan(2);
      expect(saying(server, REVEAL)).toHaveLength(1);
      expect(linesIn(server, server.channel).map(wordsOf)).toEqual(["Is that snow?"]);
      expect(wordsOf(server.board)).toMatch(/paused/i);
      expect(dmOf(calico, server.channel).attachments).toEqual([]);
    });

    test("leaves /portrait open, and an export explained", async () => {
      const server = await openGame("gray-city");
      const [, calico] = server.players;
      server.discord.faults.refuseUploads(error);
      await calico.command("portrait");
      expect(calico.reads).toContain("Discord would not take this portrait");
      expect(calico.screen.components.length).toBeGreaterThan(0);
      await calico.command("game export");
      expect(toldTo(calico)).toContain("Discord would not take the file");
    });
  },
);

describe("no item holds up those behind it", () => {
  test("a line that Discord will never take gives way to a word that it is in the story", async () => {
    const server = await atElection();
    const [tabby, calico] = server.players;
    server.expectsErrors = true;
    server.discord.faults.refuse("invalidJson", { route: SPEAK, times: 1 });
    server.discord.faults.refuse("invalidJson", { route: POST, times: 1 });
    await tabby.command("say", { text: "Never" });
    await calico.command("say", { text: "Later" });
    await drained(server);
    expect(server.said).toMatch(/in \*\*Story\*\*[\s\S]*Later/);
  });

  test("news that can't be worded is left out alone", async () => {
    const server = await atElection(NO_RETRY);
    const [tabby] = server.players;
    const { key } = server.bot.store.tables.latestIn(server.channel.id);
    server.expectsErrors = true;
    const unfit = { events: [{ by: "p1", event: { type: "revealed-by-mistake" } }] };
    server.bot.store.outbox.enqueue(key, "board", JSON.stringify(unfit));
    await tabby.command("pause", { line: "Thunder" });
    await drained(server);
    expect(server.said).toContain("Some news could not be read");
    expect(server.said).toContain("Thunder");
  });

  test("whispers whose DM keeps failing wait behind the news, and keep their own order", async () => {
    const server = await atElection(NO_RETRY);
    const [tabby, calico] = server.players;
    const lift = server.discord.faults.serverError(inDm(server));
    for (const text of ["First", "Second"])
      await tabby.command("whisper", { player: calico, text });
    await tabby.command("say", { text: "Out loud" });
    expect(toldTo(tabby)).toBe("");
    expect(server.said).toContain("Out loud");
    lift();
    await tabby.command("game status");
    await drained(server);
    expect(
      calico.dms
        .map(wordsOf)
        .join()
        .match(/First|Second/g),
    ).toEqual(["First", "Second"]);
  });

  test("a line whose webhook keeps failing goes plainly", async () => {
    const server = await atElection();
    server.discord.faults.serverError({ route: SPEAK });
    await server.players[0].command("say", { text: "Anyone there?" });
    await drained(server);
    expect(server.said.match(/Anyone there\?/g)).toHaveLength(1);
  });
});

describe.each([false, true])("a webhook that an admin has moved, in a thread: %s", (inThread) => {
  async function afterOneLine() {
    const server = await atElection({ inThread });
    const { discord } = server;
    await server.players[0].command("say", { text: "Before" });
    const home =
      discord.channels().find(({ id }) => id === server.channel.parentId) ?? server.channel;
    const elsewhere = discord.addChannel(server.guild, "elsewhere");
    return {
      server,
      elsewhere,
      move: () => discord.moveWebhook(discord.webhooks(home)[0], elsewhere),
    };
  }

  test("is replaced, and no line goes astray", async () => {
    const { server, elsewhere, move } = await afterOneLine();
    move();
    await server.players[0].command("say", { text: "After" });
    expect(linesIn(server, server.channel).map(wordsOf)).toEqual(["Before", "After"]);
    expect(
      server.discord.log.requests.filter(
        ({ channelId, route }) => channelId === elsewhere.id && route === SPEAK,
      ),
    ).toEqual([]);
    expect(server.state.stage).not.toBe("over");
  });

  test("at the very last moment has its line taken back", async () => {
    const { server, elsewhere, move } = await afterOneLine();
    server.discord.faults.slow({ route: SPEAK, ms: 1, times: 1, when: () => move() ?? true });
    await server.players[0].command("say", { text: "After" });
    expect(linesIn(server, server.channel).map(wordsOf)).toEqual(["Before", "After"]);
    expect(server.discord.messages(elsewhere)).toEqual([]);
    expect(server.state.stage).not.toBe("over");
  });
});

test("a stray 10003 ends no game whose channel is still there", async () => {
  const server = await atLastBid();
  server.discord.faults.refuse("unknownChannel", { route: POST, times: 1 });
  await bidInChannel(server);
  await expectInStep(server);
  expect(failures(server, POST)).toHaveLength(1);
  expect(server.state.stage).not.toBe("over");
});

test.each([4000, 60_000])(
  "a pause goes ahead of speech that has to wait %i ms",
  async (retryAfterMs) => {
    const server = await atElection();
    const { discord, channel } = server;
    const [tabby, calico] = server.players;
    const lift = discord.faults.rateLimit({ route: SPEAK, retryAfterMs, scope: "shared" });
    for (const text of ["One", "Two"]) await tabby.person.command(channel, "say", { text });
    await discord.until(() => failures(server, SPEAK).length > 0);
    // Each line brings one try. A third would mean that the pause had sat out a wait.
    const tries = new Promise((resolve) =>
      discord.watch(({ message }) => {
        if (!/paused/i.test(wordsOf(message)) || message.onlyFor) return;
        lift();
        resolve(failures(server, SPEAK).length);
      }),
    );
    await calico.person.command(channel, "pause");
    expect(await tries).toBeLessThanOrEqual(2);
    await drained(server);
    expect(server.said).toMatch(/paused[\s\S]*One[\s\S]*Two/i);
  },
);

test.each(["cloudflare", "page"])("a 403 from Cloudflare (%s) closes nobody's DMs", async (how) => {
  const server = await atLastBid();
  const { faults } = server.discord;
  const before = wordsOf(dmOf(server.players[1], server.channel));
  const target = { ...inDm(server), times: 12 };
  if (how === "page") faults.block(target);
  else faults.refuse("cloudflare", target);
  await bidInChannel(server);
  await expectInStep(server);
  expect(failures(server)).toHaveLength(12);
  expect(wordsOf(dmOf(server.players[1], server.channel))).not.toBe(before);
});

test("a retry whose first message has been deleted posts afresh", async () => {
  const server = await atLastBid(NO_RETRY);
  const { discord } = server;
  const lift = discord.faults.serverError({ route: POST, channel: server.channel, after: true });
  await bidInChannel(server);
  lift();
  for (const message of saying(server, REVEAL)) discord.deleteMessage(message);
  await server.restart();
  await drained(server);
  expect(failures(server, POST).at(-1).code).toBe(10008);
  expect(saying(server, REVEAL)).toHaveLength(1);
});

test("slow mode holds each speaker, unless they may bypass it", async () => {
  const server = await atElection();
  const [tabby, calico, manx] = server.players;
  manx.person.user.moderator = true;
  server.discord.setSlowMode(server.channel, 30);
  for (const player of server.players)
    for (const count of [1, 2]) await player.command("say", { text: `${player.name} ${count}` });
  expect(tabby.reads).toMatch(/slow mode[\s\S]*Tabby 2/);
  server.now += 29_000;
  await calico.command("say", { text: "Calico 3" });
  server.now += 1000;
  await calico.command("say", { text: "Calico 4" });
  expect(linesIn(server, server.channel).map(wordsOf)).toEqual([
    "Tabby 1",
    "Calico 1",
    "Manx 1",
    "Manx 2",
    "Calico 4",
  ]);
});

test("nothing is purged during an outage, in which the bot may have been invited back", async () => {
  const server = await openGame("gray-city");
  const { discord, guild, bot } = server;
  discord.setPresence(guild, "removed");
  await discord.until(() => server.bot.client.guilds.cache.size === 0);
  const lifts = ["first", "resume"].map((host) => discord.faults.gatewayDown(host));
  discord.faults.dropGateway();
  await discord.until(() => server.logged.some(({ msg }) => msg === "Reconnecting to Discord"));
  discord.setPresence(guild, "present");
  await server.wait(31 * 24);
  expect(bot.client.isReady()).toBe(true);
  for (const lift of lifts) lift();
  await discord.until(() => bot.client.guilds.cache.size === 1);
  await server.wait(1);
  expect(bot.store.tables.latestIn(server.channel.id)).toBeDefined();
});

test("an app with Activities on starts, keeps its Entry Point, and registers only once", async () => {
  const server = await startTestServer({ prepare: ({ discord }) => discord.switchOnActivities() });
  await server.restart();
  expect(server.discord.commands().map(({ name }) => name)).toEqual(
    expect.arrayContaining(["launch", "game"]),
  );
  expect(server.discord.log.requests.filter(({ route }) => route.startsWith("PUT"))).toHaveLength(
    1,
  );
});

describe("uploads", () => {
  /** Every download waits until it is let go. */
  async function withHeldDownloads() {
    const server = await openGame("gray-city");
    const png = createCanvas(8, 8).toBuffer("image/png");
    const real = globalThis.fetch;
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    vi.spyOn(globalThis, "fetch").mockImplementation((...given) => held.then(() => real(...given)));
    const upload = ({ person }) =>
      person.command(server.channel, "portrait", { image: server.discord.upload("cat.png", png) });
    return { server, upload, release };
  }

  test("one that is cut short leaves word of what to do, and no “thinking”", async () => {
    const { server, upload, release } = await withHeldDownloads();
    const { message } = await upload(server.players[1]);
    expect(message).toMatchObject({
      loading: false,
      content: expect.stringContaining("try again"),
    });
    release();
    await server.bot.idle();
    expect(wordsOf(server.discord.current(message))).not.toContain("try again");
  });

  test("one member's many leave room for another's", async () => {
    const { server, upload, release } = await withHeldDownloads();
    const [, calico, manx] = server.players;
    const many = [];
    for (let count = 0; count < 5; count++) many.push(await upload(calico));
    const { message } = await upload(manx);
    expect(many.slice(1).map((each) => each.message.content)).toEqual(
      Array(4).fill(expect.stringContaining("your last file")),
    );
    release();
    await server.bot.idle();
    expect(server.discord.current(message).attachments).toHaveLength(1);
  });
});
