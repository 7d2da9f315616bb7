import { ChannelType, SlashCommandBuilder } from "discord.js";
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto, present, refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { BAN, CHANGE_SERVER, serverSettings, UNBAN } from "../src/table/features/server/index.ts";

export const server: Command = {
  definition: new SlashCommandBuilder()
    .setName("server")
    .setDescription(
      "With Manage Server: all tables, who may play and where, and the moderation log",
    )
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addRoleOption((option) =>
      option.setName("allow").setDescription("A role that may start games"),
    )
    .addRoleOption((option) =>
      option.setName("disallow").setDescription("A role to take off that list"),
    )
    .addChannelOption((option) =>
      option
        .setName("channel")
        .setDescription("A channel or category where games may start")
        .addChannelTypes(
          ChannelType.GuildText,
          ChannelType.GuildVoice,
          ChannelType.GuildCategory,
          ChannelType.GuildAnnouncement,
          ChannelType.GuildForum,
        ),
    )
    .addUserOption((option) =>
      option.setName("ban").setDescription("Someone to keep out of all this server's tables"),
    )
    .addUserOption((option) =>
      option.setName("unban").setDescription("Someone to let play here again"),
    ),
  run({ services, caller: { guildId = "" } }, options) {
    const [allowed, dropped, channel] = ["allow", "disallow", "channel"].map(options.raw);
    const [banned, unbanned] = ["ban", "unban"].map(options.person);
    if (present([allowed ?? dropped ?? channel, banned, unbanned]).length > 1)
      return refuse(md`Use \`ban\` or \`unban\` by itself. Nothing was changed.`);
    if (banned) return invoke(BAN, banned, goto(STEP.bans));
    if (unbanned) return invoke(UNBAN, { person: unbanned }, goto(STEP.bans));
    if (!allowed && !dropped && !channel) return goto(STEP.server);
    const settings = serverSettings(services, guildId);
    const roles = new Set(present([...settings.starters, allowed]));
    // The role of @everyone has the server's own id.
    const starters = allowed === guildId ? [] : [...roles].filter((role) => role !== dropped);
    const channels = [...new Set(present([...settings.channels, channel]))];
    return invoke(CHANGE_SERVER, { changes: { starters, channels } }, goto(STEP.server));
  },
};
