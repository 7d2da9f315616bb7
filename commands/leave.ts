import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { atTable } from "../src/table/request/intent.ts";

export const leave: Command = {
  definition: new SlashCommandBuilder()
    .setName("leave")
    .setDescription("Give up your seat. Your character is kept"),
  aloud: true,
  run: () => atTable({ type: "leave" }),
};
