import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";

export const preferences: Command = {
  definition: new SlashCommandBuilder()
    .setName("preferences")
    .setDescription("Your own settings: DMs, reminders, time zone, being away, erasing your data"),
  inDms: true,
  run: () => goto(STEP.me),
};
