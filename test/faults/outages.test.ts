import { describe, expect, test } from "vitest";
import { openClub } from "../support/discord.ts";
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
  drained,
  expectInStep,
  expectNoMoreRequests,
  FOLLOW_UP,
  failures,
  IN_STEP,
  POST,
  REVEAL,
  saying,
  toldTo,
  WAYS,
} from "./support/scene.ts";

/** No retry comes by itself while the test runs. */
const NO_RETRY = { bot: { firstRetryMs: 600_000 } };

describe("429s", () => {
  test.each(["user", "global"] as const)("of %s scope are waited out", async (scope) => {
    const club = await atLastBid();
    for (const route of [CALLBACK, POST])
      club.discord.faults.rateLimit({ route, scope, retryAfterMs: 0, times: 2 });
    await bidByDm(club);
    expect(club.players[1].last.kind).not.toBe("expired");
    expect(failures(club)).toHaveLength(4);
    await expectInStep(club);
  });

  test("a wait of an hour is obeyed, and replies carry the game meanwhile", async () => {
    const club = await atLastBid();
    const { channel, discord, players } = club;
    discord.faults.rateLimit({ route: POST, channel, retryAfterMs: 3_600_000 });
    await bidByDm(club);
    expect(toldTo(players[1])).toMatch(/saved.*keep trying/);
    await expectNoMoreRequests(club);
    expect(failures(club)).toHaveLength(1);

    await players[2].command("game status");
    await expectInStep(club);
  });
});

test.each([
  { fault: "429s", strike: (faults, at) => faults.rateLimit({ ...at, retryAfterMs: 0 }) },
  { fault: "5xx", strike: (faults, at) => faults.serverError(at) },
])(
  "endless $fault end in 13 rounds of 3 tries, and any press takes it up again",
  async ({ strike }) => {
    const club = await atLastBid({ bot: { firstRetryMs: 0 } });
    const lift = strike(club.discord.faults, { route: POST, channel: club.channel });
    await bidByDm(club);
    await club.discord.until(() => failures(club).length >= 39, 60_000);
    await expectNoMoreRequests(club);
    expect(failures(club)).toHaveLength(39);

    lift();
    await club.players[2].press("More", club.board);
    await expectInStep(club);
  },
);

describe("5xx before taking effect", () => {
  test.each(WAYS)("a bid $way is revealed once when Discord is back", async ({ bid }) => {
    const club = await atLastBid();
    const lift = club.discord.faults.serverError({ when: ({ route }) => route !== CALLBACK });
    await bid(club);
    expect(saying(club, REVEAL)).toEqual([]);
    lift();
    await expectInStep(club);
    expect(saying(club, REVEAL)).toHaveLength(1);
  });

  test("an old board that could not be retired is retired after a restart", async () => {
    const club = await atLastBid(NO_RETRY);
    const old = club.board;
    const lift = club.discord.faults.serverError({ route: ANY_EDIT, channel: club.channel });
    await bidInChannel(club);
    expect(toldTo(club.players[1])).not.toContain("keep trying");
    expect(club.discord.current(old).components).not.toEqual([]);
    lift();
    await club.restart();
    await expectInStep(club);
  });
});

describe("5xx after taking effect", () => {
  test.each([1, 3])("a reply whose answer is lost %i times is not posted again", async (times) => {
    const club = await openClub();
    club.discord.faults.serverError({ route: CALLBACK, after: true, times });
    await club.players[0].command("game start", { game: "laser-kittens" });
    expect(club.posts).toHaveLength(1);
    await club.players[1].command("join", { character: "random" });
    await expectInStep(club);
  });

  test("nor is one whose repeat comes too late", async () => {
    const club = await openClub();
    club.discord.faults.serverError({ route: CALLBACK, after: true, times: 1 });
    club.discord.faults.expireInteractions({ times: 1 });
    await club.players[0].command("game start", { game: "laser-kittens" });
    await expectInStep(club);
  });

  test("a plain post arrives once, however often it is repeated", async () => {
    const club = await atLastBid();
    club.discord.faults.serverError({ route: POST, after: true, times: 7 });
    await bidByDm(club);
    await expectInStep(club);
    expect(failures(club)).toHaveLength(7);
  });

  test.each(["moves on", "moves on after a restart"])(
    "and once when play %s before the retry",
    async (when) => {
      const club = await atLastBid(NO_RETRY);
      const lift = club.discord.faults.serverError({ route: POST, after: true });
      await bidByDm(club);
      if (when.includes("restart")) await club.restart();
      lift();
      await club.players[2].command("pause", { line: "Thunder" });
      await expectInStep(club);
    },
  );

  test("a first DM arrives once, though the hand changes before the retry", async () => {
    const club = await openClub(NO_RETRY);
    const [tabby] = club.players;
    const lift = club.discord.faults.serverError({
      route: POST,
      channel: tabby.person.dm,
      after: true,
    });
    await deal(club, club.channel);
    lift();
    await tabby.command("captain", { premise: "Snow in the garden" });
    await expectInStep(club);
  });

  test("a follow-up can't be traced, so its reveal comes twice and no more", async () => {
    const club = await atLastBid();
    club.discord.faults.serverError({ route: FOLLOW_UP, after: true });
    await bidInChannel(club);
    await drained(club);
    expect(audit(club.discord, club.bot.store, club.channel)).toEqual({
      problems: [],
      twice: 1,
      strays: 1,
    });
  });
});

test("slow replies keep the news in order", async () => {
  const club = await atElection();
  club.discord.faults.slow({ ms: 80, after: true, route: FOLLOW_UP });
  await Promise.all(
    club.players.map((each) => each.command("captain", { premise: `${each.name}'s idea` })),
  );
  await Promise.all(club.players.map((each) => each.press(CARD)));
  await expectInStep(club);
  expect(saying(club, REVEAL)).toHaveLength(1);
});

test.each(["hangs", "is rate limited", "fails"])(
  "while one channel %s, another plays on",
  async (trouble) => {
    const club = await atLastBid();
    const { discord, channel, players } = club;
    const calico = players[1];
    const other = discord.addChannel(club.guild);
    await deal(club, other);
    await bidAllButOne(club, other);
    const gate = await behindGate(club, (line) => trouble === "hangs" && line.includes(channel.id));
    if (trouble === "fails") discord.faults.serverError({ channel });
    if (trouble === "is rate limited") discord.faults.rateLimit({ channel, retryAfterMs: 500 });

    await calico.person.press(dmOf(calico, channel), CARD);
    await discord.until(() => gate.holding + failures(club).length > 0);
    await calico.person.press(dmOf(calico, other), CARD);
    const { store } = club.bot;
    const { key } = store.tables.latestIn(other.id);
    await discord.until(() => !store.mail.creditors().includes(key));
    expect(audit(discord, store, other)).toEqual(IN_STEP);
    expect(saying(club, REVEAL)).toEqual([]);

    gate.open();
    discord.faults.clear();
    await expectInStep(club);
  },
);

describe("a dropped gateway", () => {
  test("with resume, a bid made during the gap is played", async () => {
    const club = await atLastBid();
    club.discord.faults.dropGateway({ resume: true });
    await bidInChannel(club);
    expect(club.discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
    expect(saying(club, REVEAL)).toHaveLength(1);
    await expectInStep(club);
  });

  test("without resume, that bid fails in plain sight and can be made again", async () => {
    const club = await atLastBid();
    const { discord, position } = club;
    const calico = club.players[1];
    discord.faults.dropGateway({ resume: false });
    const lost = calico.person.press(calico.screen, CARD);
    discord.advance(31_000);
    expect((await lost).kind).toBe("expired");
    await discord.until(() => discord.gateway.identifies === 2, 60_000);
    expect(club.position).toBe(position);

    await bidInChannel(club);
    expect(saying(club, REVEAL)).toHaveLength(1);
    await expectInStep(club);
  });
});
