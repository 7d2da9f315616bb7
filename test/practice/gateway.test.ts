import { on, once } from "node:events";
import { Events, Routes } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { clientOf, startTestClient } from "./test-client.ts";

async function connect({ apiUrl }) {
  const socket = new WebSocket(apiUrl.replace("http", "ws"));
  const frames = on(socket, "message");
  const next = async () => JSON.parse((await frames.next()).value[0]);
  expect((await next()).op).toBe(10);
  return { socket, next, send: (op, d) => socket.send(JSON.stringify({ op, d })) };
}

test("the bot learns who it is and where", async () => {
  const { discord, guild, client } = await startTestClient();
  expect((await client.application.fetch()).id).toBe(discord.bot.id);
  expect(await client.rest.get(Routes.currentApplication())).toMatchObject({ id: client.user.id });
  expect([...(await client.guilds.fetch()).keys()]).toEqual([guild.id]);
  expect(discord.gateway.connected).toBe(true);
});

test("a bad token gets 401 from REST and 4004 from the gateway", async () => {
  const { discord } = await startTestClient();
  await expect(clientOf(discord).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  expect(discord.log.refusals).toMatchObject([{ status: 401 }]);
  const { socket, send } = await connect(discord);
  send(2, { token: "wrong", intents: 1 });
  expect((await once(socket, "close"))[0]).toBe(4004);
});

test("heartbeats are acknowledged, and an unknown session cannot resume", async () => {
  const { discord } = await startTestClient();
  const { next, send } = await connect(discord);
  send(1, null);
  expect((await next()).op).toBe(11);
  send(6, { token: discord.token, session_id: "gone", seq: 1 });
  expect(await next()).toMatchObject({ op: 9, d: false });
});

test("a resumed session is sent what it missed", async () => {
  const { discord, purr } = await startTestClient({ acknowledgeWithinMs: 10_000 });
  discord.faults.dropGateway();
  const { interaction, outcome } = await purr();
  await interaction.reply("Back");
  expect((await outcome).kind).toBe("reply");
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test("without a resume the client identifies again", async () => {
  const { discord, purr } = await startTestClient();
  discord.faults.dropGateway({ resume: false });
  await discord.until(() => discord.gateway.connected);
  expect(discord.gateway).toMatchObject({ identifies: 2, resumes: 0 });
  expect((await purr()).interaction.commandName).toBe("purr");
});

test("with two shards, each guild keeps to its own and DMs go to shard 0", async () => {
  const { discord, client, ramen, purr } = await startTestClient({ shards: 2 });
  const far = discord.addChannel(discord.addGuild("Far", { shard: 1 }));
  const shards = [];
  client.ws.on("INTERACTION_CREATE", (_, shard) => shards.push(shard));
  for (const where of [undefined, far, ramen.dm]) await purr(where);
  expect(shards).toEqual([0, 1, 0]);
});

test("the bot hears of channels, threads, outages and its removal", async () => {
  const { discord, guild, channel, client, post } = await startTestClient();
  const received = async (event, action) =>
    (await Promise.all([once(client, event), action()]))[0][0].id;
  let thread;
  const created = await received(Events.ThreadCreate, () => {
    thread = discord.addThread(channel);
  });
  expect(created).toBe(thread.id);
  expect(await received(Events.ThreadDelete, () => discord.deleteChannel(thread))).toBe(thread.id);
  const other = discord.addChannel(guild);
  expect(await received(Events.ChannelDelete, () => discord.deleteChannel(other))).toBe(other.id);
  for (const [event, presence] of [
    [Events.GuildUnavailable, "unavailable"],
    [Events.GuildAvailable, "present"],
    [Events.GuildDelete, "removed"],
  ]) {
    expect(await received(event, () => discord.setPresence(guild, presence))).toBe(guild.id);
  }
  await expect(post({ content: "a" })).rejects.toMatchObject({ code: 50001 });
});
