import { ContextMenuCommandBuilder, SlashCommandBuilder } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { areRegistered, register } from "../../src/discord/inbound/registration.ts";
import { Api } from "../../src/discord/rest/api.ts";
import { openDiscord } from "./program.ts";

async function openRegistry(inGuild = false) {
  const { discord, guild } = await openDiscord();
  const api = new Api(discord);
  onTestFinished(() => api.close());
  const guildId = inGuild ? guild.id : undefined;
  return { discord, registry: { rest: api.rest, applicationId: discord.bot.id, guildId } };
}

const slash = (change = (it) => it, changeOption = (it) => it) => ({
  definition: change(
    new SlashCommandBuilder()
      .setName("purr")
      .setDescription("Purr")
      .addStringOption((option) => changeOption(option.setName("how").setDescription("How"))),
  ),
});
const onMessage = (change = (it) => it) => ({
  definition: change(new ContextMenuCommandBuilder().setName("Keep this").setType(3)),
});
const loudly =
  (more = {}) =>
  (it) =>
    it.addChoices({ name: "Loudly", value: "loud", ...more });

test.each([false, true])(
  "Clowder's commands are registered once (in one server: %s)",
  async (inGuild) => {
    const { registry } = await openRegistry(inGuild);
    const commands = [...COMMANDS, onMessage()];
    expect([await register(commands, registry), await register(commands, registry)]).toEqual([
      true,
      false,
    ]);
  },
);

test.each([
  ["a name's localisation", slash(), slash((it) => it.setNameLocalization("de", "schnurr"))],
  ["a description's", slash(), slash((it) => it.setDescriptionLocalization("fr", "Ronronner"))],
  ["an option's", slash(), slash(undefined, (it) => it.setNameLocalization("de", "wie"))],
  [
    "a choice's",
    slash(undefined, loudly()),
    slash(undefined, loudly({ name_localizations: { de: "Laut" } })),
  ],
  ["a message command's", onMessage(), onMessage((it) => it.setNameLocalization("de", "Behalten"))],
  ["who may use it", slash(), slash((it) => it.setDefaultMemberPermissions(0))],
  ["an age limit", slash(), slash((it) => it.setNSFW(true))],
  ["a least length of 0", slash(), slash(undefined, (it) => it.setMinLength(0))],
  ["use in DMs", slash(), { ...slash(), inDms: true }],
])("%s is noticed when it comes and when it goes", async (_, plain, changed) => {
  const { registry } = await openRegistry();
  const registered = [];
  for (const command of [plain, changed, changed, plain, plain])
    registered.push(await register([command], registry));
  expect(registered).toEqual([true, true, false, true, false]);
});

test("other install types are noticed, and fields that Discord adds are not", async () => {
  const { discord, registry } = await openRegistry();
  await register([slash()], registry);
  Object.assign(discord.commands()[0], { default_permission: true, brand_new: 1 });
  expect(await areRegistered([slash()], registry)).toBe(true);
  discord.commands()[0].integration_types = [0, 1];
  expect(await areRegistered([slash()], registry)).toBe(false);
});
