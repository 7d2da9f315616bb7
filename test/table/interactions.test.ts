import { describe, expect, test } from "vitest";
import { openGame, startTestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";

describe("once only", () => {
  test("a double click applies once, and the second is not scolded", async () => {
    const server = await openGame("laser-kittens");
    const [, calico] = server.players;
    const { person, screen: board } = await calico.press(labelsOf(server.board)[0], server.board);
    const before = server.position;
    await Promise.all([person.press(board, "Pass"), person.press(board, "Pass")]);
    await server.bot.idle();
    expect(server.position).toBe(before + 1);
    expect(
      person
        .sees(server.channel)
        .filter(({ onlyFor }) => onlyFor)
        .map(wordsOf),
    ).toEqual(["-# I will bring you your next turn."]);
  });

  test("a redelivered interaction applies once, at once or after a restart", async () => {
    const server = await openGame("laser-kittens");
    const [, calico] = server.players;
    const before = server.position;
    server.discord.faults.deliverTwice();
    await calico.command("captain", { premise: "Snow!" });
    await server.restart();
    calico.last.redeliver();
    await server.discord.until(() =>
      server.discord.log.refusals.some(({ code }) => code === 40060),
    );
    expect(server.position).toBe(before + 1);
  });

  test("yesterday's button changes nothing, and answers with today's choices", async () => {
    const server = await openGame("laser-kittens");
    const { screen: yesterday } = await server.players[2].does(
      server.players[2].person.press(server.board, /./),
    );
    for (const player of server.players) await player.press("Pass");
    const before = server.position;
    const manx = await server.players[2].press("Write my scene", yesterday);
    expect(manx.reads).toContain("out of date");
    expect(labelsOf(manx.screen)).toContain("Propose or pass");
    expect(server.position).toBe(before);
  });

  test("a form that comes back too late hands back what was written", async () => {
    const server = await openGame("laser-kittens");
    const [tabby, calico] = server.players;
    await calico.press("Write my scene");
    await tabby.command("captain", { appoint: tabby });
    expect((await calico.fill({ premise: "My best idea ever" })).reads).toContain(
      "My best idea ever",
    );
  });
});

test("a control works only in its own table's channel", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  const { screen } = await calico.does(calico.person.press(server.board, /./));
  const before = server.position;
  const elsewhere = { ...screen, id: "1", channelId: server.discord.addChannel(server.guild).id };
  await calico.press("Pass", elsewhere);
  expect(server.position).toBe(before);
  await calico.press("Pass", screen);
  expect(server.position).toBe(before + 1);
});

describe("refusals", () => {
  test("each is private, names the cause and a next step, and changes nothing", async () => {
    const server = await startTestServer();
    const [tabby, calico] = server.players;
    expect((await calico.command("join")).reads).toMatch(/no game.*\/game start/);
    await tabby.command("game start", { game: "laser-kittens" });
    const { said } = server;
    expect((await calico.command("game start", { game: "laser-kittens" })).reads).toMatch(
      /already.*thread/,
    );
    expect((await calico.command("game end", { now: true })).reads).toMatch(/Only the host, Tabby/);
    expect((await calico.command("game begin")).reads).toMatch(/Only the host, Tabby/);
    expect((await tabby.command("game kick", { player: tabby })).reads).toContain("That is you");
    expect((await tabby.command("game host", { player: server.discord.bot })).reads).toContain(
      "A bot can't play",
    );
    expect([server.said, server.position]).toEqual([said, 0]);
  });

  test.each([
    ["EmbedLinks", "Embed Links", false],
    ["SendMessages", "Send Messages", false],
    ["SendMessagesInThreads", "Send Messages in Threads", true],
  ])("a missing %s is named", async (permission, name, inThread) => {
    const server = await startTestServer();
    const channel = inThread ? server.discord.addThread(server.channel) : server.channel;
    server.discord.deny(channel, [permission]);
    const tabby = await server.players[0].command("game start", { game: "laser-kittens" }, channel);
    expect(tabby.reads).toContain(`**${name}**`);
    expect(server.bot.store.tables.latestIn(channel.id)).toBeUndefined();
  });
});

describe("hosts and moderators", () => {
  test("the host hands over, and the new host kicks", async () => {
    const server = await openGame("laser-kittens", { people: 4 });
    const [tabby, calico, manx] = server.players;
    await tabby.command("game host", { player: calico });
    await calico.press("Be the host");
    await calico.command("game kick", { player: manx });
    expect(server.state.kittens.map(({ player }) => player)).toEqual(["p1", "p2", "p4"]);
    expect(wordsOf(manx.dms[0])).toContain("no cards");
  });

  test.each(cases(EVERY_GAME, "laser-kittens"))(
    "a moderator ends an abandoned game of $title, but may not undo or adjust it",
    async ({ id }) => {
      const server = await openGame(id);
      const moderator = server.addPlayer("Warden", { moderator: true });
      for (const name of ["undo", "adjust"])
        expect((await moderator.command(name)).reads).toContain("Only the");
      await moderator.command("game end", { now: true });
      expect(server.state.stage).toBe("over");
      await moderator.command("game start", { game: id });
      expect(server.state.stage).toBe("lobby");
    },
  );

  test.each(EVERY_GAME.filter(({ seats }) => !seats.hostPlays))(
    "a moderator can't make themselves the $hostTitle",
    async ({ id }) => {
      const server = await openGame(id);
      const moderator = server.addPlayer("Warden", { moderator: true });
      expect((await moderator.command("game host", { player: moderator })).reads).toContain(
        "secrets",
      );
      await moderator.command("game host", { player: server.players[1] });
      await server.players[1].press(/^Be the \w+$/);
      expect(server.state.host).toBe("p2");
    },
  );
});

test("players' words and names never ping or format", async () => {
  const server = await openGame("laser-kittens");
  const rogue = await server.addGuest("**@everyone**");
  const pings = server.discord.log.pings.length;
  await rogue.command("join", { character: "random", name: "<@Tabby> @here" });
  const { content } = server.board;
  expect(server.discord.log.pings).toHaveLength(pings);
  expect(content).toContain(
    `\\*\\*@\u200beveryone\\*\\* joins as **\\<@\u200bTabby> @\u200bhere**`,
  );
});

test("commands are registered at the first start, and not again while they are unchanged", async () => {
  const server = await startTestServer();
  await server.restart();
  expect(server.discord.log.requests.filter(({ route }) => route.startsWith("PUT"))).toHaveLength(
    1,
  );
  server.discord.commands()[0].description = "Changed elsewhere";
  await server.restart();
  expect(server.discord.log.requests.filter(({ route }) => route.startsWith("PUT"))).toHaveLength(
    2,
  );
});

test("the database is in WAL mode with full sync, even after a delivery", async () => {
  const { $client } = (await openGame("laser-kittens")).bot.store.db;
  expect(
    ["journal_mode", "synchronous"].map((name) => $client.pragma(name, { simple: true })),
  ).toEqual(["wal", 2]);
});
