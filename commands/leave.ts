import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { leaveAsWhoever } from "../src/table/features/seats/index.ts";

export const leave: Command = {
  definition: new SlashCommandBuilder()
    .setName("leave")
    .setDescription("Give up your seat. Your character is kept"),
  aloud: true,
  run: (context) => withTable(context, leaveAsWhoever),
};
