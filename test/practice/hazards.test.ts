import { expect, test } from "vitest";
import { button, row, startTestClient } from "./test-client.ts";

const [EPHEMERAL, SILENT] = [64, 4096];
const NOBODY = { parse: [] };

test("a public follow-up to an ephemeral reply exposes who ran which command", async () => {
  const { discord, channel, ramen, receive } = await startTestClient();
  const { interaction, outcome } = await receive(() =>
    ramen.command(channel, "feed fish", { count: 2 }),
  );
  await interaction.reply({ content: "Sealed", flags: EPHEMERAL });
  await interaction.followUp({ content: "Also private", flags: EPHEMERAL });
  expect(discord.log.hazards).toEqual([]);
  await interaction.followUp("Someone has bid");
  const exposes = { userId: ramen.id, command: "feed fish", options: { count: 2 } };
  expect(discord.log.hazards).toMatchObject([
    { kind: "orphanedFollowUp", message: { exposes, replyTo: (await outcome).message.id } },
  ]);
  expect(discord.log.refusals).toEqual([]);
});

test("a follow-up is orphaned by a private panel or a deleted reply, not a public one", async () => {
  const { discord, ramen, receive, purr } = await startTestClient();
  const open = await purr();
  await open.interaction.reply("Public");
  await open.interaction.followUp("Drawn well");
  expect(discord.log.hazards).toEqual([]);
  await open.interaction.deleteReply();
  await open.interaction.followUp("After a deletion");

  const { interaction, outcome } = await purr();
  await interaction.reply({ components: [row(button("a"))], flags: EPHEMERAL });
  const { message } = await outcome;
  const press = await receive(() => ramen.press(message, "a"));
  await press.interaction.update("Done");
  await press.interaction.followUp("From a panel");
  expect(discord.log.hazards.map((it) => it.message.content)).toEqual([
    "After a deletion",
    "From a panel",
  ]);
});

test("each public write of a mention that is not allowed is listed", async () => {
  const { discord, ramen, tofu, post, edit, purr } = await startTestClient();
  const content = `<@${ramen.id}> <@${tofu.id}>`;
  const listed = () => discord.log.hazards.map(({ kind, userIds }) => [kind, ...userIds]);
  const message = await post({ content });
  await edit(message, { embeds: [{ description: content }], allowed_mentions: NOBODY });
  await post({ content, allowed_mentions: NOBODY }, ramen.dm);
  const { interaction } = await purr();
  await interaction.reply({ content, flags: EPHEMERAL, allowedMentions: NOBODY });
  expect(listed()).toEqual([]);

  await edit(message, { content, allowed_mentions: { users: [ramen.id] } });
  expect((await edit(message, { components: [] })).unknownUsers).toEqual([tofu.id]);
  expect((await edit(message, { content })).unknownUsers).toEqual([]);
  await post({ embeds: [{ description: `<@${ramen.id}>` }], allowed_mentions: NOBODY });
  expect(listed()).toEqual([
    ["unknownMention", tofu.id],
    ["unknownMention", ramen.id],
  ]);
  discord.log.clear();
  expect(listed()).toEqual([]);
});

test("the log of pings holds only real notifications, and outlives their messages", async () => {
  const { discord, channel, client, ramen, tofu, post, edit, purr } = await startTestClient();
  const content = `<@${tofu.id}>`;
  discord.deleteMessage(await post({ content }));
  await edit(await post({ content: "Later" }), { content });
  await post({ content }, ramen.dm);
  await (await purr()).interaction.reply({ content, flags: EPHEMERAL });
  const silent = await post({ content, flags: SILENT });
  const message_reference = { message_id: ramen.say(channel, content).id };
  await post({ content: "Quiet reply", message_reference, allowed_mentions: NOBODY });
  await post({ content: "Reply", message_reference });
  expect(discord.log.pings.map(({ pinged }) => pinged)).toEqual([[tofu.id], [ramen.id]]);
  expect(silent).toMatchObject({ silent: true, mentions: [tofu.id], unknownUsers: [] });
  const fetched = await client.channels.cache.get(channel.id).messages.fetch(silent.id);
  expect(fetched.flags.bitfield).toBe(SILENT);
});
