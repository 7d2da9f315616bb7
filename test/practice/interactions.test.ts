import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { button, field, input, menu, row, startTestClient } from "./test-client.ts";

const EPHEMERAL = 64;
const form = {
  custom_id: "name",
  title: "A name",
  components: [
    field("Name", input("name", { max_length: 5 })),
    field("Coat", menu("coat", ["tabby", "calico"])),
    field("Motto", input("motto", { required: false })),
  ],
};

test("a command reaches discord.js with its options, and the reply names its cause", async () => {
  const { discord, channel, ramen, tofu, receive } = await startTestClient();
  const { interaction, outcome } = await receive(() =>
    ramen.command(channel, "feed fish", { count: 2, cat: tofu }),
  );
  expect(interaction.options.getSubcommand()).toBe("fish");
  expect(interaction.options.getInteger("count")).toBe(2);
  expect(interaction.options.getMember("cat").displayName).toBe("Tofu");
  expect(interaction.channel.name).toBe("table");
  const response = await interaction.reply({ content: "Fed", withResponse: true });
  const { kind, message } = await outcome;
  expect(kind).toBe("reply");
  expect(response.resource.message.id).toBe(message.id);
  expect(tofu.sees(channel)).toMatchObject([
    { cause: { userId: ramen.id, command: "feed fish", options: { count: 2, cat: tofu.id } } },
  ]);
  expect(discord.log.requests.at(-1)).toMatchObject({ status: 200, global: false });
  expect(discord.log.refusals).toEqual([]);
});

test("the client stops what the registered commands do not allow", async () => {
  const { channel, ramen } = await startTestClient();
  const feed = (options) => ramen.command(channel, "feed fish", options);
  await expect(ramen.command(channel, "feed")).rejects.toThrow("no /feed");
  await expect(feed({})).rejects.toThrow('needs "count"');
  await expect(feed({ count: 4 })).rejects.toThrow("at most 3");
  await expect(feed({ count: "2" })).rejects.toThrow("a whole number");
  await expect(feed({ count: 1, sauce: "x" })).rejects.toThrow('no option "sauce"');
  await expect(ramen.command(ramen.dm, "feed fish", { count: 1 })).rejects.toThrow("no /feed");
});

test("autocomplete needs no required option, and takes 25 suggestions at most", async () => {
  const { channel, ramen, receive } = await startTestClient();
  const { interaction, outcome } = await receive(() =>
    ramen.autocomplete(channel, "feed fish", "kind", { kind: "co" }),
  );
  expect(interaction.options.getFocused()).toBe("co");
  const cod = { name: "Cod", value: "cod" };
  await expect(interaction.respond(Array(26).fill(cod))).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([cod]);
  expect((await outcome).choices).toEqual([cod]);
});

test("an ephemeral message is for one person, and out of reach of the channel routes", async () => {
  const { channel, ramen, tofu, purr, edit } = await startTestClient();
  const { interaction, outcome } = await purr();
  await interaction.reply({ flags: EPHEMERAL, components: [row(button("a"))] });
  const { message } = await outcome;
  expect([ramen.sees(channel), tofu.sees(channel)]).toEqual([[message], []]);
  await expect(tofu.press(message, "a")).rejects.toThrow("cannot see");
  await expect(edit(message, { content: "x" })).rejects.toMatchObject({ code: 10008 });
  await interaction.deleteReply();
  expect(ramen.sees(channel)).toEqual([]);
});

test("a follow-up straight after a defer fills the placeholder and keeps it public", async () => {
  const { ramen, purr } = await startTestClient();
  const { interaction, outcome } = await purr();
  await interaction.deferReply();
  await interaction.followUp({ content: "first", flags: EPHEMERAL });
  const second = await interaction.followUp({ content: "second", flags: EPHEMERAL });
  await interaction.editReply({ message: second.id, content: "edited" });
  expect((await outcome).messages()).toMatchObject([
    { content: "first", onlyFor: undefined, loading: false },
    { content: "edited", onlyFor: ramen.id, cause: { userId: ramen.id } },
  ]);
  expect((await interaction.fetchReply()).content).toBe("first");
});

test("buttons, menus and forms go round, and an outdated copy can still be pressed", async () => {
  const { discord, ramen, receive, post } = await startTestClient();
  const message = await post({ components: [row(button("go")), row(menu("fish", ["cod"]))] });

  const chosen = await receive(() => ramen.choose(message, "COD"));
  expect(chosen.interaction.values).toEqual(["cod"]);
  await chosen.interaction.update({ content: "Cod it is", components: [] });

  const pressed = await receive(() => ramen.press(message, "go"));
  expect(pressed.interaction.message.content).toBe("Cod it is");
  await pressed.interaction.showModal(form);
  const opened = (await pressed.outcome).form;
  await expect(ramen.submit(opened, { Name: "Biscuit", coat: "tabby" })).rejects.toThrow("1 to 5");
  await expect(ramen.submit(opened, { Name: "Miso" })).rejects.toThrow('"Coat" takes 1');

  const sent = await receive(() => ramen.submit(opened, { Name: "Miso", coat: "tabby" }));
  expect(sent.interaction.fields.getTextInputValue("name")).toBe("Miso");
  expect(sent.interaction.fields.getTextInputValue("motto")).toBe("");
  expect(sent.interaction.fields.getStringSelectValues("coat")).toEqual(["tabby"]);
  await sent.interaction.deferUpdate();
  await sent.interaction.editReply("Named");
  expect(discord.current(message).content).toBe("Named");
  expect(discord.log.refusals).toEqual([]);
});

test("each kind of interaction takes only its own callbacks, and only one", async () => {
  const { client, ramen, purr, receive } = await startTestClient();
  const answer = ({ id, token }, body) =>
    client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  const update = { type: 7, data: { content: "x" } };
  const invalid = { status: 400, code: 50035 };
  const { interaction, outcome } = await purr();
  await expect(answer(interaction, update)).rejects.toMatchObject(invalid);
  await expect(answer(interaction, { type: 5, data: { flags: 4 } })).rejects.toMatchObject(invalid);
  await expect(interaction.webhook.send("early")).rejects.toMatchObject({ code: 10015 });
  await answer(interaction, { type: 9, data: form });
  await expect(answer(interaction, { type: 5 })).rejects.toMatchObject({ code: 40060 });

  const opened = (await outcome).form;
  const sent = await receive(() => ramen.submit(opened, { name: "Miso", coat: "tabby" }));
  await expect(answer(sent.interaction, { type: 9, data: form })).rejects.toMatchObject(invalid);
  await expect(answer(sent.interaction, update)).rejects.toMatchObject(invalid);
});

test("a form is refused for each of Discord's limits", async () => {
  const { client, purr } = await startTestClient({ checkBody: undefined });
  const { id, token } = (await purr()).interaction;
  for (const change of [
    { title: "x".repeat(46) },
    { components: [] },
    { components: [..."abcdef"].map((it) => field(it, input(it))) },
    { components: [field("x".repeat(46), input("a"))] },
    { components: [field("A", input("a")), field("B", input("a"))] },
    { components: [field("A", input("a", { placeholder: "x".repeat(101) }))] },
    { components: [field("A", input("a", { value: "long", max_length: 3 }))] },
    { components: [field("A", menu("a", ["x"], { disabled: true }))] },
    { components: [field("A", menu("a", ["x"], { min_values: 0 }))] },
    { components: [row(button("a"))] },
  ]) {
    const body = { type: 9, data: { ...form, ...change } };
    const sent = client.rest.post(Routes.interactionCallback(id, token), { body });
    await expect(sent, JSON.stringify(change)).rejects.toMatchObject({ code: 50035 });
  }
});

test("a first answer has three seconds, and a token fifteen minutes", async () => {
  let now = Date.now();
  const { discord, purr } = await startTestClient({ now: () => now });
  const late = await purr();
  now += 3001;
  await expect(late.interaction.reply("x")).rejects.toMatchObject({ status: 404, code: 10062 });
  expect((await late.outcome).kind).toBe("expired");

  const { interaction } = await purr();
  now += 3000;
  await interaction.reply("In time");
  discord.advance(15 * 60_000 - 3000);
  await interaction.editReply("Still in time");
  discord.advance(1);
  await expect(interaction.editReply("x")).rejects.toMatchObject({ status: 401, code: 50027 });
});

test("an interaction that nobody answers expires by itself", async () => {
  const { channel, ramen } = await startTestClient({ acknowledgeWithinMs: 20 });
  expect((await ramen.command(channel, "purr")).kind).toBe("expired");
});

test("a redelivered interaction is the same one, already acknowledged", async () => {
  const { purr, receive } = await startTestClient();
  const { interaction, outcome } = await purr();
  await interaction.reply("Once");
  const again = await receive((await outcome).redeliver);
  expect(again.interaction.id).toBe(interaction.id);
  await expect(again.interaction.reply("Twice")).rejects.toMatchObject({ code: 40060 });
});
