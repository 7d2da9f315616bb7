import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { startTestClient } from "./test-client.ts";

const refused = (pending, code) => expect(pending).rejects.toMatchObject({ code });

async function startWithWebhook() {
  const setup = await startTestClient();
  const { client, channel } = setup;
  const create = (name, where = channel) =>
    client.rest.post(Routes.channelWebhooks(where.id), { body: { name } });
  const hook = await client.channels.cache.get(channel.id).createWebhook({ name: "Voices" });
  const execute = (body, query = {}, { id, token } = hook) =>
    client.rest.post(Routes.webhook(id, token), {
      body,
      auth: false,
      query: new URLSearchParams(query),
    });
  return { ...setup, hook, create, execute };
}

test("a webhook posts under a name, and edits and deletes only its own messages", async () => {
  const { discord, guild, channel, tofu, hook, post, edit } = await startWithWebhook();
  discord.blockWords(guild, ["mew"]);
  const avatarURL = `${new URL(discord.apiUrl).origin}/attachments/1/miso.png`;
  const sent = await hook.send({
    content: `Mew <@${tofu.id}> @everyone`,
    username: " Sir \n Miso",
    avatarURL,
  });
  expect([sent.author.username, sent.webhookId, sent.applicationId]).toEqual([
    "Sir Miso",
    hook.id,
    discord.bot.id,
  ]);
  expect(discord.log.pings).toMatchObject([{ pinged: [tofu.id] }]);
  discord.advance(30 * 24 * 60 * 60_000);
  await hook.editMessage(sent.id, { content: "Purr", username: "Udon" });
  const [message] = discord.messages(channel);
  expect(message).toMatchObject({
    content: "Purr",
    webhook: { username: "Sir Miso", avatarUrl: avatarURL },
  });
  await refused(edit(message, { content: "By the channel" }), 50005);
  await hook.deleteMessage(sent.id);
  expect(discord.messages(channel)).toEqual([]);
  await refused(hook.deleteMessage((await post({ content: "Board" })).id), 10008);
});

test("only `wait` returns the message, and a nonce stops no repeat", async () => {
  const { discord, channel, execute } = await startWithWebhook();
  const body = { content: "Mew", nonce: "n", enforce_nonce: true };
  await execute(body);
  expect(discord.log.requests.at(-1)).toMatchObject({ status: 204, channelId: channel.id });
  expect(await execute(body, { wait: true })).toMatchObject({ author: { username: "Voices" } });
  expect(discord.messages(channel)).toHaveLength(2);
});

test("names, avatars and flags are checked", async () => {
  const { create, execute } = await startWithWebhook();
  await execute({ content: "a", username: "x".repeat(80) });
  for (const name of ["", "  ", "\u200b", "x".repeat(81), "Bonnie and CLYDE", "Discordia"]) {
    await refused(create(name), 50035);
    await refused(execute({ content: "a", username: name }), 50035);
  }
  await refused(execute({ content: "a", avatar_url: "attachment://a.png" }), 50035);
  await refused(execute({ content: "a", flags: 64 }), 50035);
  await refused(execute({ username: "Miso" }), 50006);
});

test("managing takes the permission, and sending only a living token", async () => {
  const { discord, channel, client, ramen, hook, create, execute, purr } = await startWithWebhook();
  const list = () => client.rest.get(Routes.channelWebhooks(channel.id));
  const mayManage = async () => (await purr()).interaction.appPermissions.has("ManageWebhooks");
  discord.addWebhook(channel);
  expect((await list()).map((it) => [it.application_id, it.token])).toEqual([
    [discord.bot.id, hook.token],
    [null, undefined],
  ]);
  await refused(create("Voices", ramen.dm), 50024);
  await refused(create("Voices", discord.addThread(channel)), 50024);
  await refused(execute({ content: "a" }, {}, { id: hook.id, token: "outdated" }), 50027);
  expect(await mayManage()).toBe(true);

  discord.deny(channel, ["ManageWebhooks", "SendMessages"]);
  expect(await mayManage()).toBe(false);
  await refused(list(), 50013);
  await refused(create("Voices"), 50013);
  await refused(client.rest.delete(Routes.webhook(hook.id)), 50013);
  await execute({ content: "Still" });
  discord.deleteWebhook(hook);
  await refused(execute({ content: "Gone" }), 10015);
  expect(discord.messages(channel)).toMatchObject([{ content: "Still" }]);
});

test("a channel holds 15 webhooks and a server 1000", async () => {
  const { discord, guild, channel, client, hook, create } = await startWithWebhook();
  for (let count = 1; count < 15; count++) discord.addWebhook(channel);
  await refused(create("Sixteenth"), 30007);
  await client.rest.delete(Routes.webhook(hook.id));
  await create("Fifteenth");
  let other;
  for (let count = 15; count < 1000; count++) {
    if (count % 15 === 0) other = discord.addChannel(guild);
    discord.addWebhook(other);
  }
  await refused(create("One more", other), 30058);
});

test("a thread is reached through its parent's webhook, and a forum needs one", async () => {
  const { discord, guild, channel, hook, create, execute } = await startWithWebhook();
  const thread = discord.addThread(channel);
  discord.setThread(thread, { archived: true });
  const sent = await hook.send({ content: "Mew", threadId: thread.id });
  expect([sent.channelId, thread.archived]).toEqual([thread.id, false]);
  await refused(hook.editMessage(sent.id, "Without the thread"), 10008);
  await hook.deleteMessage(sent.id, thread.id);
  discord.setThread(thread, { locked: true });
  await refused(hook.send({ content: "Mew", threadId: thread.id }), 160005);

  const inForum = await create("Voices", discord.addChannel(guild, "forum", { forum: true }));
  const named = { content: "a", thread_name: "A post" };
  await refused(execute({ content: "a" }, { thread_id: thread.id }, inForum), 10003);
  await refused(execute({ content: "a" }, {}, inForum), 220002);
  await refused(execute(named), 220003);
  const thread_id = (await execute(named, { wait: true }, inForum)).channel_id;
  await refused(execute(named, { thread_id }, inForum), 220001);
  await execute({ content: "b" }, { thread_id }, inForum);
  expect(discord.messages({ id: thread_id })).toHaveLength(2);
});

test("a webhook survives a restart, but not its channel", async () => {
  const { discord, channel, hook, execute } = await startWithWebhook();
  const restored = await startLoopback({ restore: discord.snapshot() });
  await restored.close();
  expect(restored.webhooks(channel)).toMatchObject([{ id: hook.id, token: hook.token }]);
  discord.deleteChannel(channel);
  await refused(execute({ content: "a" }), 10015);
});

test("an application's emojis keep to Discord's limits, and serve as avatars", async () => {
  const { discord, channel, client, hook, execute } = await startWithWebhook();
  const image = (bytes = 1) => `data:image/png;base64,${Buffer.alloc(bytes).toString("base64")}`;
  const route = Routes.applicationEmojis(discord.bot.id);
  const create = (name, bytes?) => client.rest.post(route, { body: { name, image: image(bytes) } });
  const { id } = await create("miso", 256 * 1024);
  await expect(create("udon", 256 * 1024 + 1)).rejects.toMatchObject({ status: 400 });
  for (const name of ["a", "a-b", "x".repeat(33), "miso"]) await refused(create(name), 50035);
  expect(await client.rest.get(route)).toMatchObject({ items: [{ id, name: "miso" }] });
  while (discord.emojis().length < 2000) discord.addEmoji(`e${discord.emojis().length}`);
  await refused(create("udon"), 30008);

  const body = { avatar: image() };
  const { avatar } = await client.rest.patch(Routes.webhook(hook.id, hook.token), {
    body,
    auth: false,
  });
  const avatar_url = `https://cdn.discordapp.com/emojis/${id}.png`;
  await execute({ content: "Its own" });
  await execute({ content: "Miso's", avatar_url });
  const remove = () => client.rest.delete(Routes.applicationEmoji(discord.bot.id, id));
  await remove();
  await refused(remove(), 10014);
  await execute({ content: "Nobody's", avatar_url });
  const worn = discord.messages(channel).map(({ webhook }) => webhook.avatarId);
  expect(worn).toEqual([expect.stringContaining(avatar), id, undefined]);
});
