import { SlashCommandBuilder } from "discord.js";
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto, present } from "../src/engine/controls.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { CHANGE_SERVER, serverSettings } from "../src/table/features/server/index.ts";

export const server: Command = {
  definition: new SlashCommandBuilder()
    .setName("server")
    .setDescription("With Manage Server: who may start games here, and the usual language")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addRoleOption((option) =>
      option.setName("allow").setDescription("A role that may start games"),
    )
    .addRoleOption((option) =>
      option.setName("disallow").setDescription("A role to take off that list"),
    ),
  run({ services, caller: { guildId = "" } }, options) {
    const [allowed, dropped] = [options.text("allow"), options.text("disallow")];
    if (!allowed && !dropped) return goto(STEP.server);
    const roles = new Set(present([...serverSettings(services, guildId).starters, allowed]));
    // The role of @everyone has the server's own id.
    const starters = allowed === guildId ? [] : [...roles].filter((role) => role !== dropped);
    return invoke(CHANGE_SERVER, { changes: { starters } }, goto(STEP.server));
  },
};
