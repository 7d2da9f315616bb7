import { Client, GatewayIntentBits, Routes } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { startTestClient } from "./test-client.ts";

const KEEP = { type: 3, name: "Keep this" };
const register = (client, body) =>
  client.rest.put(Routes.applicationCommands(client.user.id), { body });
const history = (client, { id }, query = {}) =>
  client.rest.get(Routes.channelMessages(id), { query: new URLSearchParams(query) });
const contents = async (...args) => (await history(...args)).map(({ content }) => content);

test("a message command brings its target's content, with the switch off", async () => {
  const { channel, client, ramen, tofu, receive } = await startTestClient();
  expect(await register(client, [KEEP])).toMatchObject([{ ...KEEP, description: "" }]);
  expect([ramen.messageCommands(channel), ramen.commands(channel)]).toEqual([["Keep this"], []]);
  const said = tofu.say(channel, "I leap");
  const { interaction, outcome } = await receive(() => ramen.messageCommand(said, "Keep this"));
  expect(interaction.isMessageContextMenuCommand()).toBe(true);
  expect(interaction.targetMessage).toMatchObject({ content: "I leap", author: { id: tofu.id } });
  await interaction.reply({ content: "Kept", flags: 64 });
  await expect(ramen.messageCommand((await outcome).message, "Keep this")).rejects.toThrow(
    "private",
  );
});

test("message commands have their own limits and names", async () => {
  const { client } = await startTestClient();
  const many = (length) => Array.from({ length }, (_, at) => ({ type: 3, name: `m${at}` }));
  await register(client, [...many(15), { name: "m0", description: "A slash command" }]);
  const options = [{ type: 3, name: "a", description: "a" }];
  for (const body of [
    many(16),
    [KEEP, KEEP],
    [{ ...KEEP, description: "No" }],
    [{ ...KEEP, options }],
    [{ ...KEEP, name: "x".repeat(33) }],
    [{ ...KEEP, type: 2 }],
  ]) {
    await expect(register(client, body)).rejects.toMatchObject({ code: 50035 });
  }
});

test("an attachment option is served by the loopback until its link runs out", async () => {
  const { discord, channel, client, ramen, receive } = await startTestClient();
  const options = [{ type: 11, name: "image", description: "A picture", file_types: ["image"] }];
  await register(client, [{ name: "face", description: "A face", options }]);
  const face = (image) => ramen.command(channel, "face", { image });
  const bytes = Buffer.from("no picture");
  await expect(face("cat.png")).rejects.toThrow("must be a file");
  await expect(face(discord.upload("cat.txt", bytes))).rejects.toThrow("takes only: image");
  const { interaction } = await receive(() =>
    face(discord.upload("my cat.PNG", bytes, "image/png")),
  );
  const { url, ...file } = interaction.options.getAttachment("image");
  expect(file).toMatchObject({
    name: "my_cat.PNG",
    size: 10,
    contentType: "image/png",
    ephemeral: true,
  });
  expect(new URL(url).origin).toBe(new URL(discord.apiUrl).origin);
  expect(await (await fetch(url)).text()).toBe("no picture");
  expect((await fetch(url.split("?")[0])).status).toBe(404);
  discord.advance(24 * 60 * 60_000);
  expect((await fetch(url)).status).toBe(404);
});

test("a message's file dies with it", async () => {
  const { discord, channel, client, post } = await startTestClient();
  const message = await post({}, channel, [{ name: "a.png", data: Buffer.from("a") }]);
  const [{ url }] = (await history(client, channel))[0].attachments;
  expect((await fetch(url)).status).toBe(200);
  discord.deleteMessage(message);
  expect((await fetch(url)).status).toBe(404);
});

test("history comes newest first, a page at a time", async () => {
  const { discord, channel, client, tofu, purr } = await startTestClient({ messageContent: true });
  const ids = Array.from({ length: 120 }, (_, at) => tofu.say(channel, `${at}`).id);
  await (await purr()).interaction.reply({ content: "Private", flags: 64 });
  const page = (query) => contents(client, channel, query);
  expect(await page({})).toHaveLength(50);
  expect(await page({ limit: 2 })).toEqual(["119", "118"]);
  expect(await page({ limit: 3, before: ids[2] })).toEqual(["1", "0"]);
  expect(await page({ limit: 2, after: 0 })).toEqual(["1", "0"]);
  expect(await page({ limit: 3, around: ids[7] })).toEqual(["8", "7", "6"]);
  for (const query of [{ limit: 101 }, { limit: 0 }, { before: "x" }, { before: 1, after: 0 }]) {
    await expect(page(query)).rejects.toMatchObject({ code: 50035 });
  }
  discord.deny(channel, ["ReadMessageHistory"]);
  expect(await page({})).toEqual([]);
  discord.deny(channel, ["ViewChannel"]);
  await expect(page({})).rejects.toMatchObject({ code: 50001 });
});

test("the Message Content switch decides what is read, the flags and the intent", async () => {
  const { discord, channel, client, tofu, post } = await startTestClient();
  const hasFlag = async () =>
    (await client.application.fetch()).flags.has("GatewayMessageContentLimited");
  const hail = `<@${discord.bot.id}> hello`;
  const { id } = tofu.say(channel, "Chat");
  tofu.say(channel, hail);
  await post({ content: "Own" });
  tofu.say(tofu.dm, "Direct");
  expect(await contents(client, channel)).toEqual(["Own", hail, ""]);
  expect(await contents(client, tofu.dm)).toEqual(["Direct"]);
  expect((await client.rest.get(Routes.channelMessage(channel.id, id))).content).toBe("");
  expect(await hasFlag()).toBe(false);

  discord.messageContent = true;
  expect(await contents(client, channel)).toEqual(["Own", hail, "Chat"]);
  expect(await hasFlag()).toBe(true);
  const privileged = new Client({
    intents: [GatewayIntentBits.MessageContent],
    rest: { api: discord.apiUrl },
  });
  onTestFinished(() => privileged.destroy());
  await privileged.login(discord.token);
  expect(discord.gateway.identifies).toBe(2);
});
