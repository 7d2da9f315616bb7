import { describe, expect, test } from "vitest";
import { startTestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { audit } from "./support/audit.ts";
import { behindGate } from "./support/gate.ts";
import {
  ANY_EDIT,
  atElection,
  atLastBid,
  bidAllButOne,
  bidByDm,
  bidInChannel,
  CALLBACK,
  CARD,
  deal,
  dmOf,
  expectInStep,
  expectNoMoreRequests,
  failures,
  IN_STEP,
  NO_RETRY,
  POST,
  REVEAL,
  saying,
  toldTo,
  WAYS,
} from "./support/scene.ts";

describe("429s", () => {
  test.each(cases(["user", "global"] as const))("of %s scope are waited out", async (scope) => {
    const server = await atLastBid();
    for (const route of [CALLBACK, POST])
      server.discord.faults.rateLimit({ route, scope, retryAfterMs: 0, times: 2 });
    await bidByDm(server);
    expect(server.players[1].last.kind).not.toBe("expired");
    expect(failures(server)).toHaveLength(4);
    await expectInStep(server);
  });

  test("a wait of an hour is obeyed, and replies carry the game meanwhile", async () => {
    const server = await atLastBid();
    const { channel, discord, players } = server;
    discord.faults.rateLimit({ route: POST, channel, retryAfterMs: 3_600_000 });
    await bidByDm(server);
    expect(toldTo(players[1])).toMatch(/saved.*keep trying/);
    await expectNoMoreRequests(server);
    expect(failures(server)).toHaveLength(1);

    await players[2].command("game status");
    await expectInStep(server);
  });
});

longTest.each([
  { fault: "429s", strike: (faults, at) => faults.rateLimit({ ...at, retryAfterMs: 0 }) },
  { fault: "5xx", strike: (faults, at) => faults.serverError(at) },
])(
  "endless $fault end in 13 rounds of 3 tries, and any press takes it up again",
  async ({ strike }) => {
    const server = await atLastBid({ bot: { firstRetryMs: 0 } });
    const lift = strike(server.discord.faults, { route: POST, channel: server.channel });
    await bidByDm(server);
    await server.discord.until(() => failures(server).length >= 39, 60_000);
    await expectNoMoreRequests(server);
    expect(failures(server)).toHaveLength(39);

    lift();
    await server.players[2].press("More", server.board);
    await expectInStep(server);
  },
);

describe("5xx before taking effect", () => {
  test.each(cases(WAYS))("a bid $way is revealed once when Discord is back", async ({ bid }) => {
    const server = await atLastBid();
    const lift = server.discord.faults.serverError({ when: ({ route }) => route !== CALLBACK });
    await bid(server);
    expect(saying(server, REVEAL)).toEqual([]);
    lift();
    await expectInStep(server);
    expect(saying(server, REVEAL)).toHaveLength(1);
  });

  longTest("an old board that could not be retired is retired after a restart", async () => {
    const server = await atLastBid(NO_RETRY);
    const old = server.board;
    const lift = server.discord.faults.serverError({ route: ANY_EDIT, channel: server.channel });
    await bidInChannel(server);
    expect(toldTo(server.players[1])).not.toContain("keep trying");
    expect(server.discord.current(old).components).not.toEqual([]);
    lift();
    await server.restart();
    await expectInStep(server);
  });
});

describe("5xx after taking effect", () => {
  test.each(cases([1, 3]))(
    "a reply whose answer is lost %i times is not posted again",
    async (times) => {
      const server = await startTestServer();
      server.discord.faults.serverError({ route: CALLBACK, after: true, times });
      await server.players[0].command("game start", { game: "laser-kittens" });
      expect(server.posts).toHaveLength(1);
      await server.players[1].command("join", { character: "random" });
      await expectInStep(server);
    },
  );

  longTest("nor is one whose repeat comes too late", async () => {
    const server = await startTestServer();
    server.discord.faults.serverError({ route: CALLBACK, after: true, times: 1 });
    server.discord.faults.expireInteractions({ times: 1 });
    await server.players[0].command("game start", { game: "laser-kittens" });
    await expectInStep(server);
  });

  test.each(cases(WAYS))(
    "a reveal arrives once after a bid $way, however often it is repeated",
    async ({ bid }) => {
      const server = await atLastBid();
      // The nonce alone has to do it.
      server.discord.deny(server.channel, ["ReadMessageHistory"]);
      server.discord.faults.serverError({ route: POST, after: true, times: 7 });
      await bid(server);
      await expectInStep(server);
      expect(failures(server)).toHaveLength(7);
    },
  );

  longTest.each(["moves on", "moves on after a restart"])(
    "and once when play %s before the retry",
    async (when) => {
      const server = await atLastBid(NO_RETRY);
      const lift = server.discord.faults.serverError({ route: POST, after: true });
      await bidByDm(server);
      if (when.includes("restart")) await server.restart();
      lift();
      await server.players[2].command("pause", { line: "Thunder" });
      await expectInStep(server);
    },
  );

  longTest("a first DM arrives once, though the hand changes before the retry", async () => {
    const server = await startTestServer(NO_RETRY);
    const [tabby] = server.players;
    const lift = server.discord.faults.serverError({
      route: POST,
      channel: tabby.person.dm,
      after: true,
    });
    await deal(server, server.channel);
    lift();
    await tabby.command("captain", { premise: "Snow in the garden" });
    await expectInStep(server);
  });
});

test("slow replies keep the news in order", async () => {
  const server = await atElection();
  server.discord.faults.slow({ ms: 80, after: true, route: POST });
  await Promise.all(
    server.players.map((each) => each.command("captain", { premise: `${each.name}'s idea` })),
  );
  await Promise.all(server.players.map((each) => each.press(CARD)));
  await expectInStep(server);
  expect(saying(server, REVEAL)).toHaveLength(1);
});

test.each(cases(["hangs", "is rate limited", "fails"]))(
  "while one channel %s, another plays on",
  async (kind) => {
    const server = await atLastBid();
    const { discord, channel, players } = server;
    const calico = players[1];
    const other = discord.addChannel(server.guild);
    await deal(server, other);
    await bidAllButOne(server, other);
    const gate = await behindGate(server, (line) => kind === "hangs" && line.includes(channel.id));
    if (kind === "fails") discord.faults.serverError({ channel });
    if (kind === "is rate limited") discord.faults.rateLimit({ channel, retryAfterMs: 500 });

    await calico.person.press(dmOf(calico, channel), CARD);
    await discord.until(() => gate.holding + failures(server).length > 0);
    await calico.person.press(dmOf(calico, other), CARD);
    const { store } = server.bot;
    const { key } = store.tables.latestIn(other.id);
    await discord.until(() => !store.outbox.pendingTables().includes(key));
    expect(audit(discord, store, other)).toEqual(IN_STEP);
    expect(saying(server, REVEAL)).toEqual([]);

    gate.open();
    discord.faults.clear();
    await expectInStep(server);
  },
);

describe("a dropped gateway", () => {
  test("with resume, a bid made during the gap is played", async () => {
    const server = await atLastBid();
    server.discord.faults.dropGateway({ resume: true });
    await bidInChannel(server);
    expect(server.discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
    expect(saying(server, REVEAL)).toHaveLength(1);
    await expectInStep(server);
  });

  longTest("without resume, that bid fails in plain sight and can be made again", async () => {
    const server = await atLastBid();
    const { discord, position } = server;
    const calico = server.players[1];
    discord.faults.dropGateway({ resume: false });
    const lost = calico.person.press(calico.screen, CARD);
    discord.advance(31_000);
    expect((await lost).kind).toBe("expired");
    await discord.until(() => discord.gateway.identifies === 2, 60_000);
    expect(server.position).toBe(position);

    await bidInChannel(server);
    expect(saying(server, REVEAL)).toHaveLength(1);
    await expectInStep(server);
  });
});
