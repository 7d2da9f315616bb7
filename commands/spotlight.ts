import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import { SPEECH_LIMITS, SPOTLIGHT } from "../src/table/features/speech/index.ts";

export const spotlight: Command = {
  definition: new SlashCommandBuilder()
    .setName("spotlight")
    .setDescription("Hand the conversation to a player, and ask what they do")
    .addUserOption((option) =>
      option.setName("player").setDescription("Whose turn it is").setRequired(true),
    )
    .addStringOption((option) =>
      option
        .setName("question")
        .setDescription("What to ask, if not “What do you do?”")
        .setMaxLength(SPEECH_LIMITS.question),
    ),
  aloud: true,
  run: (context, options) =>
    withTable(context, ({ player }) =>
      invoke(SPOTLIGHT, { to: options.player("player") ?? player, text: options.text("question") }),
    ),
};
