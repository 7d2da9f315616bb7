import { expect, test } from "vitest";
import { openGame, type Player, startTestServer } from "../support/discord.ts";
import { wordsOf } from "../support/messages.ts";

const game = "magical-kitties";
const linksIn = ({ reads }: Player) => [...reads.matchAll(/<#(\d+)>/g)].map(([, id]) => id);

test("thread:True makes a public thread beside a running game, and asks its question where it was typed", async () => {
  const server = await openGame("gray-city");
  const [, calico] = server.players;
  const before = server.said;
  await calico.command("game start", { game, thread: true, pitch: "Mice!", when: "Friday 19:30" });
  const thread = server.discord.channels().find(({ kind }) => kind === "thread");
  expect(thread).toMatchObject({
    name: "Magical Kitties Save the Day: Mice!",
    parentId: server.channel.id,
  });
  expect(thread.privacy).toBeUndefined();
  expect(calico.reads).toContain(`<#${thread.id}>`);
  await (await calico.press("Give my time zone")).fill({ zone: "UTC" });
  expect(wordsOf(server.boardIn(thread))).toContain(
    `Starts <t:${Date.UTC(2030, 0, 4, 19, 30) / 1000}:F>`,
  );
  expect(server.said).toBe(before);
  expect((await calico.command("game start", { game, thread: true }, thread)).reads).toContain(
    "only in a text channel",
  );
});

test("no thread is made without the permission of both the bot and the caller, or for a bad time", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  expect(
    (await tabby.command("game start", { game, thread: true, when: "never" })).reads,
  ).toContain("don't understand “never”");
  server.discord.denyMember(server.channel, calico, ["CreatePublicThreads"]);
  expect((await calico.command("game start", { game, thread: true })).reads).toContain(
    "you need the **Create Public Threads**",
  );
  server.discord.deny(server.channel, ["CreatePublicThreads"]);
  expect((await tabby.command("game start", { game, thread: true })).reads).toContain(
    "I need the **Create Public Threads**",
  );
  expect(server.discord.channels().filter(({ kind }) => kind === "thread")).toEqual([]);
});

test("/server sets the roles that may start games, and goes with the server", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  const manager = server.addPlayer("Korat", { moderator: true });
  const role = server.discord.addRole(calico);
  const starts = async (player: Player) => {
    const channel = server.discord.addChannel(server.guild);
    await player.command("game start", { game }, channel);
    return server.boardIn(channel) !== undefined;
  };
  await tabby.command("server", { allow: role }).catch(() => undefined);
  expect(await starts(tabby)).toBe(true);
  expect((await manager.command("server", { allow: role })).reads).toContain(`<@&${role}>`);
  expect([await starts(tabby), await starts(calico), await starts(manager)]).toEqual([
    false,
    true,
    true,
  ]);
  await (await manager.command("server")).press("Let anyone start games");
  expect(await starts(tabby)).toBe(true);

  for (let count = 0; count < 26; count++)
    await manager.command("server", { allow: server.discord.addRole() });
  expect(manager.reads).toContain("At most 25 roles");
  server.discord.setPresence(server.guild, "removed");
  await server.discord.until(() => server.bot.store.guilds.isRemoved(server.guild.id));
  await server.wait(24 * 31);
  expect(server.bot.store.guilds.settings(server.guild.id)).toBeUndefined();
});

test("/tables puts a game that waits first, in a channel or a DM, and finished ones last", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  const [lobby, ended] = [1, 2].map(() => server.discord.addChannel(server.guild));
  await server.wait(1);
  for (const channel of [lobby, ended]) await calico.command("game start", { game }, channel);
  await server.players[0].command("join", { character: "random" }, ended);
  await calico.command("game end", { now: true }, ended);
  for (const where of [ended, calico.person.dm]) {
    await calico.command("tables", {}, where);
    expect(linksIn(calico)).toEqual([server.channel.id, lobby.id, ended.id]);
    expect(calico.reads).toContain(`**Waiting for you** · <#${server.channel.id}>`);
  }
});

test("an old game that waits is found behind more games than are read", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  const { store } = server.bot;
  const lobby = server.discord.addChannel(server.guild);
  await server.wait(1);
  await calico.command("game start", { game }, lobby);
  const { key, ...row } = store.tables.latestIn(lobby.id);
  store.transaction(() => {
    for (let count = 0; count < 300; count++)
      store.tables.putMember(
        store.tables.add({ ...row, id: `copy${count}`, channelId: String(count) }),
        store.tables.members(key)[0],
      );
  });
  await calico.command("tables", {}, lobby);
  expect(linksIn(calico)[0]).toBe(server.channel.id);
  expect((await calico.press("Next")).reads.match(/in the lobby/g)).toHaveLength(10);
});

test("free seats are only those that the asker can see and could take", async () => {
  const server = await startTestServer({ people: 4 });
  const { discord, guild } = server;
  const [host, member, outsider, other] = server.players;
  const [open, staff, denied, invited, full] = [1, 2, 3, 4, 5].map(() => discord.addChannel(guild));
  const [archived, underStaff, secret] = [
    discord.addThread(open),
    discord.addThread(staff),
    discord.addPrivateThread(open),
  ];
  server.expectsHazards = true;
  await host.person.say(secret, `<@${discord.bot.id}>`);
  for (const channel of [open, staff, denied, invited, full, archived, underStaff, secret])
    await host.command("game start", { game, seats: 1, pitch: `Pitch ${channel.id}` }, channel);
  await other.command("join", { character: "random" }, full);
  await (await host.command("game settings", {}, invited)).choose("Only those I invite");
  discord.makePrivate(staff, [discord.addRole(host, member)]);
  discord.denyMember(denied, outsider, ["ViewChannel"]);
  discord.setThread(archived, { archived: true });
  const ids = (...channels) => channels.map(({ id }) => id).sort();

  for (const _ of ["from updates", "from a fresh connection"]) {
    await discord.quiet();
    expect(linksIn(await outsider.command("tables")).sort()).toEqual(ids(open, archived));
    for (const id of ids(staff, denied, underStaff, secret))
      expect(outsider.reads).not.toContain(id);
    expect(linksIn(await member.command("tables")).sort()).toEqual(
      ids(open, archived, staff, underStaff, denied),
    );
    await server.restart();
  }
  expect(linksIn(await host.command("tables", {}, host.person.dm))).toHaveLength(8);

  await (await host.command("game settings", {}, open)).press("Don't list my free seats");
  expect(linksIn(await outsider.command("tables"))).toEqual([archived.id]);
});
