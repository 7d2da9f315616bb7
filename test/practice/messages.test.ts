import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { checkBody } from "./openapi.ts";
import { button, COMMANDS, menu, row, startTestClient } from "./test-client.ts";

const x = (length) => "x".repeat(length);
const many = (length, make) => Array.from({ length }, (_, index) => make(String(index)));
const file = (name, data = "purr") => ({ name, data: Buffer.from(data) });
const rows = (...all) => ({ components: all });
const embeds = (...all) => ({ embeds: all });

test("a message is taken at each limit and refused one past it", async () => {
  const { post } = await startTestClient({ checkBody: undefined });
  const limits = [
    [2000, (n) => ({ content: x(n) })],
    [10, (n) => embeds(...many(n, (title) => ({ title })))],
    [256, (n) => embeds({ title: x(n) })],
    [4096, (n) => embeds({ description: x(n) })],
    [6000, (n) => embeds({ description: x(4000) }, { footer: { text: x(n - 4000) } })],
    [25, (n) => embeds({ fields: many(n, (name) => ({ name, value: name })) })],
    [1024, (n) => embeds({ fields: [{ name: "a", value: x(n) }] })],
    [5, (n) => rows(...many(n, (id) => row(button(id))))],
    [5, (n) => rows(row(...many(n, button)))],
    [80, (n) => rows(row(button("a", { label: x(n) })))],
    [100, (n) => rows(row(button(x(n), { label: "a" })))],
    [25, (n) => rows(row(menu("a", many(n, String))))],
    [100, (n) => rows(row(menu("a", [x(n)])))],
    [150, (n) => rows(row(menu("a", ["b"], { placeholder: x(n) })))],
    [2, (n) => rows(row(menu("a", ["b", "c"], { max_values: n })))],
    [25, (n) => ({ content: "a", nonce: x(n) })],
    [100, (n) => ({ content: "a", allowed_mentions: { users: many(n, String) } })],
  ];
  for (const [most, make] of limits) {
    expect(await post(make(most)), String(make)).toBeDefined();
    await expect(post(make(most + 1)), String(make)).rejects.toMatchObject({ code: 50035 });
  }
});

test("malformed messages are refused, logged with their reason, and leave nothing", async () => {
  const { discord, channel, post } = await startTestClient({ checkBody: undefined });
  for (const body of [
    rows(row(button("a"), button("a"))),
    rows(row(button("a"), menu("b", ["c"]))),
    rows(row(button("a", { custom_id: undefined }))),
    rows(row(button("a", { style: 5, url: "https://example.com" }))),
    rows(row(button("a", { emoji: { name: "cat" } }))),
    rows(row(menu("a", ["b", "b"]))),
    rows(row()),
    embeds({}),
    embeds({ image: { url: "attachment://absent.png" } }),
    { content: "a", flags: 64 },
    { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
  ]) {
    await expect(post(body), JSON.stringify(body)).rejects.toMatchObject({ code: 50035 });
  }
  await expect(post({ content: " " })).rejects.toMatchObject({ status: 400, code: 50006 });
  expect(discord.messages(channel)).toEqual([]);
  expect(discord.log.refusals[0]).toMatchObject({
    reason: expect.stringContaining("duplicated"),
    body: rows(row(button("a"), button("a"))),
  });
});

test("who is pinged follows allowed_mentions, the route's default, and never an edit", async () => {
  const { ramen, tofu, post, edit, purr } = await startTestClient();
  const content = `<@${ramen.id}> <@!${tofu.id}> @everyone`;
  expect((await post({ content })).pinged).toEqual([ramen.id, tofu.id, "everyone"]);
  expect((await post({ content, flags: 4096 })).pinged).toEqual([]);
  const one = await post({ content, allowed_mentions: { users: [tofu.id] } });
  expect(one.pinged).toEqual([tofu.id]);
  expect(await edit(one, { content })).toMatchObject({
    pinged: [tofu.id],
    mentions: [ramen.id, tofu.id, "everyone"],
  });
  const { interaction, outcome } = await purr();
  await interaction.reply(content);
  expect((await outcome).message.pinged).toEqual([ramen.id, tofu.id]);
});

test("an enforced nonce returns the earlier message for a few minutes", async () => {
  const { discord, post } = await startTestClient();
  const body = { content: "a", nonce: "n", enforce_nonce: true };
  const first = await post(body);
  expect((await post(body)).id).toBe(first.id);
  discord.advance(10 * 60_000);
  const later = await post(body);
  expect(later.id).not.toBe(first.id);
  expect((await post({ ...body, enforce_nonce: false })).id).not.toBe(later.id);
});

test("uploads append, and `attachments` lists the survivors", async () => {
  const { client, channel, post, edit } = await startTestClient();
  const names = (message) => message.attachments.map((it) => it.filename);
  const body = {
    attachments: [{ id: 0, description: "A card" }],
    embeds: [{ image: { url: "attachment://a.png" } }],
  };
  const message = await post(body, channel, [file("a.png")]);
  expect(message.attachments).toMatchObject([{ description: "A card", size: 4 }]);
  const fetched = await client.channels.cache.get(channel.id).messages.fetch(message.id);
  expect(await (await fetch(fetched.embeds[0].image.url)).text()).toBe("purr");

  const both = await edit(message, {}, [file("b.txt")]);
  expect(names(both)).toEqual(["a.png", "b.txt"]);
  const attachments = [{ id: both.attachments[1].id }, { id: 0 }];
  expect(names(await edit(message, { attachments }, [file("c.txt")]))).toEqual(["b.txt", "c.txt"]);
  await expect(edit(message, { attachments: [{ id: 7 }] })).rejects.toMatchObject({ code: 50035 });
  expect(names(await edit(message, { attachments: [] }))).toEqual([]);

  await expect(post({}, channel, many(11, file))).rejects.toMatchObject({ code: 30015 });
  const big = file("big", x(10 * 1024 * 1024 + 1));
  await expect(post({}, channel, [big])).rejects.toMatchObject({ status: 413, code: 40005 });
});

test("a DM opens for anyone, but a closed one refuses the message", async () => {
  const { discord, guild, client, ramen, tofu } = await startTestClient();
  await client.users.send(ramen.id, "Your hand");
  expect(ramen.sees(ramen.dm)).toMatchObject([{ content: "Your hand" }]);
  expect(tofu.sees(ramen.dm)).toEqual([]);
  tofu.user.dmsClosed = true;
  await expect(client.users.send(tofu.id, "x")).rejects.toMatchObject({ status: 403, code: 50007 });
  discord.setPresence(guild, "removed");
  await expect(client.users.send(ramen.id, "x")).rejects.toMatchObject({ code: 50278 });
});

test("commands come back with Discord's defaults, keep their ids, and are checked", async () => {
  const { discord, guild, client } = await startTestClient({ checkBody: undefined });
  const route = Routes.applicationCommands(discord.bot.id);
  const put = (body, to = route) => client.rest.put(to, { body });
  const [purr, feed] = await client.rest.get(route);
  expect(purr).toMatchObject({ type: 1, nsfw: false, contexts: null, integration_types: [0] });
  expect(feed.options[0].options[1]).not.toHaveProperty("required");
  expect((await put(COMMANDS))[0].id).toBe(purr.id);
  const inGuild = await put(COMMANDS, Routes.applicationGuildCommands(discord.bot.id, guild.id));
  expect(inGuild[1]).not.toHaveProperty("contexts");

  const text = (name, more = {}) => ({ type: 3, name, description: "d", ...more });
  const choices = many(25, (it) => ({ name: x(100), value: it + x(90) }));
  for (const change of [
    { name: "Purr" },
    { description: x(101) },
    { options: many(26, text) },
    { options: [text("a"), text("a")] },
    { options: [text("a"), text("b", { required: true })] },
    { options: [text("a", { choices, autocomplete: true })] },
    { options: [text("a", { choices }), text("b", { choices })] },
    { options: [text("a"), text("b", { type: 1 })] },
    { options: [text("a", { type: 1, options: [text("b", { type: 1 })] })] },
  ]) {
    await expect(put([{ ...COMMANDS[0], ...change }])).rejects.toMatchObject({ code: 50035 });
  }
  const hundred = (prefix) => many(100, (it) => ({ name: prefix + it, description: "d" }));
  await put(hundred("a"));
  await expect(put(hundred("b"))).rejects.toMatchObject({ code: 30034 });
});

test("history, log and uploads stay within their bounds, and live controls outlast", async () => {
  const { discord, channel, post } = await startTestClient({
    keep: { messages: 3, requests: 2, uploadBytes: 0 },
  });
  discord.log.clear();
  await post({ content: "live", ...rows(row(button("a"))) });
  for (const content of "abcd") await post({ content }, channel, [file("f")]);
  expect(discord.messages(channel).map((it) => it.content)).toEqual(["live", "c", "d"]);
  expect([discord.log.requests.length, discord.log.totals.global]).toEqual([2, 5]);
  expect(discord.uploads.size).toBe(0);
});

test("a snapshot restores people, messages and commands", async () => {
  const { discord, channel, ramen } = await startTestClient();
  ramen.say(channel, "Mew");
  const again = await startLoopback({ restore: JSON.parse(JSON.stringify(discord.snapshot())) });
  await again.close();
  expect(again.bot.id).toBe(discord.bot.id);
  expect(again.people()[0].sees(channel)).toMatchObject([{ content: "Mew", authorId: ramen.id }]);
  expect(again.commands()).toHaveLength(2);
});

test("what checkBody finds is refused", async () => {
  const { post } = await startTestClient({
    checkBody: (name) => (name.startsWith("Message") ? ["No"] : []),
  });
  await expect(post({ content: "a" })).rejects.toThrow("MessageCreateRequest");
});

test.runIf(process.env.DISCORD_OPENAPI)("Discord's specification tells good from bad", () => {
  expect(checkBody("MessageCreateRequest", { attachments: [{ id: 0 }] })).toEqual([]);
  expect(checkBody("MessageCreateRequest", embeds({ title: x(257) }))).not.toEqual([]);
});
