import { once } from "node:events";
import { Events, Routes } from "discord.js";
import { expect, test } from "vitest";
import { button, row, startTestClient } from "./test-client.ts";

const POST = "POST /channels/:channel/messages";
const hello = { content: "Hello" };
const statuses = (discord) => discord.log.requests.map(({ status }) => status);

test("discord.js reads an injected 429 and tries again", async () => {
  const { discord, client, post } = await startTestClient();
  discord.log.clear();
  discord.faults.rateLimit({ route: POST, times: 1, retryAfterMs: 20 });
  const [[limit]] = await Promise.all([once(client.rest, "rateLimited"), post(hello)]);
  expect(limit).toMatchObject({ global: false, limit: 5 });
  expect(statuses(discord)).toEqual([429, 200]);
  expect(discord.log.refusals).toEqual([]);
});

test("the global limit spares interactions", async () => {
  const now = Date.now();
  const { discord, purr } = await startTestClient({ requestsPerSecond: 2, now: () => now });
  const headers = { authorization: `Bot ${discord.token}` };
  const response = await fetch(`${discord.apiUrl}/v10/users/@me`, { headers });
  expect([response.status, response.headers.get("x-ratelimit-global")]).toEqual([429, "true"]);
  await (await purr()).interaction.reply("Free");
  expect(statuses(discord).at(-1)).toBe(204);
});

test("a 5xx after taking effect doubles a message, unless it has a nonce", async () => {
  const { discord, channel, post } = await startTestClient();
  discord.faults.serverError({ times: 1 });
  await post({ content: "before" });
  discord.faults.serverError({ times: 1, after: true });
  await post({ content: "after" });
  discord.faults.serverError({ times: 1, after: true });
  await post({ content: "nonce", nonce: "n", enforce_nonce: true });
  const contents = discord.messages(channel).map(({ content }) => content);
  expect(contents).toEqual(["before", "after", "after", "nonce"]);
});

test("a slow channel delays no other, and quiet waits for it", async () => {
  const { discord, guild, channel, post } = await startTestClient();
  discord.faults.slow({ channel, ms: 1000 });
  const slow = post(hello);
  await post(hello, discord.addChannel(guild, "other"));
  expect(discord.messages(channel)).toEqual([]);
  await discord.quiet();
  expect(discord.messages(channel)).toHaveLength(1);
  await slow;
});

test("interactions can be made to expire or come twice, and edits to be refused", async () => {
  const { discord, channel, client, ramen, purr, post, edit } = await startTestClient();
  discord.faults.expireInteractions({ times: 1 });
  const { interaction, outcome } = await purr();
  await expect(interaction.reply("x")).rejects.toMatchObject({ code: 10062 });
  expect((await outcome).kind).toBe("expired");

  const message = await post(hello);
  const lift = discord.faults.refuseEdits();
  await expect(edit(message, { content: "x" })).rejects.toMatchObject({ code: 30046 });
  lift();
  expect((await edit(message, { content: "x" })).content).toBe("x");

  const ids = [];
  client.on(Events.InteractionCreate, ({ id }) => ids.push(id));
  discord.faults.deliverTwice();
  void ramen.command(channel, "purr");
  await discord.until(() => ids.length === 2);
  expect(ids[0]).toBe(ids[1]);
});

test("permissions bind the channel routes and show in app_permissions, but not replies", async () => {
  const { discord, channel, purr, post } = await startTestClient();
  const thread = discord.addThread(channel);
  const refused = { status: 403, code: 50013 };
  discord.deny(channel, ["SendMessages", "EmbedLinks", "AttachFiles"]);
  await expect(post(hello)).rejects.toMatchObject(refused);
  await post(hello, thread);
  await expect(post({ embeds: [{ title: "a" }] }, thread)).rejects.toMatchObject(refused);
  await expect(post({}, thread, [{ name: "a", data: "a" }])).rejects.toMatchObject(refused);
  const { interaction } = await purr();
  expect(interaction.appPermissions.missing(["ViewChannel", "SendMessages"])).toEqual([
    "SendMessages",
  ]);
  await interaction.reply({ embeds: [{ title: "Replies need no permission" }] });
  discord.deny(channel, ["ViewChannel"]);
  await expect(post(hello, thread)).rejects.toMatchObject({ status: 403, code: 50001 });
});

test("an archived thread blocks edits until a post reopens it; a locked one blocks both", async () => {
  const { discord, guild, ramen, post, edit } = await startTestClient();
  const forum = discord.addChannel(guild, "forum", { forum: true });
  await expect(post(hello, forum)).rejects.toMatchObject({ code: 40058 });
  const thread = discord.addThread(forum);
  const message = await post(hello, thread);
  discord.setThread(thread, { archived: true });
  await expect(edit(message, hello)).rejects.toMatchObject({ code: 50083 });
  await expect(ramen.command(thread, "purr")).rejects.toThrow("archived");
  await post(hello, thread);
  await edit(message, hello);
  discord.setThread(thread, { locked: true });
  await expect(post(hello, thread)).rejects.toMatchObject({ code: 160005 });
  await expect(edit(message, hello)).rejects.toMatchObject({ code: 160005 });
});

test("AutoMod blocks public words only, and the interaction can still be answered", async () => {
  const { discord, guild, ramen, purr, post } = await startTestClient();
  discord.blockWords(guild, ["Dog"]);
  await expect(post({ embeds: [{ title: "a DOG" }] })).rejects.toMatchObject({ code: 200000 });
  await post({ content: "dog" }, ramen.dm);
  const { interaction, outcome } = await purr();
  await expect(interaction.reply("dog")).rejects.toMatchObject({ code: 200000 });
  await interaction.reply({ content: "dog", flags: 64 });
  expect((await outcome).kind).toBe("reply");
});

test("deleted messages and channels are unknown, and others' messages are not the bot's", async () => {
  const { discord, channel, client, ramen, post, edit } = await startTestClient();
  const chat = ramen.say(channel, "Mew");
  await expect(edit(chat, hello)).rejects.toMatchObject({ code: 50005 });
  const message = await post({ components: [row(button("a"))] });
  await client.rest.delete(Routes.channelMessage(channel.id, message.id));
  await expect(edit(message, hello)).rejects.toMatchObject({ status: 404, code: 10008 });
  discord.deleteChannel(channel);
  await expect(post(hello)).rejects.toMatchObject({ status: 404, code: 10003 });
});
