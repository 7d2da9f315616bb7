import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";

export const tables: Command = {
  definition: new SlashCommandBuilder()
    .setName("tables")
    .setDescription("All your games, to go to, read or export, and this server's free seats"),
  inDms: true,
  run: () => goto(STEP.tables),
};
