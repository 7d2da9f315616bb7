import { once } from "node:events";
import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { button, field, input, menu, row, startTestClient } from "./test-client.ts";

const EPHEMERAL = 64;

/** The `last_message_id` that the next interaction carries. */
async function lastMessageId({ client, purr }) {
  const [[raw], { interaction }] = await Promise.all([
    once(client.ws, "INTERACTION_CREATE"),
    purr(),
  ]);
  await interaction.reply({ content: "Private", flags: EPHEMERAL });
  return raw.channel.last_message_id;
}

test("last_message_id follows posts and chat, but not ephemerals or deletions", async () => {
  const setup = await startTestClient();
  const { discord, channel, tofu, post } = setup;
  expect(await lastMessageId(setup)).toBeNull();
  const posted = await post({ content: "Board" });
  expect(await lastMessageId(setup)).toBe(posted.id);
  expect(await lastMessageId(setup)).toBe(posted.id);
  const said = tofu.say(channel, "Mew");
  discord.deleteMessage(said);
  expect(await lastMessageId(setup)).toBe(said.id);
});

test("last_message_id can be left out", async () => {
  const setup = await startTestClient({ lastMessageId: false });
  await setup.post({ content: "Board" });
  expect(await lastMessageId(setup)).toBeUndefined();
});

test("the bot deletes by a living token, and its public messages by the channel", async () => {
  const { discord, channel, client, tofu, purr } = await startTestClient();
  const remove = ({ id }) => client.rest.delete(Routes.channelMessage(channel.id, id));
  const deferred = (await purr()).interaction;
  await deferred.deferReply({ flags: EPHEMERAL });
  await deferred.deleteReply();
  const { interaction } = await purr();
  await interaction.reply("Public");
  await interaction.deleteReply(await interaction.followUp({ content: "A", flags: EPHEMERAL }));
  await remove(await interaction.followUp("B"));
  await interaction.deleteReply();
  expect(discord.messages(channel)).toEqual([]);

  const panel = await interaction.followUp({ content: "C", flags: EPHEMERAL });
  await expect(remove(panel)).rejects.toMatchObject({ code: 10008 });
  await expect(remove(tofu.say(channel, "Mine"))).rejects.toMatchObject({ code: 50013 });
  discord.advance(15 * 60_000 + 1);
  await expect(interaction.deleteReply(panel)).rejects.toMatchObject({ code: 50027 });
});

test("a disabled button or menu sends nothing", async () => {
  const { ramen, post } = await startTestClient();
  const off = { disabled: true };
  const message = await post({ components: [row(button("a", off)), row(menu("m", ["x"], off))] });
  await expect(ramen.press(message, "a")).rejects.toThrow("disabled");
  await expect(ramen.choose(message, "x")).rejects.toThrow("disabled");
});

test("a strict client sends the same pick again only after an edit", async () => {
  const { ramen, tofu, post, edit, receive } = await startTestClient({ strictClient: true });
  const message = await post({ components: [row(menu("fish", ["cod", "eel"]))] });
  async function choose(person, pick) {
    const { interaction } = await receive(() => person.choose(message, pick));
    await interaction.deferUpdate();
    return interaction.values;
  }
  await choose(ramen, "cod");
  expect(ramen.picks(message)).toEqual({ fish: ["cod"] });
  await expect(ramen.choose(message, "cod")).rejects.toThrow("sends nothing until the bot edits");
  expect(await choose(tofu, "cod")).toEqual(["cod"]);
  expect(await choose(ramen, "eel")).toEqual(["eel"]);
  await edit(message, { content: "Again?" });
  expect(await choose(ramen, "eel")).toEqual(["eel"]);
});

test.for([
  [true, "Miso", ["staleForm"]],
  [false, "Udon", []],
])("with strictClient %s, a form reopens as %s", async ([strictClient, reopened, hazards]) => {
  const { discord, purr } = await startTestClient({ strictClient });
  async function open(custom_id, value) {
    const { interaction, outcome } = await purr();
    const components = [field("Name", input("name", { value }))];
    await interaction.showModal({ custom_id, title: "A name", components });
    return (await outcome).form.components[0].component.value;
  }
  await open("first", "Miso");
  await open("first", "Miso");
  expect(await open("first", "Udon")).toBe(reopened);
  expect(await open("second", "Udon")).toBe("Udon");
  expect(discord.log.hazards.map(({ kind }) => kind)).toEqual(hazards);
});

test("a timeout or a denial stops chat, and shows in the interactions that still come", async () => {
  const { discord, channel, ramen, post, receive } = await startTestClient();
  const thread = discord.addThread(channel);
  const message = await post({ components: [row(button("a"))] }, thread);
  async function press() {
    const { interaction } = await receive(() => ramen.press(message, "a"));
    await interaction.deferUpdate();
    return interaction;
  }
  ramen.user.timedOutUntil = discord.now() + 60_000;
  const { member, memberPermissions } = await press();
  expect(member.communicationDisabledUntilTimestamp).toBe(ramen.user.timedOutUntil);
  expect(memberPermissions.toArray()).toEqual(["ViewChannel", "ReadMessageHistory"]);
  expect(() => ramen.say(channel, "Mew")).toThrow("during a timeout");
  await expect(ramen.command(channel, "purr")).rejects.toThrow("during a timeout");
  expect(ramen.say(ramen.dm, "Mew").content).toBe("Mew");

  discord.advance(60_000);
  discord.denyMember(channel, ramen, ["SendMessagesInThreads"]);
  const wanted = ["SendMessages", "SendMessagesInThreads"];
  expect((await press()).memberPermissions.missing(wanted)).toEqual(["SendMessagesInThreads"]);
  expect(() => ramen.say(thread, "Mew")).toThrow("in this channel");
  expect(ramen.say(channel, "Mew").content).toBe("Mew");
});
