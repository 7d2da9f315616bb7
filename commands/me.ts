import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { STEP } from "../src/table/screens/ids.ts";

export const me: Command = {
  definition: new SlashCommandBuilder()
    .setName("me")
    .setDescription("Your own settings: DMs, reminders, being away, erasing your data"),
  inDms: true,
  run: () => goto(STEP.me),
};
