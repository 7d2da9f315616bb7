import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { filesOn } from "../book/files.ts";
import {
  labelsOf,
  openGame,
  type Player,
  startTestServer,
  type TestServer,
  wordsOf,
} from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

const DAY = 24 * 60 * 60 * 1000;

/** The bot and Discord share a clock, so that chat falls where it was written. */
function withChat(game: string, options = {}) {
  return openGame(game, { discord: { messageContent: true }, bot: { now: undefined }, ...options });
}

async function moveTo(server: TestServer, channel, host = server.players[0]) {
  const { choices } = await host.person.autocomplete(channel, "game move", "table", { table: "" });
  await host.command("game move", { table: choices[0].value }, channel);
  const asked = host.reads;
  await host.press("Move it here");
  server.channel = channel;
  return asked;
}

async function deleteChannel(server: TestServer) {
  const { discord, bot, channel } = server;
  discord.deleteChannel(channel);
  await discord.until(() => !bot.store.tables.latestIn(channel.id));
  await bot.idle();
  server.channel = discord.addChannel(server.guild, "elsewhere");
}

const filesOf = (server: TestServer, player: Player) => filesOn(server, player.last.messages());
const verdictOn = ({ json }) => verify(GameRecord.parse(JSON.parse(json)), GAMES);
const newsIn = ({ discord }: TestServer, channel) =>
  discord
    .messages(channel)
    .filter(({ onlyFor }) => !onlyFor)
    .map(wordsOf)
    .join("\n");

test.each(cases(GAMES, "laser-kittens"))(
  "a campaign of $title outlives a deleted channel, a move, a stranger's lobby and a restart, and has its sequel",
  async ({ id }) => {
    const server = await withChat(id, { people: 4 });
    const { discord } = server;
    const [host, calico] = server.players;
    const stranger = server.addPlayer("Korat");
    const { key, id: table } = server.bot.store.tables.latestIn(server.channel.id);
    const play = async (place: string) => {
      const goal = server.position + 6;
      await calico.command("say", { text: `Said in the ${place}.` });
      calico.person.say(server.channel, `Chatted in the ${place}.`);
      await playAsNewcomers(
        { __proto__: server, players: server.players.slice(0, 4) },
        chanceAt(place, 0),
        () => server.position >= goal,
      );
    };

    await play("attic");
    await deleteChannel(server);
    await moveTo(server, server.channel);
    await play("kitchen");
    const kitchen = server.channel;
    await moveTo(server, discord.addThread(kitchen));
    calico.person.say(kitchen, "Chatted after it had gone.");
    await server.restart();
    await play("garden");
    await host.command("game end", { now: true });

    await stranger.command("game start", { game: id });
    await stranger.command("game end", { now: true });
    await (await host.command("game sequel")).press("Open the sequel");
    expect(server.bot.store.tables.latestIn(server.channel.id).key).toBe(key + 2);
    await server.restart();
    expect(labelsOf((await calico.command("join")).screen)[0]).toMatch(/^Play .+ again$/);

    await host.command("game export", { table }, host.person.dm);
    const files = filesOf(server, host);
    const told = /(?:Said|Chatted) (?:in|after)[\w ]+/g;
    for (const book of [files.html, files.md])
      expect(book.match(told)).toEqual([
        "Said in the attic",
        ...["kitchen", "garden"].flatMap((place) => [
          `Said in the ${place}`,
          `Chatted in the ${place}`,
        ]),
      ]);
    expect(host.last.messages().map(wordsOf).join()).toContain(
      "Chat from a channel that was deleted",
    );
    expect(verdictOn(files)).toMatchObject({ ok: true, notReplayed: undefined });
  },
);

describe("a move", () => {
  test("leaves a pointer, and every old button offers the way and plays nothing", async () => {
    const server = await openGame("gray-city");
    const [, calico] = server.players;
    const { channel: old, board, position } = server;
    const { panel } = await calico.press("My next step");
    const thread = server.discord.addThread(old);
    expect(await moveTo(server, thread)).toContain("**Everyone in this server**");

    expect(server.discord.current(board).components).toEqual([]);
    expect(wordsOf(server.boardIn(old))).toContain(`has moved to <#${thread.id}>`);
    expect(server.said).toContain("goes on here");
    for (const press of [
      () => calico.press("Where is it now?", server.boardIn(old)),
      () => calico.press(labelsOf(panel)[0], panel),
      () => calico.press("My next step", board),
      async () => (await calico.command("move", { dice: 1 }, old)).press("Where is it now?"),
    ]) {
      if (!server.discord.current(panel) && press.toString().includes("panel")) continue;
      expect((await press()).reads).toContain(`This game is in <#${thread.id}>`);
    }
    expect(server.position).toBe(position);
  });

  test("is the host's, to a free channel of the same server", async () => {
    const server = await openGame("gray-city");
    const { discord, guild } = server;
    const [mc, calico] = server.players;
    const table = server.bot.store.tables.latestIn(server.channel.id).id;
    const [free, busy, mute] = [1, 2, 3].map(() => discord.addChannel(guild));
    await calico.command("game start", { game: "laser-kittens" }, busy);
    discord.deny(mute, ["SendMessages"]);
    for (const [player, where, words] of [
      [calico, free, "Only the MC"],
      [mc, busy, "is being played here"],
      [mc, mute, "**Send Messages**"],
      [mc, discord.addChannel(discord.addGuild()), "only within its own server"],
      [mc, server.channel, "Go to the channel"],
      [mc, mc.person.dm, "Go to the channel"],
    ])
      expect((await player.command("game move", { table }, where)).reads).toContain(words);

    await mc.command("game move", { table }, free);
    await calico.command("game start", { game: "laser-kittens" }, free);
    expect((await mc.press("Move it here")).reads).toContain("is being played here");
  });

  test("takes waits and reminders along, in the table's language", async () => {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    const { waitingFor, channel: old } = server;
    await (await tabby.command("game settings")).choose("Remind after 4 hours");
    await (await (await tabby.command("game settings")).press("Language")).choose("Deutsch");
    await server.wait(3);
    await moveTo(server, server.discord.addChannel(server.guild));
    const left = newsIn(server, old);
    await server.wait(0.5);
    expect(await server.pingsDuring(() => server.wait(0.5))).toEqual([
      waitingFor.map(({ name }) => name),
    ]);
    expect(newsIn(server, old)).toBe(left);
    expect(left).not.toContain("has moved");
  });

  test("leaves old lines to be edited and removed, and erased from where they are", async () => {
    const server = await openGame("gray-city");
    const [, calico] = server.players;
    const { channel: old, discord } = server;
    const lines = () => discord.messages(old).filter(({ webhook }) => webhook);
    for (const text of ["One", "Two", "Three"]) await calico.command("say", { text });
    await moveTo(server, discord.addChannel(server.guild));
    const open = (at) => calico.does(calico.person.messageCommand(lines()[at], "Who said this?"));

    expect((await open(1)).reads).toContain("**Calico**");
    await (await calico.press("Edit")).fill({ text: "Deux" });
    await (await (await open(2)).press("Remove")).press("Remove it");
    expect(lines().map((line) => wordsOf(line).trim())).toEqual(["One", "Deux"]);
    await calico.erasesData();
    expect(lines()).toEqual([]);
  });

  test("gives a moderator of the old channel no say in the new one", async () => {
    const server = await openGame("gray-city");
    const moderator = server.addPlayer("Korat", { moderator: true });
    const old = server.channel;
    await await moderator.press("End the game now");
    await moveTo(server, server.discord.addChannel(server.guild));
    await moderator.press("End it");
    expect(server.state.stage).toBe("playing");
    expect(newsIn(server, old)).not.toContain("ended");
  });
});

describe("a stranger's lobby", () => {
  async function endedThenLobby() {
    const server = await openGame("gray-city");
    const stranger = server.addPlayer("Korat");
    const { key } = server.bot.store.tables.latestIn(server.channel.id);
    await server.players[0].command("game end", { now: true });
    await stranger.command("game start", { game: "laser-kittens" });
    return { server, stranger, key };
  }

  test("that has closed costs no undo", async () => {
    const { server, stranger, key } = await endedThenLobby();
    await stranger.command("game end", { now: true });
    expect(labelsOf(server.board)).toEqual(["More"]);
    expect((await stranger.command("tables")).reads).toContain("in no game");
    await (await server.players[0].command("undo")).press("Take it back");
    expect(server.bot.store.tables.latestIn(server.channel.id).key).toBe(key);
    await server.players[1].command("move", { goal: "Leap", dice: 1 });
    expect(server.said).toContain("Leap");
    expect((await stranger.command("game export")).reads).toContain("so far");
  });

  test("that is open keeps its channel, and the undone game goes on in another", async () => {
    const { server, key } = await endedThenLobby();
    const [mc] = server.players;
    expect((await mc.command("undo")).reads).toContain("you would go on elsewhere");
    expect((await mc.press("Take it back")).reads).toContain("/game move");
    expect(server.bot.store.tables.latestIn(server.channel.id).key).toBe(key + 1);
    await moveTo(server, server.discord.addChannel(server.guild));
    expect(server.state.stage).toBe("playing");
  });

  test("that is open leaves the sequel to any other channel, and only a sequel ends the undo", async () => {
    const { server } = await endedThenLobby();
    const [mc, calico] = server.players;
    expect((await calico.command("game sequel")).reads).toContain("Use another channel");
    const other = server.discord.addChannel(server.guild);
    await (await (await calico.command("tables", {}, other)).choose(/^1\./)).press("Play a sequel");
    await calico.press("Open the sequel");
    expect(newsIn(server, other)).toContain("This is a sequel");
    expect((await mc.command("undo")).reads).toContain("nothing to take back");
  });
});

describe("a lobby that nobody touches", () => {
  async function inLobby(options = {}) {
    const server = await startTestServer();
    await server.players[0].command("game start", { game: "gray-city", ...options });
    return {
      server,
      isHeld: () => server.bot.store.tables.latestIn(server.channel.id) !== undefined,
    };
  }

  test("gives up its channel after 14 days, and can be given another from /tables", async () => {
    const { server, isHeld } = await inLobby();
    const [mc, calico] = server.players;
    await calico.command("join", { character: "random" });
    await server.wait(10 * 24);
    await mc.command("game status");
    await server.wait(14 * 24 - 1);
    expect(isHeld()).toBe(true);
    await server.wait(1);
    expect(isHeld()).toBe(false);
    expect(wordsOf(server.board)).toContain("for 14 days");
    expect(mc.dms.map(wordsOf)).toEqual([expect.stringContaining("for 14 days")]);

    await (await (await mc.command("tables")).choose(/^1\./)).press("Reopen it here");
    expect(server.state.cats).toHaveLength(1);
    await server.wait(14 * 24 - 1);
    expect(isHeld()).toBe(true);
  });

  test("keeps its channel until 14 days after a meeting", async () => {
    const { server, isHeld } = await inLobby({ when: "in 30 days" });
    for (const days of [29, 1, 13]) await server.wait(days * 24);
    expect(isHeld()).toBe(true);
    await server.wait(24);
    expect(isHeld()).toBe(false);
  });
});

test("a game with no channel and no host is taken over, and moved, from /tables", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  await (await calico.press("Add another kitty")).press(/random|Surprise/i);
  const { kitties } = server.state;
  await deleteChannel(server);
  await gm.erasesData();
  expect((await calico.command("tables")).reads).toContain("Waiting for you");
  await (await (await calico.choose(/^1\./)).press("Be the GM?")).press("Be the GM");
  await (await calico.press("Move it to this channel")).press("Move it here");
  expect(server.state.host).toBe("p2");
  expect(server.state.kitties.length + server.state.kept.length).toBe(kitties.length);
});

test("when a server removes the bot, each host is told twice, and exports from a DM", async () => {
  const server = await openGame("gray-city");
  const { discord, guild } = server;
  const [mc, calico, manx] = server.players;
  // A DM needs some server in common.
  discord.addGuild();
  for (const host of [mc, calico])
    await host.command("game start", { game: "gray-city" }, discord.addChannel(guild));
  await (await calico.command("preferences")).press("Turn DMs off");
  const date = `<t:${(server.now + 30 * DAY) / 1000}:`;
  const warnings = () =>
    server.players.map(({ dms }) => dms.filter((dm) => wordsOf(dm).includes(date)).length);

  discord.setPresence(guild, "removed");
  await discord.until(() => mc.dms.length > 0);
  expect(wordsOf(mc.dms[0])).toContain("where you host 2 games");
  await server.bot.idle();
  await server.restart();
  await server.wait(23 * 24 - 1);
  expect(warnings()).toEqual([1, 0, 0]);
  await server.wait(1);
  await server.wait(24);
  expect(warnings()).toEqual([2, 0, 0]);

  expect((await manx.command("tables", {}, manx.person.dm)).reads).toContain(date);
  await (await (await mc.press("My tables", mc.dms[0])).choose(/^1\./)).press("Get the storybook");
  expect(Object.keys(filesOf(server, mc)).sort()).toEqual(["html", "json", "md"]);
  await server.wait(6 * 24);
  expect((await manx.command("tables", {}, manx.person.dm)).reads).toContain("in no game");
});

test("a game is found among hundreds, by page, by pitch and by its suggestion's label", async () => {
  const server = await startTestServer();
  const [tabby] = server.players;
  const { store } = server.bot;
  await tabby.command("game start", { game: "gray-city", pitch: "The oldest one" });
  const { key, ...row } = store.tables.latestIn(server.channel.id);
  store.transaction(() => {
    for (let count = 1; count < 500; count++) {
      const copy = {
        ...row,
        id: `copy${count}`,
        channelId: String(count),
        settings: "{}",
        playedAt: row.playedAt + count,
      };
      store.tables.putMember(store.tables.add(copy), store.tables.members(key)[0]);
    }
  });
  expect((await (await tabby.command("tables")).choose("Page 50 of 50")).reads).toMatch(
    /\*\*500\.\*\*.*\n.*The oldest one/,
  );
  const [found, ...others] = await tabby.suggestions("game export", "table", "oldest");
  expect([found.value, others]).toEqual([row.id, []]);
  for (const table of [found.name, "the OLDEST"])
    expect((await tabby.command("game move", { table }, tabby.person.dm)).reads).toContain(
      "Go to the channel",
    );
  expect((await tabby.command("game export", { table: "gray" })).reads).toContain("fits several");
  expect((await server.players[1].command("game export", { table: row.id })).reads).toContain(
    "is not among the games",
  );
});

test("looking at another game keeps a player's turn coming in this one", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  await calico.command(
    "game start",
    { game: "gray-city" },
    server.discord.addChannel(server.guild),
  );
  await (await calico.command("captain", { premise: "Snow" })).press(/[♠♣♥♦]/);
  await (await calico.command("tables")).choose(/Gray City/);
  expect(calico.reads).toContain("Hosted by Calico");
  for (const player of [tabby, manx]) await player.press("Pass");
  expect(wordsOf(calico.panel)).not.toContain("Hosted by");
});
